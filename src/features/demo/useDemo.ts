import { computed, h, shallowRef, watch } from 'vue'
import type { FeatureHooks, GameContext } from '../../root/context'
import { runWhile } from '../../utils/runWhile'
import DemoBar from './DemoBar.vue'
import type { DemoSession } from './demoSession'
import { useDemoLoop } from './useDemoLoop'

/** With the `demo` prop, the computer plays until a person starts a game. */
export default function useDemo(game: GameContext): FeatureHooks {
  const { props, store, request } = game
  const isEnabled = computed(() => props.flag('demo') ?? false)
  const session = shallowRef<DemoSession>()
  const isOpen = computed(() => session.value !== undefined && store.session === session.value)
  const shouldRun = shallowRef(true)
  /** A stored game comes first, so the demo waits for its turn. */
  const hasTurn = shallowRef(false)
  const isWaitingForPlayer = (): boolean =>
    store.capabilities.isLive && store.state.status === 'ready'

  /** Whether a person has started a game since the prop was turned on. */
  const hasStarted = shallowRef(false)
  watch(
    () => store.capabilities.isLive && store.state.status !== 'ready',
    (isStarted) => (hasStarted.value ||= isStarted),
    { flush: 'sync' },
  )
  watch(
    isEnabled,
    () => {
      hasStarted.value = false
      hasTurn.value = true
    },
    { flush: 'sync' },
  )

  const isActive = computed(
    () =>
      isEnabled.value &&
      hasTurn.value &&
      !hasStarted.value &&
      !request.value.replay &&
      (isOpen.value || isWaitingForPlayer()),
  )
  watch(isActive, () => !isActive.value && isOpen.value && store.reset())
  const demo = { isActive, session, isOpen, shouldRun }
  runWhile(
    () => isActive.value,
    () => useDemoLoop(game, demo),
  )

  const Bar = (): unknown => h(DemoBar, { demo })
  return {
    open() {
      hasTurn.value = true
      return isActive.value
    },
    get outlets() {
      return { bar: isActive.value ? Bar : undefined }
    },
  }
}
