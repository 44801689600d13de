/** What pressing and releasing each action does. What comes of holding one is in `timing.ts`. */
import { isDirection, isTurn, TURNS, type Action, type Direction } from './actions'
import { lockIfSpent, lockPiece } from './lock'
import { goDown, goToBottom, restartFall, rotate, shift } from './piece'
import { addPoints, DROP_POINTS } from './scoring'
import { swapWithHold } from './spawn'
import type { Play } from './state'

export function shiftByPlayer(play: Play, direction: Direction, columns?: number): void {
  if (shift(play, direction, columns)) play.emit('action', { action: direction })
}

export function softDropRow(play: Play): boolean {
  if (!goDown(play)) return false
  play.emit('action', { action: 'softDrop' })
  addPoints(play, DROP_POINTS.softDrop)
  return true
}

function hardDrop(play: Play): void {
  if (play.memory.now < play.memory.hardDropFrom) return
  play.emit('action', { action: 'hardDrop' })
  addPoints(play, goToBottom(play) * DROP_POINTS.hardDrop)
  lockPiece(play)
}

function hold(play: Play): void {
  if (!play.state.canHold) return
  play.emit('action', { action: 'hold' })
  swapWithHold(play)
}

function charge({ memory }: Play, direction: Direction): void {
  memory.directions = [...memory.directions.filter((held) => held !== direction), direction]
  memory.shiftAt = memory.now + memory.handling.das
}

export function press(play: Play, action: Action): void {
  if (isDirection(action)) {
    charge(play, action)
    if (play.state.status === 'playing') shiftByPlayer(play, action)
  } else if (isTurn(action)) {
    if (rotate(play, TURNS[action])) play.emit('action', { action })
  } else if (action === 'softDrop') {
    play.memory.softDropping = true
    if (softDropRow(play)) restartFall(play)
  } else if (action === 'hardDrop') {
    hardDrop(play)
  } else {
    hold(play)
  }
  lockIfSpent(play)
}

export function release({ memory }: Play, action: Action): void {
  if (action === 'softDrop') memory.softDropping = false
  if (!isDirection(action)) return
  // The other direction, if it is held, takes over after a fresh delay.
  if (memory.directions.at(-1) === action) memory.shiftAt = memory.now + memory.handling.das
  memory.directions = memory.directions.filter((held) => held !== action)
}

export function heldActions({ memory }: Play): Action[] {
  return memory.softDropping ? [...memory.directions, 'softDrop'] : [...memory.directions]
}
