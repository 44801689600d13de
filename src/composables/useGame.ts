import { watch } from 'vue'
import { useAttention } from '../input/attention'
import { useController, type Controller } from '../input/controller'
import { useKeyboard, type Target } from '../input/keyboard'
import { DEFAULT_KEYS } from '../input/keys'
import type { GameStore } from '../store/gameStore'
import { usePrivateStore } from '../store/privateStore'
import { readGameOptions, readHandling, type LooseOptions } from './gameOptions'
import { computedByValue, type ReadProp } from './lenient'

export interface RunningGame {
  readonly store: GameStore
  readonly controller: Controller
}

/** A store that follows its options, with the keys pressed in `target` driving it. */
export function useGame(props: () => LooseOptions, target: Target, read: ReadProp): RunningGame {
  const store = usePrivateStore()
  const options = computedByValue(() => readGameOptions(props(), read))
  const handling = computedByValue(() => readHandling(props(), read))
  watch(handling, store.setHandling, { immediate: true })
  watch(options, store.configure, { immediate: true })
  store.reset()

  const controller = useController(store)
  useKeyboard(target, DEFAULT_KEYS, store, controller)
  useAttention(target, true, store, controller)
  return { store, controller }
}
