<script setup lang="ts">
// A getter, not a value, so that a change renders this one stat and not its neighbours.
import { computed } from 'vue'

const { read } = defineProps<{ name: string; label: string; read: () => string }>()
const value = computed(() => read())
</script>

<template>
  <div class="tetris-stat" :data-stat="name">
    <dt class="tetris-label">{{ label }}</dt>
    <dd class="tetris-value">{{ value }}</dd>
  </div>
</template>
