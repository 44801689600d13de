import type { Spin } from './events'
import { attackFor, cancelGarbage, raiseGarbage, refillDigRows } from './garbage'
import { addPoints, isDifficult, pointsFor, raiseLevel, type Clear } from './scoring'
import { spawnNext } from './spawn'
import { spinOf } from './spin'
import type { Play } from './state'
import { endGame, topOut } from './status'
import { addToAllList, fullRows, removeRows, setAllList } from './well'

/** Names what a lock achieved, and moves the combo and the back-to-back chain on. */
function judgeClear({ rules, state }: Play, lines: number, spin: Spin): Clear {
  if (!rules.bonuses || lines === 0) {
    state.combo = -1
    return { lines, spin, combo: -1, backToBack: false, perfectClear: false }
  }
  const difficult = isDifficult(lines, spin)
  const backToBack = difficult && state.backToBack
  state.combo++
  state.backToBack = difficult
  return { lines, spin, combo: state.combo, backToBack, perfectClear: state.allList.length === 0 }
}

function countTowardsGoal(play: Play): void {
  const { options, mode, state } = play
  if (mode.goal?.unit === 'lines') state.remaining = Math.max(options.goal! - state.lines, 0)
  if (mode.goal?.unit === 'garbage') refillDigRows(play)
}

/** One step: the piece settles, full rows go, the lock is scored and the next piece spawns. */
export function lockPiece(play: Play): void {
  const { state, emit } = play
  const { cubeList } = state
  const spin = spinOf(play)

  addToAllList(play, cubeList)
  const rows = fullRows(play)
  if (rows.length > 0) setAllList(play, removeRows(state.allList, rows))
  state.pieces++
  state.lines += rows.length

  const clear = judgeClear(play, rows.length, spin)
  const points = pointsFor(clear, state.level)
  const attack = attackFor(clear)
  const sent = cancelGarbage(play, attack)
  emit('lock', Object.assign(clear, { shape: state.shape!, cubeList, points, attack, sent }))
  if (rows.length > 0) emit('lineClear', { lines: rows.length, rows })
  else raiseGarbage(play)
  addPoints(play, points)
  raiseLevel(play)
  countTowardsGoal(play)

  if (state.remaining === 0) endGame(play, 'goal')
  else if (cubeList.some((cube) => cube.top >= 0) || topOut(play)) spawnNext(play)
}

/** A lock that the player did not ask for. A hard drop right after it was meant for this piece. */
export function lockByItself(play: Play): void {
  play.memory.hardDropFrom = play.memory.now + play.memory.handling.dropGuard
  play.journal.selfLocks++
  lockPiece(play)
}

/** A piece that has spent all its moves locks as soon as it rests. */
export function lockIfSpent(play: Play): void {
  const { options, rules, state, memory } = play
  const isSpent = rules.lockDelay && memory.movesSpent >= rules.lockDelay.moves
  if (isSpent && options.gravity && memory.restingSince !== null && state.status === 'playing') {
    lockByItself(play)
  }
}
