import type { EndReason, Play, Status } from './state'

export function setStatus({ state, emit }: Play, status: Status): void {
  state.status = status
  emit('status', { status })
}

export function clearPiece({ state }: Play): void {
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
  play.emit('gameOver', { reason, score: state.score, lines: state.lines, time: state.time })
}
