import { getCurrentInstance, shallowRef, watch, type Ref } from 'vue'
import type { GameOptions } from '../game/options'
import { isInProgress } from '../game/state'
import type { Session } from '../store/session'
import { onScopeReady } from '../utils/lifetime'
import type { GameContext, Player, Root } from './context'
import type { GameRequest } from './props/gameOptions'

export type Call = 'start' | 'restart' | 'resume' | 'pause' | 'reset' | 'load'

/** What the site's calls have done in this tick. */
interface Calls {
  readonly last?: Call
  /** How many pieces had locked by then. */
  readonly pieces?: number
  readonly quit?: Session
  readonly loaded?: Session
  /** What was done to the game that `start` or `restart` began. */
  changes?: readonly (() => void)[]
}

export interface Opening {
  reopen(): void
  /** Opens the game that the props ask for now, if Vue's watchers have not done that yet. */
  catchUp(): void
  /** Makes a call of the site's. If this tick then brings new props, the call holds for their game. */
  call(name: Call, text?: string): void
  /** Changes the game. If new props then replace a game that began in this tick, theirs is changed too. */
  change(apply: () => void): void
}

/** Decides what the store shows, at mount and whenever the props ask for another game. */
export function useOpening(
  { props, settings, request, unkept, store, features }: Root & Player,
  asked: Readonly<Ref<GameRequest>>,
  whenShown: GameContext['whenShown'],
): Opening {
  // A server and a browser must render the same, so a component draws its seed only as it mounts.
  const canDrawSeed = shallowRef(!getCurrentInstance())
  let calls: Calls = {}
  let callCount = 0
  /** Whether a change belongs to the last call. A listener's does not: it will hear the new game too. */
  let isFollowing = false
  store.events.listen('status', () => (isFollowing = false))

  function optionsFromProps(): GameOptions {
    const { options, rival } = request.value
    const chosen = settings.gameOptions.value
    if (!rival) return { ...options, ...chosen }
    // In a race, only a player who needs no gravity differs.
    const hasNoGravity = chosen.gravity === false && settings.stored.value.gravity === false
    return hasNoGravity ? { ...options, gravity: false } : options
  }

  store.nextOptions = () => {
    const own = features.mounted().map((hooks) => hooks.nextOptions?.())
    const options = own.find(Boolean) ?? optionsFromProps()
    return canDrawSeed.value ? options : { ...options, seed: options.seed ?? 0 }
  }

  function leaveUnkept(save: string, isOver: boolean): void {
    if (!store.capabilities.isRecorded) return
    unkept.value &&= [...unkept.value, { request: request.value, save, isOver }]
  }
  store.events.listen('gameOver', ({ save }) => leaveUnkept(save, true))

  /** A component gets new props only after the calls that followed their change. */
  function reopen({ last: call, quit, loaded, changes }: Calls = {}): void {
    const isLoaded = store.session === loaded
    // That call may have started a game with the old props, which nobody has played.
    if (call && !isLoaded && store.state.pieces === 0) store.reset()
    if (!isLoaded && isInProgress(store.state) && store.state.pieces > 0)
      leaveUnkept(store.save(), false)
    for (const hooks of features.mounted()) hooks.close?.(quit)
    request.value = asked.value
    if (!isLoaded) store.reset()
    features.open(!isLoaded && call !== 'restart', () => {
      if (changes) store.start()
      if (call === 'resume') store.resume()
      if (!isLoaded) changes?.forEach((apply) => apply())
    })
  }

  function catchUp(): void {
    if (!canDrawSeed.value) {
      canDrawSeed.value = true
      if (store.session === beforeMount) store.reset()
    }
    if (request.value !== asked.value) reopen(calls)
  }

  const beforeMount = store.ensureSession()
  onScopeReady(() => {
    catchUp()
    features.open(true, (isShown) => {
      if (isShown || !props.flag('autostart')) return
      whenShown(() => store.state.status === 'ready' && store.capabilities.isLive && store.start())
    })
  })
  watch(asked, catchUp)
  // These settings apply from the next game. A game that has not started counts as that.
  watch(
    (['gravity', 'kicks', 'previews'] as const).map((name) => () => settings.stored.value[name]),
    () => store.state.status === 'ready' && store.capabilities.canRestart && store.reset(),
    { flush: 'sync' },
  )

  function change(apply: () => void, isForAnyGame?: boolean): void {
    const follows = isFollowing
    isFollowing = false
    apply()
    isFollowing = follows
    if (follows || isForAnyGame) calls.changes &&= [...calls.changes, apply]
  }

  function call(name: Call, text?: string): void {
    catchUp()
    const goesOn = name === 'pause' || name === 'resume'
    const count = goesOn ? callCount : ++callCount
    // Vue's update for an earlier change of props is already queued, so it runs before this does.
    // A later call may follow a later change. It is kept if this call only cleared the way for it,
    // or if it is a start whose game has not been played.
    void Promise.resolve().then(() => {
      if (count === callCount || store.state.pieces > calls.pieces!) calls = {}
      else if (name !== 'reset') calls = calls.changes ? { ...calls, loaded: undefined } : {}
    })
    if (calls.changes && (goesOn || (name === 'start' && isFollowing)))
      return change(store[name], true)
    const quit = calls.quit ?? (name === 'restart' || name === 'reset' ? store.session : undefined)
    if (name === 'load') store.load(text!)
    else store[name]()
    calls = {
      last: name,
      pieces: store.state.pieces,
      quit,
      loaded: name === 'load' ? store.session : calls.loaded,
      changes: name === 'start' || name === 'restart' ? [] : undefined,
    }
    // `start` leaves a game in progress as it is, and what follows is then meant for that game.
    isFollowing = store.isPlaying && store.state.pieces === 0
  }

  return { reopen: () => reopen(), catchUp, call, change }
}
