import { CUBE_SIZE, type Point } from './cube'
import type { Spin } from './events'
import type { Rotation } from './rotations'
import type { Play } from './state'
import { isBlocked } from './well'

/** Clockwise from the top left, so a T in state n points between corners n and n + 1. */
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const

/** The three-corner rule, for a T that a turn brought to rest about `centre`. */
export function spinAt(play: Play, centre: Point, rotation: Rotation, farKick: boolean): Spin {
  const filled = CORNERS.map(([x, y]) =>
    isBlocked(play, centre.left + x * CUBE_SIZE, centre.top + y * CUBE_SIZE),
  )
  if (filled.filter(Boolean).length < 3) return 'none'
  return farKick || (filled[rotation] && filled[(rotation + 1) % 4]) ? 'full' : 'mini'
}

/** The spin that the falling piece would score if it locked now. */
export function spinOf(play: Play): Spin {
  const { rules, state, memory } = play
  if (!rules.bonuses || state.shape !== 'T' || memory.lastMove === 'step') return 'none'
  return spinAt(play, state.cubeList[1]!, state.rotation, memory.lastMove === 'farKick')
}
