<script setup lang="ts">
// The reasons to come back: today's daily, the next rival, and games to continue.
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { addDays, type Day } from '../daily/days'
import { playPathOf } from '../daily/links'
import { dailyName } from '../daily/names'
import type { DailyResults } from '../daily/results'
import { currentStreak } from '../daily/streak'
import { RIVALS } from '../ladder/rivals'
import { useLadder } from '../ladder/useLadder'
import { pathTo } from '../router/links'
import { t } from '../texts'

const { today, shownDay, results } = defineProps<{
  today: Day
  /** The day of the daily on screen, if that is the mode. */
  shownDay?: Day
  results: DailyResults
  /** How many unfinished games there are, apart from the one on screen. */
  otherGames: number
}>()

const { next, beaten } = useLadder()
const week = computed(() => [-6, -5, -4, -3, -2, -1, 0].map((days) => addDays(today, days)))
const streak = computed(() => currentStreak(results, today))
const daily = computed(() => {
  if (shownDay && shownDay !== today) return { to: playPathOf(today), name: t('playToday') }
  if (shownDay || results.has(today)) return { to: '/daily', name: t('dailyCalendar') }
  return { to: playPathOf(today), name: dailyName(today) }
})
</script>

<template>
  <div class="come-back">
    <!-- The router would take a link with only another query for the present page. -->
    <RouterLink class="button" :to="daily.to" :aria-current="undefined">
      <strong>{{ daily.name }}</strong>
      <span class="note">{{ streak > 0 ? t('streakCount', { count: streak }) : t('sprint') }}</span>
      <span class="pips"
        ><i v-for="day in week" :key="day" :class="{ won: results.has(day) }"
      /></span>
    </RouterLink>
    <RouterLink v-if="next" class="button" :to="pathTo('ladder', next)">
      <strong>{{ t(next) }}</strong>
      <span class="note">{{ t('yourRival') }}</span>
      <span class="pips"
        ><i v-for="id in RIVALS" :key="id" :class="{ won: beaten.has(id) }"
      /></span>
    </RouterLink>
    <RouterLink v-if="otherGames > 0" class="button continue-link" to="/continue">
      {{ t('continueCount', { count: otherGames }) }}
    </RouterLink>
  </div>
</template>

<style scoped>
.come-back {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
}

.button {
  flex: 1 1 40%;
  flex-direction: column;
  padding: 4px 6px;
  line-height: 1.25;
}

.note {
  font-weight: 400;
}

.continue-link {
  color: var(--accent);
}

.pips {
  display: none;
  gap: 3px;
  margin-top: 8px;
}

i {
  width: 16px;
  height: 16px;
  border: 1px solid var(--line);
}

.won {
  border-color: var(--ink);
  background: var(--accent);
}

aside .button {
  flex-basis: 100%;
  align-items: start;
  gap: 2px;
  padding: 14px 16px;

  & strong {
    font-size: 19px;
  }

  & .pips {
    display: flex;
  }
}
</style>
