import { ACTIONS, isDirection, repeats, type Action } from './actions'
import { checkChoice, checkDuration, checkInteger } from './check'
import { heldActions, press, release } from './controls'
import { createEventBus, type Events } from './events'
import { queueGarbage } from './garbage'
import { mergeHandling, type Handling } from './handling'
import { resolveOptions, type GameOptions, type ResolvedOptions } from './options'
import { createOutbox, type Outbox } from './outbox'
import { isJournalFull, writeSave } from './save'
import { setUp } from './setup'
import {
  copyMoment,
  emptyState,
  isRunning,
  isUnderWay,
  restoreSnapshot,
  type GameState,
  type Help,
  type Play,
  type Snapshot,
  type State,
} from './state'
import { endGame, setStatus } from './status'
import { writeInput, type Input } from './tape'
import { begin, nextDeadline, tick } from './timing'
import { canUndo, undo } from './undo'
import { createWholeCounter } from './wholeCounter'

/** One game. It has no clock of its own: time passes only through `advance`. */
export interface Game {
  /** The current state. It is one object for the whole game; its arrays are replaced whole. */
  readonly state: GameState
  /** The options that the game began with, defaults and the drawn seed filled in. */
  readonly options: ResolvedOptions
  /** Whether the game was hinted, had a piece taken back, or was taken over from a replay. */
  readonly help: Readonly<Help>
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
  /** Queues incoming rows, which rise after a lock that clears nothing. */
  receiveGarbage(rows: number): void
  /** In zen, or without gravity: takes back the last piece, up to 100 times. */
  undo(): void
  /** The whole game so far, as URL-safe text for `loadGame` and `loadReplay`. */
  save(): string
}

/** A game, with what only its owner needs. */
export interface Engine {
  readonly game: Game
  readonly play: Play
  /** Milliseconds until anything happens by itself. */
  timeToNextStep(): number
  /** Ends the game as won, since its rival has lost. */
  win(): void
  /** Ends a call to `advance` that is under way, so that the state can pass to another game. */
  close(): void
}

/** Where a game lives. An owner that outlasts its games hands each the same one. */
export interface Home {
  readonly state: State
  readonly events: Events
  readonly outbox: Outbox
}

export function createHome(state = emptyState(), { events, trigger } = createEventBus()): Home {
  return { state, events, outbox: createOutbox(trigger) }
}

const PLAY = Symbol.for('tetris-vue play')

/** What is behind a game, for the bot to count the lock delay's moves as a player would. */
export function playOf(game: object): Play | undefined {
  return Reflect.get(game, PLAY) as Play | undefined
}

const MOST_GARBAGE = 1000

export function createEngine(
  options: ResolvedOptions,
  { state, events, outbox }: Home = createHome(),
  snapshot?: Snapshot,
): Engine {
  const statusBefore = state.status
  const play = setUp(options, state, outbox.emit)
  if (snapshot) restoreSnapshot(play, snapshot)
  if (state.status !== statusBefore) setStatus(play, state.status)
  const { memory, journal, rules } = play
  const milliseconds = createWholeCounter()
  let isClosed = false

  /** Writes an input down and carries it out. Only these change a game, time aside. */
  function input(what: Input, change: () => void): void {
    if (state.status === 'over') return
    journal.tape += writeInput(what, memory.now - journal.lastInputAt)
    journal.lastInputAt = memory.now
    journal.inputs++
    change()
    if (isJournalFull(play) && !state.endReason) endGame(play, 'goal')
  }

  function act(call: 'press' | 'release' | 'tap', action: Action): void {
    checkChoice('action', action, ACTIONS)
    const counts = state.status === 'countdown' ? isDirection(action) : state.status === 'playing'
    if (!counts || !rules.actions.includes(action)) return
    if (call === 'release' && !heldActions(play).includes(action)) return
    input([repeats(action) ? call : 'press', action], () => {
      if (call !== 'release') press(play, action)
      if (call !== 'press') release(play, action)
    })
  }

  function advance(ms: number): void {
    checkDuration('time to advance', ms)
    let left = isRunning(state) ? milliseconds.add(ms) : 0
    while (left > 0 && isRunning(state) && !isClosed) {
      const jump = Math.min(left, nextDeadline(play) - memory.now)
      left -= jump
      // Listeners run between milliseconds, so what they do has an exact place in time.
      tick(play, memory.now + jump)
      outbox.flush()
    }
  }

  /** A call to the game is one step, whose events go out when it is done. */
  function step<Args extends unknown[]>(change: (...args: Args) => void): (...args: Args) => void {
    return (...args) => {
      change(...args)
      outbox.flush()
    }
  }

  const game: Game = {
    state,
    options,
    events,
    help: play.help,
    start: step(() => {
      if (state.status !== 'ready') return
      if (memory.now < 0) setStatus(play, 'countdown')
      else begin(play)
    }),
    pause: step(() => {
      for (const action of heldActions(play)) act('release', action)
      // A save holds whole milliseconds, and a paused game must equal its save.
      milliseconds.reset()
      if (isRunning(state)) setStatus(play, 'paused')
    }),
    resume: step(() => {
      if (state.status === 'paused') setStatus(play, memory.now < 0 ? 'countdown' : 'playing')
    }),
    press: step((action) => act('press', action)),
    release: step((action) => act('release', action)),
    tap: step((action) => act('tap', action)),
    advance,
    setHandling: step((changes) => {
      const handling = mergeHandling(memory.handling, changes)
      if (JSON.stringify(handling) === JSON.stringify(memory.handling)) return
      input(['setHandling', handling], () => (memory.handling = handling))
    }),
    receiveGarbage: step((rows) => {
      if (checkInteger('garbage rows', rows, 0, MOST_GARBAGE) === 0) return
      input(['receiveGarbage', rows], () => {
        // An undo must not make an attack go away.
        journal.turns = journal.turns.map(copyMoment)
        for (const moment of [play, ...journal.turns]) queueGarbage(moment, rows)
      })
    }),
    undo: step(() => {
      if (isUnderWay(state) && canUndo(play)) input(['undo'], () => undo(play))
    }),
    save: () => writeSave(play),
  }

  Object.defineProperty(game, PLAY, { value: play })
  return {
    game,
    play,
    timeToNextStep: () => nextDeadline(play) - memory.now,
    win: step(() => endGame(play, 'goal')),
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
