<script setup lang="ts">
import { injectGame } from './context'
import PanelButton from './PanelButton.vue'

const { notices, handle, t } = injectGame()
const { current } = notices

function dismiss(): void {
  handle.focus()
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
