<script setup lang="ts">
// A small picture of the well before a move, with the piece in its place and the reason drawn on it.
import { computed } from 'vue'
import { isMarked, type Judgement } from '../../bot/review/judge'
import { WellPicture } from '../../components/diagram/WellPicture'
import { boundsOf, CUBE_SIZE, moveCubes, samePosition, type Cube } from '../../game/pieces/cube'
import { GARBAGE } from '../../game/pieces/shapes'
import type { GameState } from '../../game/state'
import type { RowRange } from './rowsToShow'

const { state, rows, piece, judgement, moving } = defineProps<{
  label: string
  state: GameState
  rows: RowRange
  piece: readonly Cube[]
  judgement?: Judgement
  /** The piece on its way to its place, which is then outlined. */
  moving?: readonly Cube[]
}>()
defineSlots<{ default?(): unknown }>()

const columns = computed(() => state.matrix[0]!.length)
const rowCount = computed(() => (rows.bottom - rows.top) / CUBE_SIZE)
/** A piece that is still above these rows waits at their top. */
const inSight = (cubeList: readonly Cube[]): Cube[] =>
  moveCubes(cubeList, 0, Math.max(rows.top - boundsOf(cubeList).top, 0))
const outline = computed(() =>
  (moving ? piece : []).map(({ left, top }) => `M${left + 2},${top + 2}h16v16h-16z`).join(''),
)
// The stack is grey, so that the piece stands out.
const cubes = computed(() =>
  [
    ...state.allList.map((cube) => ({ ...cube, ...GARBAGE })),
    ...(moving ? inSight(moving) : piece).map((cube) => ({ ...cube, isMarked: true })),
  ]
    .filter(({ top }) => top >= rows.top && top < rows.bottom)
    .map((cube) => ({ ...cube, top: cube.top - rows.top })),
)

const isFault = computed(() => judgement && isMarked(judgement))
const signs = computed(() => {
  const cells = judgement?.cells ?? []
  if (isFault.value)
    return cells.map(({ left, top }) => `M${left + 5},${top + 5}l10,10m0,-10l-10,10`).join('')
  // Praise for the piece itself needs no sign on it.
  const apart =
    cells.length < piece.length ||
    cells.some((cell) => !piece.some((cube) => samePosition(cube, cell)))
  return apart ? cells.map(({ left, top }) => `M${left + 5},${top + 11}l4,4l6,-9`).join('') : ''
})
</script>

<template>
  <div class="tvue-review-board">
    <div class="tvue-note" aria-hidden="true">{{ label }}</div>
    <div
      class="tvue-review-well"
      :data-no-floor="rows.bottom < state.matrix.length * CUBE_SIZE || undefined"
      aria-hidden="true"
    >
      <WellPicture :columns="columns" :rows="rowCount" :cubes="cubes" size="fit">
        <svg
          class="tvue-review-signs"
          :viewBox="`0 ${rows.top} ${columns * CUBE_SIZE} ${rows.bottom - rows.top}`"
        >
          <path
            v-if="rows.top <= 0"
            class="tvue-review-ceiling"
            :d="`M0,0H${columns * CUBE_SIZE}`"
          />
          <path class="tvue-review-goal" :d="outline" />
          <path class="tvue-review-sign-edge" :d="signs" />
          <path class="tvue-review-sign" :data-grade="isFault ? 'blunder' : 'great'" :d="signs" />
        </svg>
      </WellPicture>
    </div>
    <slot />
  </div>
</template>
