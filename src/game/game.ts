import { ACTIONS, type Action } from './actions'
import { checkChoice, refuse } from './check'
import * as controls from './controls'
import { createEventBus, type Events } from './events'
import { mergeHandling, type Handling } from './handling'
import { resolveOptions, type GameOptions, type ResolvedOptions } from './options'
import { createOutbox, type Outbox } from './outbox'
import { setUp } from './setup'
import { spawnFirst } from './spawn'
import { emptyState, type GameState, type Play, type State } from './state'
import { setStatus } from './status'
import { nextDeadline, tick } from './timing'

/** One game. It has no clock of its own: time passes only through `advance`. */
export interface Game {
  /** The current state. It is one object for the whole game; its arrays are replaced whole. */
  readonly state: GameState
  /** The options that the game began with, defaults and the drawn seed filled in. */
  readonly options: ResolvedOptions
  readonly events: Events
  /** Starts a game that is ready. */
  start(): void
  /** Pauses a game that is under way, and releases every held action. */
  pause(): void
  resume(): void
  /** Acts at once. Left, right and soft drop then repeat as time passes, until released. */
  press(action: Action): void
  release(action: Action): void
  /** A press and its release: one cell, whatever the handling. */
  tap(action: Action): void
  /** Lets time pass. How it is sliced never changes the game. */
  advance(ms: number): void
  /** Changes the given fields from now on. */
  setHandling(handling: Partial<Handling>): void
}

/** A game, with what only its owner needs. */
export interface Engine {
  readonly game: Game
  readonly play: Play
  /** Milliseconds until anything happens by itself. */
  timeToNextStep(): number
  /** Ends a call to `advance` that is under way, so that the state can pass to another game. */
  close(): void
}

/** Where a game lives. An owner that outlasts its games hands each the same one. */
export interface Home {
  readonly state: State
  readonly events: Events
  readonly outbox: Outbox
}

export function createHome(state: State = emptyState()): Home {
  const { events, trigger } = createEventBus()
  return { state, events, outbox: createOutbox(trigger) }
}

// Sixty slices of 1000 / 60 must make a whole second, though their floating-point sum may not.
const ROUNDING_SLACK = 1e-6

export function createEngine(
  options: ResolvedOptions,
  { state, events, outbox }: Home = createHome(),
): Engine {
  const play = setUp(options, state, outbox.emit)
  const { memory, rules } = play
  let fraction = 0
  let isClosed = false

  const isRunning = (): boolean => state.status === 'playing' && !isClosed

  function step(applies: boolean, change: () => void): void {
    if (!applies) return
    change()
    outbox.flush()
  }

  function act(action: Action, ...phases: (typeof controls.press)[]): void {
    checkChoice('action', action, ACTIONS)
    step(isRunning() && rules.actions.includes(action), () => {
      for (const phase of phases) phase(play, action)
    })
  }

  function advance(ms: number): void {
    if (!Number.isFinite(ms) || ms < 0) refuse('time to advance', ms, 'a finite number, 0 or more')
    if (!isRunning()) return
    let left = Math.floor(fraction + ms + ROUNDING_SLACK)
    fraction += ms - left
    while (left > 0 && isRunning()) {
      const jump = Math.min(left, nextDeadline(play) - memory.now)
      left -= jump
      // Listeners run between milliseconds, so what they do has an exact place in time.
      tick(play, memory.now + jump)
      outbox.flush()
    }
  }

  const game: Game = {
    state,
    options,
    events,
    start: () =>
      step(state.status === 'ready', () => {
        setStatus(play, 'playing')
        spawnFirst(play)
      }),
    pause: () =>
      step(isRunning(), () => {
        controls.releaseAll(play)
        fraction = 0
        setStatus(play, 'paused')
      }),
    resume: () => step(state.status === 'paused', () => setStatus(play, 'playing')),
    press: (action) => act(action, controls.press),
    release: (action) => act(action, controls.release),
    tap: (action) => act(action, controls.press, controls.release),
    advance,
    setHandling(handling) {
      memory.handling = mergeHandling(memory.handling, handling)
    },
  }

  return {
    game,
    play,
    timeToNextStep: () => nextDeadline(play) - memory.now - fraction,
    close: () => void (isClosed = true),
  }
}

/**
 * Sets up a game, ready to `start()`. A bad option throws an error that names it.
 *
 * @example
 * const game = createGame({ seed: 7 })
 * game.start()
 * game.tap('hardDrop')
 */
export function createGame(options?: GameOptions): Game {
  return createEngine(resolveOptions(options)).game
}
