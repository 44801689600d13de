import { defineStore } from 'pinia'
import {
  computed,
  markRaw,
  onScopeDispose,
  shallowReactive,
  shallowReadonly,
  shallowRef,
  toRefs,
} from 'vue'
import { isTurn, type Action, type TurnAction } from '../game/actions'
import { createEngine, createHome, type Engine, type Game } from '../game/game'
import { DEFAULT_HANDLING, type Handling } from '../game/handling'
import { resolveOptions, type GameOptions } from '../game/options'
import { RULE_SETS } from '../game/ruleSets'
import { createShapeFactory } from '../game/shapeFactory'
import { emptyState, type GameState } from '../game/state'
import { createClock } from './clock'

/**
 * One player's games, one after another. Every `at` is the instant of an input, on the
 * `performance.now()` clock, so that inputs that arrive together still act at their own times.
 */
export const useGameStore = defineStore('game', () => {
  // The model. The rules in `game/` write to this very object; positions are in pixels.
  const state = shallowReactive(emptyState())
  const {
    cubeList, // the falling piece
    allList, // every settled cube
    cubeReadyList, // the next piece, in the preview
    cubeReadyType, // its shape
    ghostList, // where the falling piece would land
  } = toRefs(state)

  const home = createHome(state)
  /** The options of the game on show. */
  const options = shallowRef(resolveOptions({ seed: 0 }))
  /** The options of the next game. Without a seed, each game draws its own. */
  let nextOptions: GameOptions = {}
  let handling = DEFAULT_HANDLING
  /** None until the first deal, so that a server renders an empty well. */
  let engine: Engine | undefined

  const rules = computed(() => RULE_SETS[options.value.rules])
  const factory = computed(() => createShapeFactory(rules.value, options.value.shapes))
  const isPlaying = computed(() => state.status === 'playing')

  const clock = createClock({
    isRunning: () => state.status === 'playing',
    advance: (ms) => game().advance(ms),
    timeToNextStep: () => engine!.timeToNextStep(),
    pause: () => game().pause(),
  })
  onScopeDispose(clock.stop)

  function game(): Game {
    deal()
    return engine!.game
  }

  /** Sets up the first game, if there is none yet. */
  function deal(): void {
    if (!engine) newGame()
  }

  function newGame(): void {
    engine?.close()
    options.value = resolveOptions({ ...nextOptions, handling })
    engine = createEngine(options.value, home)
    home.outbox.flush()
  }

  /** Chooses the options, and sets up a game with them unless none has been dealt yet. */
  function configure(chosen: GameOptions): void {
    nextOptions = chosen
    if (engine) reset()
    else options.value = resolveOptions(chosen)
  }

  /** Leaves the present game for a new one, ready to start. */
  function reset(): void {
    clock.run(newGame)
  }

  /** Starts a game that is ready, or a new one after a game that is over. */
  function start(): void {
    if (state.status === 'over') reset()
    clock.run(() => game().start())
  }

  function restart(): void {
    reset()
    start()
  }

  function pause(): void {
    clock.run(() => engine?.game.pause())
  }

  function resume(): void {
    clock.run(() => engine?.game.resume())
  }

  /**
   * Turns the falling piece by its shape's method in `rules.rotations`: `rotateLong`,
   * `rotateConvex`, `rotateSeven` and the rest, in {@link file://./../game/rotations.ts}.
   */
  function rotate(turn: TurnAction, at?: number): void {
    tap(turn, at)
  }

  function press(action: Action, at?: number): void {
    if (isTurn(action)) rotate(action, at)
    else clock.run(() => game().press(action), at)
  }

  function release(action: Action, at?: number): void {
    clock.run(() => game().release(action), at)
  }

  function tap(action: Action, at?: number): void {
    clock.run(() => game().tap(action), at)
  }

  function setHandling(chosen: Handling): void {
    handling = chosen
    clock.run(() => engine?.game.setHandling(chosen))
  }

  return {
    cubeList,
    allList,
    cubeReadyList,
    cubeReadyType,
    ghostList,
    state: shallowReadonly<GameState>(state),
    options,
    events: markRaw(home.events),

    rules,
    factory,
    isPlaying,

    deal,
    configure,
    reset,
    start,
    restart,
    pause,
    resume,
    rotate,
    press,
    release,
    tap,
    setHandling,
  }
})

export type GameStore = ReturnType<typeof useGameStore>
