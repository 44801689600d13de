import { toValue, unref, watch, type MaybeRef, type MaybeRefOrGetter } from 'vue'
import type { ControlProps, GameProps, StorageProps } from '../components/props'
import type { Events } from '../game/events'
import type { TetrisHandle } from './handle'
import { createPropReader } from './lenient'
import { useGame } from './useGame'

type Props = GameProps & ControlProps & StorageProps

/** The props of `<Tetris>` that are not about its look. Any can be a ref. `persist` is off unless set. */
export type UseTetrisOptions = { [Name in keyof Props]: MaybeRef<Props[Name]> } & {
  /** The element that listens for keys. It is made focusable if it is not. */
  target?: MaybeRefOrGetter<HTMLElement | null | undefined>
}

export interface UseTetrisReturn extends TetrisHandle {
  /** `listen(topic, fn)` and `remove(topic, fn)`. Listeners stay from game to game. */
  readonly events: Events
}

/**
 * A game with its clock running and no markup, for a site that draws its own. It ends with the
 * calling component or effect scope.
 *
 * @example const { state, start } = useTetris({ target: useTemplateRef('well') })
 */
export function useTetris(options: MaybeRefOrGetter<UseTetrisOptions> = {}): UseTetrisReturn {
  const props = (): Props =>
    Object.fromEntries(
      Object.entries(toValue(options)).map(([name, value]) => [name, unref(value)]),
    )
  const target = (): HTMLElement | null | undefined => toValue(toValue(options).target)

  watch(
    target,
    (element) => {
      if (element && element.tabIndex < 0 && !element.hasAttribute('tabindex')) element.tabIndex = 0
    },
    { immediate: true, flush: 'sync' },
  )

  const { store, handle } = useGame(
    () => ({ persist: false, ...props() }),
    target,
    createPropReader(),
  )
  return { ...handle, events: store.events }
}
