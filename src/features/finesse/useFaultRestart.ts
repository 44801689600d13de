import { h, shallowRef } from 'vue'
import { onFinesse } from '../../components/advice/onFinesse'
import { finesseTexts } from '../../locales/en/finesse'
import type { FeatureHooks, GameContext } from '../../root/context'
import type { Session } from '../../store/session'
import RestartNote from './RestartNote.vue'

/** Starts a race again at a finesse fault. It says why, and shows that during the countdown. */
export default function useFaultRestart({ store, announcer, texts }: GameContext): FeatureHooks {
  const { t } = texts.extend(finesseTexts)
  const restart = shallowRef<{ session?: Session; reason: string }>()
  onFinesse(store, (fault) => {
    if (!fault || !store.isPlaying || !store.capabilities.canRestart) return
    store.restart()
    const reason = t('slip', { pressed: fault.pressed, needed: fault.needed })
    restart.value = { session: store.session, reason }
    announcer.say(reason)
  })

  function Note(): unknown {
    const { session, reason = '' } = restart.value ?? {}
    return (
      session === store.session && store.state.status === 'countdown' && h(RestartNote, { reason })
    )
  }
  return { outlets: { well: Note } }
}
