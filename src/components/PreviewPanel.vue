<script setup lang="ts">
import { computed } from 'vue'
import { injectGame } from './context'
import PieceSlot from './PieceSlot.vue'

const { store, t } = injectGame()

const later = computed(() =>
  store.state.queue.slice(1).map((shape) => store.factory.createShape(shape).cubeList),
)
</script>

<template>
  <div
    class="tetris-preview"
    role="img"
    :aria-label="`${t('next')}: ${store.state.queue.join(', ')}`"
  >
    <div class="tetris-label">{{ t('next') }}</div>
    <PieceSlot :cubes="store.cubeReadyList" />
    <PieceSlot v-for="(cubes, index) in later" :key="index" :cubes="cubes" />
  </div>
</template>
