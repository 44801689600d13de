<script setup lang="ts">
import { computed } from 'vue'
import type { Action } from '../game/actions'
import { DEFAULT_KEYS, keyLabel, type Command } from '../input/keys'
import type { MessageKey } from '../locales/en'
import { injectGame } from './context'

const { store, t } = injectGame()

const ENTRIES: readonly [MessageKey, ...Command[]][] = [
  ['keyMove', 'left', 'right'],
  ['keyRotateCw', 'rotateCw'],
  ['keyRotateCcw', 'rotateCcw'],
  ['keyRotate180', 'rotate180'],
  ['keySoftDrop', 'softDrop'],
  ['keyHardDrop', 'hardDrop'],
  ['keyHold', 'hold'],
  ['keyPause', 'pause'],
  ['keyRestart', 'restart'],
]

function isOffered(command: Command): boolean {
  return (
    command === 'pause' || command === 'restart' || store.rules.actions.includes(command as Action)
  )
}

const entries = computed(() =>
  ENTRIES.map(([text, ...commands]) => ({
    text,
    codes: commands.filter(isOffered).flatMap((command) => DEFAULT_KEYS[command].slice(0, 1)),
  })).filter(({ codes }) => codes.length > 0),
)
</script>

<template>
  <ul class="tetris-legend" :aria-label="t('keysLabel')">
    <li v-for="{ text, codes } in entries" :key="text" class="tetris-legend-entry">
      <kbd v-for="code in codes" :key="code" class="tetris-key">{{ keyLabel(code) }}</kbd>
      {{ t(text) }}
    </li>
  </ul>
</template>
