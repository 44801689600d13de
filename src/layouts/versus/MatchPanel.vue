<script setup lang="ts">
import { computed } from 'vue'
import PanelButton from '../../components/common/PanelButton.vue'
import { versusTexts } from '../../locales/en/versus'
import { injectGame, injectTexts } from '../../root/context'
import type { Seat } from './round'
import RoundList from './RoundList.vue'
import type { Versus } from './useVersus'

const { versus } = defineProps<{ versus: Versus }>()
defineSlots<{ default(): unknown }>()

const { score, isOnline, online, start, labels, firstTo, watchLink, reviewLinks, quit } = versus
const { store } = injectGame()
const { t } = injectTexts({ ...versusTexts, watch: 'Watch', review: 'Review' })
const view = computed(() => online.value?.view)

const reviewLabel = (seat: Seat): string =>
  versus.hasTwoPeople.value
    ? t('labelled', { label: t('review'), value: labels.name(seat) })
    : t('review')
</script>

<template>
  <template v-if="score.winner !== undefined">
    <div class="tvue-title">{{ labels.outcome() }}</div>
    <div class="tvue-headline">{{ labels.score() }}</div>
    <RoundList :versus="versus" />
    <PanelButton primary :aria-pressed="view?.isReady" @click="start">
      {{ view?.ending ? t('playAgain') : labels.next() }}
    </PanelButton>
    <div class="tvue-buttons">
      <a
        v-for="(link, seat) in reviewLinks"
        :key="seat"
        class="tvue-button tvue-match-link"
        :href="link"
        >{{ reviewLabel(seat as Seat) }}</a
      >
      <a v-if="watchLink" class="tvue-button tvue-match-link" :href="watchLink">{{ t('watch') }}</a>
      <PanelButton v-if="!score.isOver" @click="quit">{{ t('quit') }}</PanelButton>
    </div>
  </template>
  <template v-else-if="view?.hasBegun">
    <div class="tvue-headline">{{ labels.score() }}</div>
    <PanelButton v-if="view.ending" primary @click="start">{{ t('playAgain') }}</PanelButton>
    <PanelButton @click="quit">{{ t(view.ending ? 'close' : 'quit') }}</PanelButton>
  </template>
  <template v-else-if="store.state.status === 'paused'">
    <div class="tvue-title">{{ t('pausedTitle') }}</div>
    <PanelButton primary @click="store.resume()">{{ t('resume') }}</PanelButton>
    <PanelButton @click="quit">{{ t('quit') }}</PanelButton>
  </template>
  <template v-else>
    <div class="tvue-title">{{ t('readyTitle') }}</div>
    <slot
      ><div class="tvue-note">{{ t('firstTo', { rounds: firstTo }) }}</div></slot
    >
    <div class="tvue-buttons tvue-main-buttons">
      <PanelButton primary :aria-pressed="view?.isReady" @click="start">{{
        t(isOnline ? 'ready' : 'play')
      }}</PanelButton>
    </div>
  </template>
</template>
