import { writeSave } from './save'
import type { EndReason, Play, Status } from './state'
import { setAllList } from './well'

export function setStatus({ state, emit }: Play, status: Status): void {
  state.status = status
  emit('status', { status })
}

function clearPiece({ state }: Play): void {
  state.cubeList = []
  state.ghostList = []
  state.shape = null
  state.rotation = 0
}

export function endGame(play: Play, reason: EndReason): void {
  const { state } = play
  clearPiece(play)
  state.canHold = false
  state.endReason = reason
  setStatus(play, 'over')
  const { score, lines, time } = state
  play.emit('gameOver', { reason, score, lines, time, save: writeSave(play) })
}

/** Ends the game, or in a forgiving mode empties the well. Returns whether play goes on. */
export function topOut(play: Play): boolean {
  if (play.mode.forgiving) setAllList(play, [])
  else endGame(play, 'topOut')
  return play.state.status !== 'over'
}
