<script setup lang="ts">
import { formatTime } from '../locales/translator'
import { injectGame } from './context'
import PanelButton from './PanelButton.vue'

const { store, t, number } = injectGame()
const { state } = store
</script>

<template>
  <div class="tetris-title">{{ t('overTitle') }}</div>
  <div class="tetris-headline">{{ number(state.score) }}</div>
  <div class="tetris-note">
    {{ t('lines') }} {{ number(state.lines) }} · {{ t('time') }} {{ formatTime(state.time) }}
  </div>
  <PanelButton primary @click="store.restart()">{{ t('playAgain') }}</PanelButton>
  <PanelButton @click="store.reset()">{{ t('close') }}</PanelButton>
</template>
