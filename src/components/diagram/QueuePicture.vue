<script setup lang="ts">
// The held piece and the next ones, small, above a picture of a well.
import { CUBE_SIZE } from '../../game/pieces/cube'
import { SHAPE_DEFINITIONS } from '../../game/pieces/shapes'
import { cubesOf, type CubeSlot, type PieceLists } from './pages'
import { PictureCubes } from './PictureCubes'

defineProps<{
  lists: PieceLists
  cubeSlot?: CubeSlot
}>()

const rowsOf = (shape: string): string[] =>
  SHAPE_DEFINITIONS.find(({ name }) => name === shape)!.rows.map((row) => row.replace(/\d/g, shape))
</script>

<template>
  <span class="tvue-lists">
    <span
      v-for="({ label, shapes }, name) in lists"
      :key="name"
      :class="`tvue-list tetris-${name}`"
    >
      <span class="tvue-label">{{ shapes[0] ? label : '\u00a0' }}</span>
      <span class="tvue-shapes">
        <span
          v-for="(rows, index) in shapes.map(rowsOf)"
          :key="index"
          class="tvue-shape"
          :style="{ width: `${rows.length * CUBE_SIZE}px` }"
        >
          <PictureCubes :cubes="cubesOf(rows)" :cube-slot="cubeSlot" />
        </span>
      </span>
    </span>
  </span>
</template>
