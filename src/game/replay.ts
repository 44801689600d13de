import { checkDuration, refuse } from './check'
import { createEventBus, type Events } from './events'
import { createEngine, type Game } from './game'
import { openSaved, playThrough, stride } from './load'
import type { ResolvedOptions } from './options'
import { createOutbox } from './outbox'
import { readSave, type Saved } from './save'
import { emptyState, restoreSnapshot, takeSnapshot, type GameState } from './state'
import { createWholeCounter } from './wholeCounter'
import { finish } from './work'

/** A saved game to watch. Its place is `state.time`: the countdown is left out. */
export interface Replay {
  readonly state: GameState
  readonly options: ResolvedOptions
  /** The game's events, as `advance` passes them. `seek` is silent. */
  readonly events: Events
  /** In milliseconds. */
  readonly duration: number
  /** Plays on, up to the end. */
  advance(ms: number): void
  /** Jumps to an instant, forwards or back. */
  seek(ms: number): void
  /** A paused game that goes on from the present instant. It sets no record. */
  fork(): Game
}

export interface OpenedReplay {
  readonly replay: Replay
  /** When each piece locked. */
  readonly lockTimes: readonly number[]
}

/** Seeking starts from the nearest copy of the game, so it takes this many strides at most. */
const STRIDES_A_CHECKPOINT = 500

/** Checks a save by playing it through, pausing often so that a page can do that in slices. */
export function* openReplay(saved: Saved): Generator<void, OpenedReplay> {
  const { events, trigger } = createEventBus()
  const lockTimes: number[] = []
  let phase: 'checking' | 'seeking' | 'playing' = 'checking'
  const state = emptyState()
  const outbox = createOutbox((topic, payload) => {
    if (phase === 'playing') trigger(topic, payload)
    else if (phase === 'checking' && topic === 'lock') lockTimes.push(state.time)
  })
  const engine = openSaved(saved, { state, events, outbox })
  const { play } = engine
  const checkpoints = [takeSnapshot(play)]

  const check = playThrough(engine, saved)
  for (let strides = 1; !check.next().done; strides++) {
    if (strides % STRIDES_A_CHECKPOINT === 0) checkpoints.push(takeSnapshot(play))
    yield
  }

  const duration = Math.max(saved.now, 0)
  const milliseconds = createWholeCounter()
  /** Where the replay is heading; a listener may seek in the middle of an advance. */
  let target = 0

  function playOn(): void {
    while (stride(engine, saved, Math.min(target, saved.now)));
  }

  function jump(time: number): void {
    phase = 'seeking'
    target = time
    restoreSnapshot(
      play,
      checkpoints.findLast(({ memory }) => memory.now < time) ?? checkpoints[0]!,
    )
    // The start is the end of the countdown, before any input at time 0.
    if (time > 0) playOn()
    else while (play.memory.now < 0 && stride(engine, saved, Math.min(0, saved.now)));
    milliseconds.reset()
    phase = 'playing'
  }
  jump(0)

  const replay: Replay = {
    state,
    options: saved.options,
    events,
    duration,
    advance(ms) {
      checkDuration('time to advance', ms)
      target = Math.min(target + milliseconds.add(ms), duration)
      if (target > 0 || duration === 0) playOn()
    },
    seek(ms) {
      if (typeof ms !== 'number' || Number.isNaN(ms)) refuse('time to seek', ms, 'a number')
      jump(Math.min(Math.max(Math.floor(ms), 0), duration))
      if (duration === 0) replay.advance(0)
    },
    fork() {
      const fork = createEngine(saved.options, undefined, takeSnapshot(play))
      fork.play.help.forked = true
      fork.game.pause()
      return fork.game
    },
  }
  return { replay, lockTimes }
}

/** A save as a replay, at its start. It reads text, and throws, as `loadGame` does. */
export function loadReplay(text: string): Replay {
  return finish(openReplay(readSave(text))).replay
}
