<script setup lang="ts">
import { computed } from 'vue'
import { fromFumen } from '../fumen/convert'
import type { Position } from '../game/position'
import type { CubeSlots } from '../root/props/parts'
import type { DiagramLookProps, TetrisFumenProps } from './diagram/props'
import TetrisDiagram from './TetrisDiagram'

const props = defineProps<TetrisFumenProps>()
/** The page shown, from 0. */
const page = defineModel<number | `${number}`>('page')
defineSlots<CubeSlots>()

const pages = computed(() => {
  try {
    return fromFumen(props.fumen!)
  } catch (error) {
    // The diagram shows its message in place of the pages.
    return error as Position[]
  }
})

const look = computed((): DiagramLookProps => {
  const rest = { ...props }
  delete rest.fumen
  return rest
})
</script>

<template>
  <TetrisDiagram v-bind="look" v-model:page="page" :pages="pages">
    <template v-if="$slots.cube" #cube="{ cube }"><slot name="cube" :cube="cube" /></template>
  </TetrisDiagram>
</template>
