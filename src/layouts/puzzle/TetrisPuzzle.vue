<script setup lang="ts">
// Makes a puzzle from its props or takes the author's, and lets a person play it.
import { computed, nextTick, shallowRef, useTemplateRef, watch, watchEffect } from 'vue'
import { runWhile } from '../../utils/runWhile'
import { ABSENT_LOOK_FLAGS, type ExerciseLookProps } from '../exercise/props'
import type { TetrisPuzzleEmits, TetrisPuzzleProps } from './props'
import PuzzleLoader from './PuzzleLoader.vue'
import type { ShownPuzzle } from './shownPuzzle'

const props = withDefaults(defineProps<TetrisPuzzleProps>(), ABSENT_LOOK_FLAGS)
const emit = defineEmits<TetrisPuzzleEmits>()

const code = shallowRef<typeof import('./shownPuzzle')>()
const shown = shallowRef<ShownPuzzle>()
runWhile(
  () => code.value,
  () => {
    const latest = code.value!.useShownPuzzle(props)
    watchEffect(() => (shown.value = latest.value))
  },
)

const look = computed((): ExerciseLookProps => {
  const rest = { ...props }
  delete rest.kind
  delete rest.level
  delete rest.seed
  delete rest.puzzle
  return rest
})

const board = useTemplateRef<{ focus(): void }>('board')
const loader = useTemplateRef<{ focus(): void; hasFocus(): boolean }>('loader')
const focus = (): void => (board.value ?? loader.value)?.focus()
// The board takes over a focus that was given before it came.
watch(shown, () => loader.value?.hasFocus() && nextTick(focus))
defineExpose({ focus })
</script>

<template>
  <component
    :is="code.PuzzleBoard"
    v-if="code && shown?.puzzle"
    ref="board"
    v-bind="look"
    :puzzle="shown.puzzle"
    :stays-uncovered="Boolean(puzzle)"
    @solved="emit('solved', $event)"
    @failed="emit('failed', $event)"
  />
  <PuzzleLoader v-else ref="loader" v-bind="look" :error="shown?.error" @load="code = $event" />
</template>
