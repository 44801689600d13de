import {
  computed,
  getCurrentInstance,
  inject,
  nextTick,
  onMounted,
  ssrContextKey,
  toValue,
  watch,
  type ComputedRef,
} from 'vue'
import type { ControlProps, GameProps } from '../components/props'
import { useAttention } from '../input/attention'
import { useController, type Controller } from '../input/controller'
import { useKeyboard, type Target } from '../input/keyboard'
import { DEFAULT_KEYS, mergeKeys, type KeyBindings } from '../input/keys'
import type { GameStore } from '../store/gameStore'
import { usePrivateStore } from '../store/privateStore'
import { readGameOptions, readHandling } from './gameOptions'
import type { TetrisHandle } from './handle'
import { computedByValue, readFlag, type ReadProp } from './lenient'

export interface RunningGame {
  readonly store: GameStore
  readonly controller: Controller
  readonly keys: ComputedRef<KeyBindings>
  readonly handle: TetrisHandle
}

/** On a server, and while its HTML is being hydrated, the well must stay empty and unseeded. */
function isPrerendering(): boolean {
  const instance = getCurrentInstance()
  return Boolean(instance && (instance.vnode.el || inject(ssrContextKey, null)))
}

/** A store that follows its props, with the keys pressed in `target` driving it. */
export function useGame(
  props: () => GameProps & ControlProps,
  target: Target,
  read: ReadProp,
): RunningGame {
  const store = usePrivateStore()
  const options = computedByValue(() => readGameOptions(props(), read))
  const handling = computed(() => readHandling(props(), read))
  watch(handling, store.setHandling, { immediate: true })
  watch(options, store.configure, { immediate: true })
  if (!isPrerendering()) store.deal()

  const flag = (name: keyof ControlProps): boolean | undefined =>
    readFlag(name, props()[name], read)
  const keys = computedByValue(
    () => read(props().keys, (given) => mergeKeys(DEFAULT_KEYS, given)) ?? DEFAULT_KEYS,
  )
  const controller = useController(store)
  useKeyboard(target, keys, store, controller)
  useAttention(target, () => flag('autoPause') ?? true, store, controller)

  // Wrapped, so that a click's event is never taken for an input's time.
  const handle: TetrisHandle = {
    state: store.state,
    start: () => store.start(),
    pause: () => store.pause(),
    resume: () => store.resume(),
    restart: () => store.restart(),
    reset: () => store.reset(),
    press: (action) => store.press(action),
    release: (action) => store.release(action),
    tap: (action) => store.tap(action),
    focus: () => toValue(target)?.focus({ preventScroll: true }),
  }

  const whenMounted = getCurrentInstance() ? onMounted : nextTick
  void whenMounted(() => {
    store.deal()
    if (flag('autofocus')) handle.focus()
    if (flag('autostart')) store.start()
  })

  return { store, controller, keys, handle }
}
