import { restartFall } from './piece'
import { copyMoment, type Play } from './state'

const MOST_UNDOS = 100

export function allowsUndo({ options, mode }: Pick<Play, 'options' | 'mode'>): boolean {
  return mode.forgiving || !options.gravity
}

/** Notes the moment at which a piece came in. */
export function rememberTurn(play: Play): void {
  const { journal } = play
  if (allowsUndo(play)) journal.turns = [...journal.turns.slice(-MOST_UNDOS), copyMoment(play)]
}

export function canUndo({ journal }: Play): boolean {
  return journal.turns.length > 1
}

/** Goes back to when the last locked piece came in. The clock and the player's hands go on. */
export function undo(play: Play): void {
  const { mode, state, memory, journal, emit } = play
  journal.turns = journal.turns.slice(0, -1)
  play.help.undone = true
  const turn = journal.turns.at(-1)!

  const { status, time, score, remaining } = state
  const { now, handling, directions, shiftAt, softDropping } = memory
  Object.assign(state, turn.state, { status, time }, mode.goal?.unit === 'seconds' && { remaining })
  Object.assign(memory, turn.memory, { now, handling, directions, shiftAt, softDropping })
  restartFall(play)
  if (memory.restingSince !== null) memory.restingSince = now

  if (state.score !== score) emit('score', { score: state.score, points: state.score - score })
  emit('newShape', { shape: state.shape! })
}
