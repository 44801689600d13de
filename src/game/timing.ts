/**
 * What happens as time passes: key repeat, gravity and the lock delay. Each says when it is next
 * due, so the clock jumps from one deadline to the next, and how time is sliced cannot matter.
 */
import { shiftByPlayer, softDropRow } from './controls'
import { rowTimeAt } from './gravity'
import { lockByItself, lockIfSpent } from './lock'
import { canShift, goDown, MICROSECONDS } from './piece'
import { LONGEST_GAME, MOST_SELF_LOCKS } from './save'
import { spawnFirst } from './spawn'
import type { Play } from './state'
import { endGame, setStatus } from './status'

interface Timer {
  /** When it is due on the game's clock; `Infinity` while it is not running. */
  dueAt(play: Play): number
  fire(play: Play): void
}

const QUICKEST_HURRIED_LOCK = 50 * MICROSECONDS

/** A charged shift waits at a wall, and goes as soon as there is room. */
const repeatShift: Timer = {
  dueAt(play) {
    const direction = play.memory.directions.at(-1)
    return direction && canShift(play, direction) ? play.memory.shiftAt : Infinity
  },
  fire(play) {
    const { memory } = play
    const { arr } = memory.handling
    memory.shiftAt = carriedOver(memory.shiftAt, memory.now, 1) + arr
    shiftByPlayer(play, memory.directions.at(-1)!, arr === 0 ? Infinity : 1)
  },
}

const fall: Timer = {
  dueAt(play) {
    const { options, rules, memory } = play
    const isResting = memory.restingSince !== null
    const isRunning = isResting
      ? options.gravity && !rules.lockDelay
      : options.gravity || memory.softDropping
    return isRunning ? (memory.fallingSince + rowTime(play)) / MICROSECONDS : Infinity
  },
  fire(play) {
    const { memory } = play
    const due = memory.fallingSince + rowTime(play)
    memory.fallingSince = carriedOver(due, memory.now * MICROSECONDS, MICROSECONDS)
    const fell = memory.softDropping ? softDropRow(play) : goDown(play)
    if (!fell) lockByItself(play)
  },
}

const lockDelay: Timer = {
  dueAt({ options, rules, memory }) {
    if (!options.gravity || !rules.lockDelay || memory.restingSince === null) return Infinity
    return memory.restingSince + rules.lockDelay.time
  },
  fire: lockByItself,
}

const finish: Timer = {
  dueAt: ({ options, mode, journal }) => {
    if (journal.selfLocks >= MOST_SELF_LOCKS) return 0
    return mode.goal?.unit === 'seconds' ? options.goal! * 1000 : LONGEST_GAME
  },
  fire: (play) => endGame(play, 'goal'),
}

/** In the order that they act within one millisecond. */
const TIMERS = [finish, repeatShift, fall, lockDelay]

/**
 * Where a repeating timer counts on from. It keeps the fraction of a tick by which it fired late,
 * but never makes up for time that it spent waiting.
 */
function carriedOver(due: number, now: number, tick: number): number {
  return due > now - tick ? due : now
}

function rowTime({ state, memory }: Play): number {
  const normal = rowTimeAt(state.level)
  if (!memory.softDropping) return normal
  const hurried = Math.round(normal / memory.handling.softDrop)
  if (memory.restingSince === null) return hurried
  // This step locks. Were it too quick, one key press would lock piece after piece.
  return hurried === 0 ? normal : Math.max(hurried, Math.min(normal, QUICKEST_HURRIED_LOCK))
}

export function begin(play: Play): void {
  setStatus(play, 'playing')
  spawnFirst(play)
}

/** The next millisecond in which anything happens. It is never the present one. */
export function nextDeadline(play: Play): number {
  if (play.memory.now < 0) return 0
  let soonest = Infinity
  for (const timer of TIMERS) soonest = Math.min(soonest, timer.dueAt(play))
  return Math.max(Math.ceil(soonest), play.memory.now + 1)
}

/** Moves the clock on to `time`, no later than the next deadline, and does all that is due. */
export function tick(play: Play, time: number): void {
  const { options, mode, state, memory } = play
  memory.now = time
  if (time < 0) return
  if (state.status === 'countdown') begin(play)
  state.time = time
  if (mode.goal?.unit === 'seconds') state.remaining = options.goal! * 1000 - time
  while (state.status === 'playing') {
    const timer = TIMERS.find((each) => each.dueAt(play) <= time)
    if (!timer) return
    timer.fire(play)
    lockIfSpent(play)
  }
}
