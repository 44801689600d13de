import type { GameState } from '../core'
import { formatTime } from '../locales/translator'
import { replayLink } from './route'
import { t } from './texts'

/** The UTC date, so that everyone has one game on one day. */
export function dailySeed(): string {
  return new Date().toISOString().slice(0, 10)
}

export function dailyResult(
  date: string,
  { endReason, lines, pieces, time }: GameState,
  save: string,
): string {
  const values = { date, lines, pieces, time: formatTime(time, 2) }
  return `${t(endReason === 'goal' ? 'dailyDone' : 'dailyShort', values)}\n${replayLink(save)}`
}
