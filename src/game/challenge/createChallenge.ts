import type { InitialAction } from '../actions'
import { throwInvalid } from '../check'
import { createEventBus, type GameEvents, type Trigger } from '../events'
import { boundsOf, CUBE_SIZE } from '../pieces/cube'
import { runToEnd } from '../runToEnd'
import { withChecksum } from '../save/envelope'
import { readSave } from '../save/format'
import { createPlayback, playThrough } from '../save/load'
import { hasNewRules } from '../save/version1'
import { emptyState } from '../state'
import type { Edit } from '../steps/edit'
import { fits } from '../well'
import { listExtraSteps, writeSteps, type ExtraStep, type Step } from './steps'
import { writeHeader } from './writeHeader'

/** `createChallenge`, a little at a time. */
export function* createChallengeInSteps(save: string): Generator<void, string> {
  const saved = readSave(save)
  if (!saved.isOver) throwInvalid('save', saved.phase, 'a finished game')
  const state = emptyState()
  const steps: Step[] = []
  let usesHold = false
  /** The spawn and the hold since the last step. They are written only where they must be. */
  let implied: ExtraStep[] = []
  /** As the last piece came in. */
  let lives = 0

  function writeImplied(): void {
    steps.push(...implied.splice(0))
    usesHold = false
  }

  // This listens at the instant of each event. A queued event would come after the next spawn.
  const emit: Trigger = (topic, payload) => {
    const down = (): readonly InitialAction[] => engine.context.internal.initialActions
    if (topic === 'action' && (payload as GameEvents['action']).action === 'hold') {
      usesHold = true
      implied.push({ kind: 'hold', time: state.time, down: down() })
    } else if (topic === 'newShape') {
      if (!usesHold) implied.push({ kind: 'spawn', time: state.time, down: down() })
      // Only an initial action lets this piece stay.
      const needsRoom = down().length > 0 && !fits(engine.context, state.cubeList)
      if (needsRoom || state.lives < lives) writeImplied()
      lives = state.lives
    }
    if (topic !== 'lock') return
    const { left, top } = boundsOf(state.cubeList)
    const { time, rotation } = state
    const { lastMove } = engine.context.internal
    steps.push({
      kind: 'lock',
      time,
      column: left / CUBE_SIZE,
      row: top / CUBE_SIZE,
      rotation,
      lastMove,
      usesHold,
    })
    usesHold = false
    implied = []
  }
  const shared = { state, events: createEventBus().events, eventQueue: { emit, flush() {} } }
  const engine = createPlayback({ ...saved, isStarted: false }, shared)
  lives = state.lives
  engine.game.start()

  // No event tells of these inputs.
  const game = {
    ...engine.game,
    undo() {
      steps.push({ kind: 'undo', time: state.time })
      usesHold = false
      implied = []
      engine.game.undo()
    },
    edit(changes: Edit) {
      writeImplied()
      steps.push({ kind: 'edit', time: state.time, changes })
      engine.game.edit(changes)
    },
    receiveGarbage(rows: number) {
      steps.push({ kind: 'garbage', time: state.time, rows })
      engine.game.receiveGarbage(rows)
    },
  }
  yield* playThrough({ ...engine, game }, saved)

  const { options, mode, help } = engine.context
  const { score, lines, time } = state
  const isHelped = help.hinted || help.undone || help.forked || help.edited
  const reason = state.endReason!
  // The last spawn may have emptied the well, with no life lost and no lock to follow.
  if (mode.forgiving && reason === 'ended') writeImplied()
  // A piece that never came in can cost several lives, and each but the last changes the well.
  if (reason === 'topOut' && lives > 1) {
    if (!usesHold) implied.push({ kind: 'spawn', time, down: [] })
    writeImplied()
  }
  const extras = listExtraSteps(steps)
  const isVersion2 = extras.length > 0 || hasNewRules(options) || reason === 'ended'
  const extraSteps = isVersion2 ? extras : undefined
  const header = writeHeader({ options, reason, isHelped, score, lines, time, extraSteps })
  return withChecksum(`tc${isVersion2 ? 2 : 1}.${header}.${writeSteps(steps, options)}`)
}

/**
 * A finished game's options, result and placements, as short URL-safe text for `loadChallenge` and
 * the `rival` prop. It reads text, and throws, as `loadGame` does.
 */
export function createChallenge(save: string): string {
  return runToEnd(createChallengeInSteps(save))
}
