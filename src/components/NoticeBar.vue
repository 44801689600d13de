<script setup lang="ts">
import { injectHost } from './context'
import PanelButton from './PanelButton.vue'

const { preferences, root, t } = injectHost()
const { notices } = preferences
const { current } = notices

function dismiss(): void {
  root.value?.focus({ preventScroll: true })
  if (current.value === 'loadFailed') notices.retry()
  current.value = undefined
}
</script>

<template>
  <div class="tetris-notices" role="status">
    <div v-if="current" class="tetris-notice">
      {{ t(current) }}
      <PanelButton @click="dismiss">{{
        t(current === 'loadFailed' ? 'retry' : 'close')
      }}</PanelButton>
    </div>
  </div>
</template>
