<script setup lang="ts">
import { useTemplateRef } from 'vue'
import type { TetrisHandle } from '../composables/handle'
import { createPropReader } from '../composables/lenient'
import { warnWithoutStylesheet } from '../composables/stylesheet'
import { useGame } from '../composables/useGame'
import { useLook } from '../composables/useLook'
import { TOPICS, type Trigger } from '../game/events'
import { en } from '../locales/en'
import { createTranslator } from '../locales/translator'
import { provideGame } from './context'
import GameBoard from './GameBoard.vue'
import KeyLegend from './KeyLegend.vue'
import NoticeBar from './NoticeBar.vue'
import OverPanel from './OverPanel.vue'
import PausedPanel from './PausedPanel.vue'
import type { TetrisEmits, TetrisProps, TetrisSlots } from './props'
import ReadyPanel from './ReadyPanel.vue'
import StatsPanel from './StatsPanel.vue'

// Vue would make an absent boolean false.
const props = withDefaults(defineProps<TetrisProps>(), {
  gravity: true,
  autoPause: true,
  persist: true,
})
const emit = defineEmits<TetrisEmits>()
defineSlots<TetrisSlots>()

const root = useTemplateRef<HTMLElement>('root')
const read = createPropReader()
const game = useGame(() => props, root, read)
const look = useLook(props, read)
const translator = createTranslator(
  () => 'en',
  () => en,
)
provideGame({ ...game, ...translator, look, replayLink: () => props.replayLink })
warnWithoutStylesheet(root)

const { handle, store, watched } = game
const viewer = game.notices.lazy(
  () => watched.value,
  () => import('./replay/ReplayBar.vue'),
)
const { state } = handle
for (const topic of TOPICS) {
  store.events.listen(topic, (payload) => {
    // A site that counts results must not hear one again when the player looks back at it.
    if (!watched.value?.isOwn) (emit as Trigger)(topic, payload)
  })
}
defineExpose<TetrisHandle>(handle)
</script>

<template>
  <div
    ref="root"
    class="tetris"
    role="application"
    tabindex="0"
    :aria-label="translator.t('gameLabel')"
    :data-status="state.status"
    :data-theme="look.theme"
    :data-fit="look.size === 'fit' || undefined"
  >
    <GameBoard>
      <template #stats>
        <slot name="stats" v-bind="handle"><StatsPanel /></slot>
      </template>
      <template #panel>
        <slot v-if="state.status === 'ready'" name="ready" v-bind="handle"><ReadyPanel /></slot>
        <slot v-else-if="state.status === 'paused'" name="paused" v-bind="handle"
          ><PausedPanel
        /></slot>
        <slot v-else name="over" v-bind="handle"
          ><OverPanel><slot name="result" v-bind="handle" /></OverPanel
        ></slot>
      </template>
    </GameBoard>
    <component :is="viewer.default" v-if="viewer && watched" />
    <KeyLegend v-else />
    <NoticeBar />
  </div>
</template>
