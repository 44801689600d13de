<script setup lang="ts">
import { computed } from 'vue'
import type { Action } from '../game/actions'
import { allowsUndo } from '../game/undo'
import { keyLabel, type Command } from '../input/keys'
import type { MessageKey } from '../locales/en'
import { injectGame } from './context'

const { store, keys, t } = injectGame()

const ENTRIES: readonly [MessageKey, ...Command[]][] = [
  ['keyMove', 'left', 'right'],
  ['keyRotateCw', 'rotateCw'],
  ['keyRotateCcw', 'rotateCcw'],
  ['keyRotate180', 'rotate180'],
  ['keySoftDrop', 'softDrop'],
  ['keyHardDrop', 'hardDrop'],
  ['keyHold', 'hold'],
  ['keyUndo', 'undo'],
  ['keyPause', 'pause'],
  ['keyRestart', 'restart'],
]

function isOffered(command: Command): boolean {
  if (command === 'undo') return allowsUndo(store)
  return (
    command === 'pause' || command === 'restart' || store.rules.actions.includes(command as Action)
  )
}

const entries = computed(() =>
  ENTRIES.map(([text, ...commands]) => ({
    text,
    all: commands.map((command) => keys.value[command].map(keyLabel).join(' ')).join(', '),
    codes: commands.filter(isOffered).flatMap((command) => keys.value[command].slice(0, 1)),
  })).filter(({ codes }) => codes.length > 0),
)
</script>

<template>
  <div class="tetris-legend" role="list" :aria-label="t('keysLabel')">
    <div
      v-for="{ text, all, codes } in entries"
      :key="text"
      role="listitem"
      class="tetris-legend-entry"
      :title="all"
    >
      <kbd v-for="code in codes" :key="code" class="tetris-key">{{ keyLabel(code) }}</kbd>
      {{ t(text) }}
    </div>
  </div>
</template>
