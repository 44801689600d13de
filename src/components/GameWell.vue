<script setup lang="ts">
import { computed } from 'vue'
import { injectGame } from './context'
import MovingPiece from './MovingPiece.vue'
import SettledCubes from './SettledCubes.vue'
import WellEffects from './WellEffects.vue'

const { store } = injectGame()

const isInDanger = computed(() => {
  const { matrix } = store.state
  return store.isPlaying && matrix.slice(0, matrix.length / 5).some((row) => row.includes(1))
})
</script>

<template>
  <div class="tetris-frame" :data-danger="isInDanger || undefined" aria-hidden="true">
    <div class="tetris-well">
      <SettledCubes />
      <WellEffects />
      <MovingPiece class="tetris-ghost" list="ghostList" />
      <MovingPiece class="tetris-falling" list="cubeList" />
    </div>
  </div>
</template>
