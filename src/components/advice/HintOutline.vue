<script setup lang="ts">
// Shows where the piece in play should go, and the way there if that is not a plain drop.
import { computed, shallowRef, watch } from 'vue'
import type { Placement } from '../../bot/placements'
import { viewOf } from '../../bot/view'
import { actionsOf, wayTo, type Way } from '../../bot/way'
import { boundsOf, CUBE_SIZE } from '../../game/pieces/cube'
import { hintTexts } from '../../locales/en/hint'
import { injectGame, injectTexts } from '../../root/context'
import { describeHint } from '../../root/texts/describePlacement'
import { useStyles } from '../useStyles'
import adviceStyles from './advice.css?inline'
import PieceOutline from './PieceOutline.vue'
import StepList from './StepList.vue'
import { usePlayedWay } from './usePlayedWay'
import { useSteps } from './useSteps'

const NOTE_ROWS = 4

const { placement, costsRecord } = defineProps<{
  placement: Placement
  /** Until this hint, the game could set a record. */
  costsRecord?: boolean
}>()
const slots = defineSlots<{ /** Words to show with it. */ default?(): unknown }>()

const { announcer, store } = injectGame()
const texts = injectTexts(hintTexts)
const { t } = texts
const { turns } = useSteps()
useStyles(adviceStyles)

const way = shallowRef<Way>()
watch(
  () => placement,
  () => {
    way.value = wayTo(viewOf(store), placement, turns())
    const actions = way.value ? actionsOf(way.value) : placement.actions
    announcer.say(
      describeHint({ ...placement, actions }, texts) +
        (costsRecord ? ` ${t('hintCostsRecord')}` : ''),
    )
  },
  { immediate: true },
)
const frame = usePlayedWay(() => way.value)

/** The note keeps to the half of the well that the outline is not in. */
const isHigh = computed(
  () => boundsOf(placement.cubeList).top < (store.options.rows * CUBE_SIZE) / 2,
)
/** With gravity, it also keeps out of the piece's way: first below it, and then above it. */
const side = computed(() => {
  if (!store.options.gravity || isHigh.value || store.options.rows <= 4 * NOTE_ROWS)
    return undefined
  return boundsOf(store.cubeList).top < NOTE_ROWS * CUBE_SIZE ? 'below' : 'above'
})
</script>

<template>
  <PieceOutline :cells="placement.cubeList" :moving="frame?.cubeList" />
  <div
    v-if="way?.isPlain === false || costsRecord || slots.default"
    class="tvue-advice tvue-hint-note"
    :data-low="isHigh || undefined"
    :data-side="side"
    aria-hidden="true"
  >
    <slot />
    <StepList v-if="way?.isPlain === false" :steps="way.steps" :current="frame?.step" />
    <div v-if="costsRecord">{{ t('hintCostsRecord') }}</div>
  </div>
</template>
