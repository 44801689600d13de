/** Grey rows from below: an opponent's attacks, and the rows of dig mode. */
import { CUBE_SIZE, moveCubes, placeCube } from './cube'
import { drawBelow } from './random'
import type { Clear } from './scoring'
import { GARBAGE } from './shapes'
import type { Moment, Play } from './state'
import { setAllList } from './well'

export const MOST_RISING = 10
const MOST_WAITING_ATTACKS = 200
const MOST_DIG_ROWS = 9

const PLAIN_ATTACK = [0, 0, 1, 2, 4]
const SPIN_ATTACK = [0, 2, 4, 6, 6]
const COMBO_ATTACK = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5]
const PERFECT_CLEAR_ATTACK = 10

export function comboAttack(combo: number): number {
  return combo < 0 ? 0 : COMBO_ATTACK[Math.min(combo, COMBO_ATTACK.length - 1)]!
}

export function attackFor({ lines, spin, combo, backToBack, perfectClear }: Clear): number {
  if (perfectClear) return PERFECT_CLEAR_ATTACK
  const base = (spin === 'full' ? SPIN_ATTACK : PLAIN_ATTACK)[Math.min(lines, 4)]!
  return base + Number(backToBack) + comboAttack(combo)
}

/** Never the last gap again, so that one piece cannot open two rows that came apart. */
function drawGap({ options, memory }: Play): number {
  const last = memory.lastGap
  const draw = drawBelow(memory.garbageStream, options.columns - (last === null ? 0 : 1))
  memory.garbageStream = draw.stream
  return (memory.lastGap = draw.value + (last !== null && draw.value >= last ? 1 : 0))
}

function raiseRow(play: Play, gap: number): void {
  const { options, state, memory } = play
  const allList = moveCubes(state.allList, 0, -CUBE_SIZE)
  const top = (options.rows - 1) * CUBE_SIZE
  for (let column = 0; column < options.columns; column++) {
    if (column !== gap)
      allList.push(placeCube({ id: memory.nextCubeId++, ...GARBAGE }, column * CUBE_SIZE, top))
  }
  setAllList(play, allList)
}

export function queueGarbage({ state, memory }: Moment, rows: number): void {
  // Far more than any player outlives. Beyond it attacks merge, so that queueing one stays cheap.
  const [last] = memory.waiting.slice(MOST_WAITING_ATTACKS - 1)
  const attack = { rows: rows + (last?.rows ?? 0), gap: null }
  memory.waiting = [...memory.waiting.slice(0, MOST_WAITING_ATTACKS - 1), attack]
  state.incoming += rows
}

/** Takes up to `most` rows off the oldest attacks, and returns how many there were. */
function takeWaiting(play: Play, most: number, rises: boolean): number {
  const { state, memory } = play
  const taken = Math.min(most, state.incoming)
  for (let row = 0; row < taken; row++) {
    const [oldest, ...others] = memory.waiting
    const gap = oldest!.gap ?? (rises ? drawGap(play) : null)
    if (rises) raiseRow(play, gap!)
    memory.waiting = oldest!.rows > 1 ? [{ rows: oldest!.rows - 1, gap }, ...others] : others
  }
  state.incoming -= taken
  return taken
}

/** An attack first cancels waiting rows. Returns what is left of it. */
export function cancelGarbage(play: Play, attack: number): number {
  return attack - takeWaiting(play, attack, false)
}

export function raiseGarbage(play: Play): void {
  const rows = takeWaiting(play, MOST_RISING, true)
  if (rows > 0) play.emit('garbage', { rows })
}

/** Counts the dig rows that have cleared off the goal, and brings up new ones in their place. */
export function refillDigRows(play: Play): void {
  const { options, state, memory } = play
  const left = memory.digRows.filter((id) => state.allList.some((cube) => cube.id === id))
  state.remaining! -= memory.digRows.length - left.length
  while (left.length < Math.min(MOST_DIG_ROWS, options.rows >> 1, state.remaining!)) {
    left.push(memory.nextCubeId)
    raiseRow(play, drawGap(play))
  }
  memory.digRows = left
}
