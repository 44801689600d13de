/** The two sessions of a review. Neither is recorded, and a site hears none of their events. */
import { hasSameCells } from '../../bot/placements'
import type { JudgedTurn } from '../../bot/review/reviewGame'
import type { PlayedMove } from '../../bot/review/turns'
import type { Action } from '../../game/actions'
import { TOPICS, type GameEvents, type Lock } from '../../game/events'
import { createEngine, type SharedState } from '../../game/game'
import type { ResolvedOptions } from '../../game/options'
import { MODES } from '../../game/rules/modes'
import { rulesOf } from '../../game/rules/resolveRules'
import { takeSnapshot } from '../../game/state'
import { touchBottom } from '../../game/well'
import { NO_INPUT } from '../../store/noInput'
import { createPlaySession, PLAY_CAPABILITIES, type Session } from '../../store/session'

/** The game under review. */
export interface ReviewedGame {
  readonly save: string
  readonly options: ResolvedOptions
  readonly returnsToResult: boolean
}

function capabilitiesOf(
  { returnsToResult }: ReviewedGame,
  isLive: boolean,
): Session['capabilities'] {
  return {
    ...PLAY_CAPABILITIES,
    isLive,
    acceptsInput: isLive,
    isRecorded: false,
    canAutoPause: false,
    canRestart: false,
    canUndo: false,
    // In a second try, the hint's key and buttons show the answer.
    canHint: isLive,
    returnsToResult,
    privateTopics: TOPICS,
  }
}

/** Holds the well still behind the review's panel. */
export function createPanelSession(
  subject: ReviewedGame,
  { state, eventQueue }: SharedState,
): Session {
  if (state.status !== 'over') eventQueue.emit('status', { status: (state.status = 'over') })
  const ignore = (): void => {}
  return {
    ...NO_INPUT,
    capabilities: capabilitiesOf(subject, false),
    options: subject.options,
    needsNewGame: () => true,
    isRunning: () => false,
    timeToNextStep: () => Infinity,
    save: () => subject.save,
    advance: ignore,
    start: ignore,
    resume: ignore,
    pause: ignore,
    close: ignore,
  }
}

/**
 * With no hard drop, a piece locks after this long on the answer, or under a soft drop that stays
 * down. That leaves time to let go and slide.
 */
const LOCK_TIME = 500

/** Lets the player place one turn's piece again, with no gravity and no time limit. */
export function createRetrySession(
  subject: ReviewedGame,
  { start, better }: JudgedTurn,
  shared: SharedState,
  /** Gets the move, or nothing if the player paused to go back. */
  onEnd: (play?: PlayedMove) => void,
): Session {
  const isTimed = MODES[subject.options.mode].goal?.unit === 'seconds'
  const options: ResolvedOptions = {
    ...subject.options,
    ...(isTimed && { mode: 'endless' }),
    gravity: false,
  }
  const engine = createEngine(options, shared, {
    ...takeSnapshot(createEngine(options).context),
    state: { ...start.state, status: 'playing', ...(isTimed && { remaining: null }) },
    internal: {
      ...start.internal,
      directions: [],
      softDropping: false,
      initialActions: [],
      lastHardDropAt: -Infinity,
      hardDropAllowedAt: 0,
    },
  })

  let usedHold = false
  const onAction = ({ action }: GameEvents['action']): unknown => (usedHold ||= action === 'hold')
  const onLock = (lock: Lock): void =>
    onEnd({ lock, usedHold, reachesGoal: shared.state.remaining === 0 })
  // A hold can end the game with no lock.
  const onGameOver = (): void => onEnd()
  shared.events.listen('action', onAction).listen('lock', onLock).listen('gameOver', onGameOver)

  // Where a soft drop locked a piece in the game, it does so here too, though gravity is off.
  const locksBySoftDrop = !rulesOf(subject.options).actions.includes('hardDrop')
  const actionFor = (action: Action): Action =>
    locksBySoftDrop && action === 'softDrop' && touchBottom(engine.context) ? 'hardDrop' : action

  function advance(ms: number): void {
    engine.game.advance(ms)
    const { softDropping, restingSince, now } = engine.context.internal
    const hasRested = restingSince !== null && now - restingSince >= LOCK_TIME
    if (!locksBySoftDrop || !hasRested || !shared.state.shape) return
    if (softDropping || hasSameCells(shared.state, better!)) engine.game.tap('hardDrop')
  }

  return {
    ...createPlaySession(engine),
    // With no gravity the rules would offer a hard drop, which the game may not have had.
    options: { ...options, gravity: subject.options.gravity },
    advance,
    press: (action) => engine.game.press(actionFor(action)),
    tap: (action) => engine.game.tap(actionFor(action)),
    capabilities: capabilitiesOf(subject, true),
    pause: () => onEnd(),
    save: () => subject.save,
    close() {
      shared.events.remove('action', onAction).remove('lock', onLock).remove('gameOver', onGameOver)
      engine.close()
    },
  }
}
