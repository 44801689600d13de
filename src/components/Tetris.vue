<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { createPropReader, fromAttribute } from '../composables/lenient'
import { useGame } from '../composables/useGame'
import { checkChoice, checkNumber } from '../game/check'
import type { GameOptions } from '../game/options'
import { en } from '../locales/en'
import { createTranslator } from '../locales/translator'
import { provideGame } from './context'
import GameBoard from './GameBoard.vue'
import KeyLegend from './KeyLegend.vue'
import type { Size } from './layout'
import OverPanel from './OverPanel.vue'
import PausedPanel from './PausedPanel.vue'
import ReadyPanel from './ReadyPanel.vue'
import StatsPanel from './StatsPanel.vue'

const props = withDefaults(
  defineProps<
    GameOptions & { size?: Size; theme?: 'paper' | 'night' | 'auto'; autofocus?: boolean }
  >(),
  { gravity: undefined, size: undefined, theme: undefined },
)

const root = useTemplateRef<HTMLElement>('root')
const read = createPropReader()
const game = useGame(() => props, root, read)
const translator = createTranslator(
  () => 'en',
  () => en,
)
provideGame({ ...game, ...translator })

const { state } = game.store
const size = computed(
  () =>
    read(props.size, (given) =>
      given === 'fit' ? given : checkNumber('size', fromAttribute(given), 2, 200),
    ) ?? 20,
)
const theme = computed(
  () =>
    read(props.theme, (given) => checkChoice('theme', given, ['paper', 'night', 'auto'])) ?? 'auto',
)

const focus = (): void => root.value?.focus({ preventScroll: true })
onMounted(() => props.autofocus && focus())
defineExpose({ state, focus })
</script>

<template>
  <div
    ref="root"
    class="tetris"
    role="application"
    tabindex="0"
    :aria-label="translator.t('gameLabel')"
    :data-status="state.status"
    :data-theme="theme"
    :data-fit="size === 'fit' || undefined"
  >
    <GameBoard :size="size">
      <template #stats><StatsPanel /></template>
      <template #panel>
        <slot v-if="state.status === 'ready'" name="ready" :start="game.store.start"
          ><ReadyPanel
        /></slot>
        <PausedPanel v-else-if="state.status === 'paused'" />
        <OverPanel v-else />
      </template>
    </GameBoard>
    <KeyLegend />
  </div>
</template>
