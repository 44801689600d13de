<script setup lang="ts">
import type { Cube } from '../game/cube'
import { cubeStyle } from './cubeStyle'

defineProps<{ cubes: readonly Cube[] }>()
</script>

<template>
  <div
    v-for="cube in cubes"
    :key="cube.id"
    class="tetris-cube"
    :data-shape="cube.shape"
    :data-color="cube.color"
    :style="cubeStyle(cube)"
  />
</template>
