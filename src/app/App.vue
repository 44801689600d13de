<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core'
import { useTemplateRef } from 'vue'
import PanelButton from '../components/PanelButton.vue'
import { RULES_NAMES } from '../game/ruleSets'
import { Tetris } from '../index'
import { useRemembered } from './remembered'
import RulesPicker from './RulesPicker.vue'
import { t } from './texts'

const rules = useRemembered('rules', RULES_NAMES)
const game = useTemplateRef('game')
const hasSidebar = useMediaQuery('(min-width: 900px) and (min-height: 520px)')

/** After a click the next key should reach the game. Arrow keys go on choosing. */
function focusAfterClick({ detail }: MouseEvent): void {
  if (detail > 0) setTimeout(() => game.value?.focus())
}

function play(): void {
  game.value?.focus()
}
</script>

<template>
  <header class="masthead">
    <h1>{{ t('title') }}</h1>
  </header>
  <main class="play">
    <aside v-if="hasSidebar" @click="focusAfterClick" @keydown.enter="play">
      <RulesPicker v-model="rules" />
    </aside>
    <div class="stage">
      <Tetris ref="game" :rules="rules" size="fit" autofocus>
        <template v-if="!hasSidebar" #ready="{ start }">
          <RulesPicker v-model="rules" @click="focusAfterClick" />
          <PanelButton primary @click="start">{{ t('play') }}</PanelButton>
        </template>
      </Tetris>
    </div>
  </main>
</template>
