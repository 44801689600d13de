import type { Turn } from './rotations'

export const ACTIONS = [
  'left',
  'right',
  'softDrop',
  'hardDrop',
  'rotateCw',
  'rotateCcw',
  'rotate180',
  'hold',
] as const

/** All that a person, a bot or a replay can do to a piece. */
export type Action = (typeof ACTIONS)[number]

export type Direction = 'left' | 'right'

export const TURNS = { rotateCw: 1, rotate180: 2, rotateCcw: 3 } satisfies Record<string, Turn>
export type TurnAction = keyof typeof TURNS

export function isAction(name: string): name is Action {
  return ACTIONS.includes(name as Action)
}

export function isDirection(action: Action): action is Direction {
  return action === 'left' || action === 'right'
}

/** Whether holding the action down does more than pressing it once. */
export function repeats(action: Action): boolean {
  return isDirection(action) || action === 'softDrop'
}

export function isTurn(action: Action): action is TurnAction {
  return Object.hasOwn(TURNS, action)
}
