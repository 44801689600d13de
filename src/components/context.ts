import { inject, onScopeDispose, provide, type InjectionKey } from 'vue'
import type { RunningGame } from '../composables/useGame'
import type { Host } from '../composables/useHost'
import type { Listener, Topic } from '../game/events'

/** What the parts of one board share: its game, and the root that it stands in. */
export interface GameContext extends Host, RunningGame {}

const CONTEXT: InjectionKey<Host> = Symbol('tetris')

export function provideContext(context: Host | GameContext): void {
  provide(CONTEXT, context)
}

export function injectHost(): Host {
  return inject(CONTEXT)!
}

export function injectGame(): GameContext {
  return injectHost() as GameContext
}

/** Listens to the game for as long as the calling component lives. */
export function onGameEvent<T extends Topic>(topic: T, listener: Listener<T>): void {
  const { events } = injectGame().store
  events.listen(topic, listener)
  onScopeDispose(() => events.remove(topic, listener))
}
