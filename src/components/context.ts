import { inject, onScopeDispose, provide, type InjectionKey } from 'vue'
import type { RunningGame } from '../composables/useGame'
import type { Look } from '../composables/useLook'
import type { Listener, Topic } from '../game/events'
import type { MessageKey } from '../locales/en'
import type { Translator } from '../locales/translator'

/** What the parts of one game share. */
export interface GameContext extends RunningGame, Translator<MessageKey> {
  readonly look: Look
  replayLink(): ((save: string) => string) | undefined
}

const GAME: InjectionKey<GameContext> = Symbol('tetris')

export function provideGame(context: GameContext): void {
  provide(GAME, context)
}

export function injectGame(): GameContext {
  return inject(GAME)!
}

/** Listens to the game for as long as the calling component lives. */
export function onGameEvent<T extends Topic>(topic: T, listener: Listener<T>): void {
  const { events } = injectGame().store
  events.listen(topic, listener)
  onScopeDispose(() => events.remove(topic, listener))
}
