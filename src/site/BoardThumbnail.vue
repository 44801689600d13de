<script setup lang="ts">
import { WellPicture } from '../components/diagram/WellPicture'
import type { Cube } from '../game/pieces/cube'

const { columns, rows } = defineProps<{ columns: number; rows: number; cubes: readonly Cube[] }>()

const MAX_WIDTH = 60
const MAX_HEIGHT = 140
</script>

<template>
  <div class="tetris tvue-diagram" data-theme="inherit" aria-hidden="true">
    <WellPicture
      :columns="columns"
      :rows="rows"
      :cubes="cubes.filter(({ top }) => top >= 0)"
      :size="Math.max(Math.floor(Math.min(MAX_WIDTH / columns, MAX_HEIGHT / rows)), 1)"
    />
  </div>
</template>

<style scoped>
.tetris {
  flex: none;
  margin: 0;
  color: var(--muted);
}
</style>
