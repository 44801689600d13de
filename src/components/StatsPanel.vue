<script setup lang="ts">
import { formatTime } from '../locales/translator'
import { injectGame } from './context'
import StatValue from './StatValue.vue'

const { store, t, number } = injectGame()
const { state } = store

const stats = {
  score: () => number(state.score),
  lines: () => number(state.lines),
  level: () => number(state.level),
  time: () => formatTime(state.time),
}
</script>

<template>
  <div class="tetris-stat-list">
    <StatValue
      v-for="(read, name) in stats"
      :key="name"
      :name="name"
      :label="t(name)"
      :read="read"
    />
  </div>
</template>
