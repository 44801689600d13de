<script setup lang="ts">
// An exercise on the ready-made board. Its texts come from its slots.
import { computed, watch } from 'vue'
import PieceOutline from '../../components/advice/PieceOutline.vue'
import PanelButton from '../../components/common/PanelButton.vue'
import PanelOverlay from '../../components/panels/PanelOverlay.vue'
import RootElement from '../../components/root/RootElement.vue'
import { BOARD_FEATURES } from '../../features/list'
import { storedSettings } from '../../features/loaded'
import { CUBE_SIZE } from '../../game/pieces/cube'
import { createRoot } from '../../root/createRoot'
import { checkSize, useGameProps } from '../../root/props/propReader'
import type { Hideable, TetrisProps } from '../../root/props/props'
import { announceGame } from '../../root/speech/announceGame'
import { onGameEvent } from '../../store/onGameEvent'
import { runWhile } from '../../utils/runWhile'
import GameBoard from '../board/GameBoard.vue'
import GameControls from '../board/GameControls.vue'
import {
  ABSENT_LOOK_FLAGS,
  type ExerciseBoardEmits,
  type ExerciseBoardProps,
  type ExerciseBoardSlots,
} from './props'
import { useExercise, type ExerciseHandle } from './useExercise'

const props = withDefaults(defineProps<ExerciseBoardProps>(), ABSENT_LOOK_FLAGS)
const emit = defineEmits<ExerciseBoardEmits>()
const slots = defineSlots<ExerciseBoardSlots>()

const game = createRoot(useGameProps<TetrisProps>(props), { storedSettings, ...BOARD_FEATURES })
const { store, controller } = game
const { t } = game.texts
const { handle } = game.features.mount(() =>
  useExercise(game, props, (attempt) =>
    attempt.status === 'solved' ? emit('solved', attempt) : emit('failed', attempt),
  ),
)
announceGame(game)
defineExpose<ExerciseHandle>(handle)

runWhile(
  () => props.onHint,
  () => controller.addCommand('hint', () => props.onHint?.()),
)
onGameEvent(store, 'action', (event) => store.capabilities.isLive && emit('action', event))
watch(
  () => store.session,
  () => store.capabilities.isLive && emit('start'),
  { flush: 'sync' },
)

const square = computed(() => game.props.read('size', checkSize) ?? CUBE_SIZE)
const hidden = computed((): Hideable[] => [
  ...(slots.stats ? [] : (['stats'] as const)),
  ...(props.singlePiece ? (['preview', 'hold'] as const) : []),
])
const outlined = computed(() => props.outline ?? handle.target)
const hasEnded = computed(() => handle.status === 'solved' || handle.status === 'failed')
</script>

<template>
  <RootElement
    class="tvue-card"
    :game="game"
    :data-exercise="handle.status"
    :data-fit="square === 'fit' || undefined"
  >
    <slot name="header" v-bind="handle" />
    <GameBoard :size="square" :hidden="hidden" has-tools>
      <template #stats><slot name="stats" v-bind="handle" /></template>
      <template #over-well>
        <PieceOutline v-if="outlined && game.look.isMounted" :cells="outlined" />
        <slot name="over-well" v-bind="handle" />
      </template>
      <PanelOverlay v-if="hasEnded && slots.result" class="tvue-exercise-result">
        <slot name="result" v-bind="handle" />
      </PanelOverlay>
      <PanelOverlay v-else-if="store.state.status === 'paused'">
        <div class="tvue-title">{{ t('pausedTitle') }}</div>
        <PanelButton primary @click="store.resume()">{{ t('resume') }}</PanelButton>
        <PanelButton @click="handle.retry()">{{ t('restart') }}</PanelButton>
        <slot name="paused" v-bind="handle" />
      </PanelOverlay>
    </GameBoard>
    <slot name="footer" v-bind="handle" />
    <GameControls :has-legend="!hideLegend" />
  </RootElement>
</template>
