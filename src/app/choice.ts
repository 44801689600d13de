import { MODE_NAMES } from '../game/modes'

export const CHOICES = [...MODE_NAMES, 'daily'] as const
export type Choice = (typeof CHOICES)[number]
