<script setup lang="ts">
import { onMounted, shallowRef } from 'vue'
import type { DiagramText } from './describe'

const { index, last } = defineProps<{ index: number; last: number; t: DiagramText }>()
defineEmits<{ turn: [page: number] }>()

// A served page's buttons do nothing until it has hydrated.
const isMounted = shallowRef(false)
onMounted(() => (isMounted.value = true))

const canTurn = (step: number): boolean => isMounted.value && index !== (step < 0 ? 0 : last)
</script>

<template>
  <span class="tvue-part tvue-pager">
    <button
      v-for="step in [-1, 1]"
      :key="step"
      type="button"
      class="tvue-button"
      :aria-label="t(step < 0 ? 'previousPage' : 'nextPage')"
      :aria-disabled="!canTurn(step)"
      @click="canTurn(step) && $emit('turn', index + step)"
    >
      {{ step < 0 ? '‹' : '›' }}
    </button>
    <span class="tvue-page" aria-live="polite">{{ `${index + 1} / ${last + 1}` }}</span>
  </span>
</template>
