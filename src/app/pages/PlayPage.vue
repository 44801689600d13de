<script setup lang="ts">
import { useEventListener, useMediaQuery } from '@vueuse/core'
import { useTemplateRef } from 'vue'
import PanelButton from '../../components/PanelButton.vue'
import { RULES_NAMES } from '../../game/ruleSets'
import { Tetris } from '../../index'
import { useRemembered } from '../remembered'
import RulesPicker from '../RulesPicker.vue'
import { t } from '../texts'

const rules = useRemembered('rules', RULES_NAMES)
const game = useTemplateRef('game')
const hasSidebar = useMediaQuery('(min-width: 900px) and (min-height: 520px)')

// After a click on the page or on a choice, the next key is meant for the game. A click that an
// arrow key made has no `detail`, and leaves the arrows to go on choosing.
useEventListener(document, 'click', ({ detail }) => {
  if (detail > 0 && document.activeElement?.matches('body, .picker *')) game.value?.focus()
})

function play(): void {
  game.value?.focus()
  game.value?.start()
  game.value?.resume()
}
</script>

<template>
  <main class="play">
    <aside v-if="hasSidebar">
      <RulesPicker v-model="rules" @keydown.enter="play" />
    </aside>
    <div class="stage">
      <Tetris ref="game" :rules="rules" size="fit" autofocus>
        <template v-if="!hasSidebar" #ready>
          <RulesPicker v-model="rules" @keydown.enter="play" />
          <PanelButton primary @click="play">{{ t('play') }}</PanelButton>
        </template>
      </Tetris>
    </div>
  </main>
</template>
