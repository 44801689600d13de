import { watchFinesse } from '../../bot/finesse'
import type { Lock } from '../../game/events'
import { createSharedState } from '../../game/game'
import { readSave } from '../../game/save/format'
import { readInput } from '../../game/save/inputLog'
import { createPlayback, playThrough } from '../../game/save/load'

/** What a game's save tells about how it was played. */
export interface Analysis {
  readonly keys: number
  /** Pieces placed with more presses than they needed. */
  readonly finesseFaults: number
  /** One lock of each kind of clear, and how many there were. */
  readonly clears: readonly { readonly lock: Lock; readonly count: number }[]
  readonly perfectClears: number
  readonly bestCombo: number
  /** Pieces a second, in equal parts of the game. */
  readonly pace: readonly number[]
}

const MAX_PARTS = 24
const PIECES_PER_PART = 4

function paceOf(lockTimes: readonly number[], duration: number): number[] {
  const parts = Math.min(Math.floor(lockTimes.length / PIECES_PER_PART), MAX_PARTS)
  if (parts < 2 || duration <= 0) return []
  const pace = new Array<number>(parts).fill(0)
  for (const time of lockTimes) {
    pace[Math.min(Math.floor((time / duration) * parts), parts - 1)]! += (1000 * parts) / duration
  }
  return pace
}

/** Plays the save again, so that a running game does not have to count any of this. */
export function* analyse(save: string): Generator<void, Analysis> {
  const saved = readSave(save)
  const shared = createSharedState()
  const locks: Lock[] = []
  const lockTimes: number[] = []
  let finesseFaults = 0

  shared.events.listen('lock', (lock) => {
    lockTimes.push(shared.state.time)
    // A piece takes the place of any that an undo took back.
    locks[shared.state.pieces - 1] = lock
  })
  const engine = createPlayback(saved, shared)
  watchFinesse(
    engine,
    () => saved.inputLog,
    (fault) => fault && finesseFaults++,
  )
  yield* playThrough(engine, saved)

  const clears = new Map<string, { lock: Lock; count: number }>()
  let perfectClears = 0
  let bestCombo = 0
  for (const lock of locks.slice(0, saved.pieces)) {
    yield
    perfectClears += Number(lock.perfectClear)
    bestCombo = Math.max(bestCombo, lock.combo)
    if (lock.lines === 0 && lock.spin === 'none') continue
    const kind = `${['none', 'mini', 'full'].indexOf(lock.spin)} ${Math.min(lock.lines, 4)}`
    clears.set(kind, { lock, count: (clears.get(kind)?.count ?? 0) + 1 })
  }

  let keys = 0
  for (let offset = 0; offset < saved.inputLog.length; yield) {
    const { input, end } = readInput(saved.inputLog, offset)
    if (input[0] === 'press' || input[0] === 'tap') keys++
    offset = end
  }
  return {
    keys,
    finesseFaults,
    clears: [...clears.keys()].sort().map((kind) => clears.get(kind)!),
    perfectClears,
    bestCombo,
    pace: paceOf(lockTimes, saved.now),
  }
}
