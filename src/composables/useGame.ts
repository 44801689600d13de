import {
  computed,
  getCurrentInstance,
  inject,
  shallowRef,
  ssrContextKey,
  toValue,
  watch,
  type ComputedRef,
  type Ref,
} from 'vue'
import type { ControlProps, GameProps, StorageProps } from '../components/props'
import { useAttention } from '../input/attention'
import { useController, type Controller } from '../input/controller'
import { useKeyboard, type Target } from '../input/keyboard'
import { DEFAULT_KEYS, mergeKeys, type KeyBindings } from '../input/keys'
import { slotOf, useKeptGame } from '../player/keptGame'
import type { Standing } from '../player/records'
import { createShelf } from '../player/shelf'
import { useRecords } from '../player/useRecords'
import type { GameStore } from '../store/gameStore'
import { usePrivateStore } from '../store/privateStore'
import { readGameOptions, readHandling } from './gameOptions'
import { createHandle } from './createHandle'
import type { TetrisHandle } from './handle'
import { computedByValue, readFlag, readText, type ReadProp } from './lenient'
import { onBegin, onEnd } from './lifetime'
import { createNotices, type Notices } from './notices'

type Props = GameProps & ControlProps & StorageProps & { replay?: string }

export interface RunningGame {
  readonly store: GameStore
  readonly controller: Controller
  readonly keys: ComputedRef<KeyBindings>
  readonly handle: TetrisHandle
  readonly notices: Notices
  readonly standing: Readonly<Ref<Standing | undefined>>
  /** The save to show as a replay. */
  readonly watched: Ref<
    { readonly save: string; readonly autoplay: boolean; readonly isOwn?: boolean } | undefined
  >
}

/** On a server, and while its HTML is being hydrated, the well must stay empty and unseeded. */
function isPrerendering(): boolean {
  const instance = getCurrentInstance()
  return Boolean(instance && (instance.vnode.el || inject(ssrContextKey, null)))
}

/** A store that follows its props and is kept, with the keys pressed in `target` driving it. */
export function useGame(props: () => Props, target: Target, read: ReadProp): RunningGame {
  const flag = (name: keyof Props): boolean | undefined => readFlag(name, props()[name], read)
  const notices = createNotices()
  const options = computedByValue(() => readGameOptions(props(), read))
  const replay = computed(() => readText('replay', props().replay, read))
  const storageKey = computed(() =>
    flag('persist') === false
      ? null
      : (readText('storageKey', props().storageKey, read) ?? 'tetris'),
  )
  const shelf = computed(() => createShelf(storageKey.value, notices.report))

  // Registered first, so that the game is kept before its store ends.
  onEnd(() => kept.leave())
  const store = usePrivateStore()
  const { standing, record } = useRecords(store, shelf, notices, () => kept.drop())
  const kept = useKeptGame(store, record)
  const watched: RunningGame['watched'] = shallowRef()
  watch(
    computed(() => readHandling(props(), read)),
    store.setHandling,
    { immediate: true },
  )
  store.nextOptions = options.value
  if (!isPrerendering()) store.deal()

  /** Shows what the props ask for: the game kept for them, their replay, or a new game. */
  function enter(autostart = false): void {
    if (kept.enter(shelf.value, slotOf(options.value, replay.value))) return
    if (replay.value) watched.value = { save: replay.value, autoplay: flag('autostart') ?? false }
    else if (autostart) store.start()
  }

  watch([options, replay, shelf], () => {
    kept.leave()
    watched.value = undefined
    store.nextOptions = options.value
    store.reset()
    enter()
  })

  const keys = computedByValue(
    () => read(props().keys, (given) => mergeKeys(DEFAULT_KEYS, given)) ?? DEFAULT_KEYS,
  )
  const controller = useController(store)
  useKeyboard(target, keys, store, controller)
  useAttention(target, () => flag('autoPause') ?? true, store, controller)

  const handle = createHandle(store, () => toValue(target))
  onBegin(() => {
    store.deal()
    if (flag('autofocus')) handle.focus()
    enter(flag('autostart'))
  })

  return { store, controller, keys, handle, notices, standing, watched }
}
