<script setup lang="ts">
defineProps<{
  /** The button that Enter stands for. */
  primary?: boolean
}>()
</script>

<template>
  <button type="button" class="tetris-button" :data-primary="primary || undefined">
    <slot />
    <kbd v-if="primary" class="tetris-key" aria-hidden="true">Enter</kbd>
  </button>
</template>
