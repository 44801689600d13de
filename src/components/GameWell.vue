<script setup lang="ts">
import { computed } from 'vue'
import { injectGame } from './context'
import MovingPiece from './MovingPiece.vue'
import SettledCubes from './SettledCubes.vue'
import WellEffects from './WellEffects.vue'

defineProps<{
  /** A square's side in device pixels. */
  square: number
}>()

const { store, look, notices } = injectGame()
const isCanvas = (): boolean => look.renderer === 'canvas'
const canvas = notices.lazy(isCanvas, () => import('./CanvasLayer.vue'))

const isInDanger = computed(() => {
  const { matrix } = store.state
  return store.isPlaying && matrix.slice(0, matrix.length / 5).some((row) => row.includes(1))
})
</script>

<template>
  <div class="tetris-frame" :data-danger="isInDanger || undefined" aria-hidden="true">
    <div class="tetris-well">
      <component :is="canvas.default" v-if="canvas && isCanvas()" :square="square" />
      <template v-else>
        <SettledCubes />
        <MovingPiece class="tetris-ghost" list="ghostList" />
        <MovingPiece class="tetris-falling" list="cubeList" />
      </template>
      <WellEffects />
    </div>
  </div>
</template>
