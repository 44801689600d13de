<script setup lang="ts">
// One figure over time: its average, a sentence, a plot, and the plot's points as a table.
import { computed } from 'vue'
import type { FinishedGame } from '../../storage/history/finishedGame'
import LinePlot from '../LinePlot.vue'
import { historyTexts } from '../locales/en/history'
import { trendsTexts } from '../locales/en/trends'
import { formatTime, locale, pageTexts } from '../texts'
import { averagesOfFive, MAX_POINTS, METRICS, trendOf, type MetricName } from './trend'

const { number, t } = pageTexts({ ...historyTexts, ...trendsTexts })

const { name, games } = defineProps<{
  name: MetricName
  /** In place of the metric's name. */
  title?: string
  /** Oldest first. */
  games: readonly FinishedGame[]
}>()
defineSlots<{ default?(props: { isEmpty: boolean }): unknown }>()

// Times are plotted one by one, so only the latest fit.
const isTime = computed(() => name === 'time')
const trend = computed(() =>
  trendOf(isTime.value ? games.slice(-MAX_POINTS) : games, METRICS[name]),
)
const averages = computed(() => (isTime.value ? averagesOfFive(games).slice(-MAX_POINTS) : []))
const latestAverage = computed(() => averages.value.at(-1))
const dates = computed(() => new Intl.DateTimeFormat(locale.value, { dateStyle: 'medium' }))
const percent = computed(
  () => new Intl.NumberFormat(locale.value, { style: 'percent', maximumFractionDigits: 1 }),
)

function format(value: number): string {
  if (isTime.value) return formatTime(Math.round(value), 2)
  return name === 'speed' ? number(value, 2) : percent.value.format(value)
}

const summary = computed(() => {
  const halves = trend.value?.halves
  if (!halves) return t('trendSingle')
  const [{ value: before }, { value: after }] = halves
  const values = { earlier: format(before), later: format(after) }
  if (values.earlier === values.later) return t('trendLevel', values)
  // A shorter time is drawn higher, so "up" would contradict the plot.
  if (isTime.value) return t(after > before ? 'trendSlower' : 'trendFaster', values)
  return t(after > before ? 'trendUp' : 'trendDown', values)
})

const values = computed(() => trend.value?.points.map(({ value }) => value) ?? [])
const plotLabel = computed(() =>
  t('plotOf', {
    name: t(name),
    first: format(values.value[0]!),
    last: format(values.value.at(-1)!),
  }),
)
</script>

<template>
  <section class="stack tile">
    <div>
      <h3>{{ title ?? t(name) }}</h3>
      <strong v-if="trend" class="figure">{{
        format(latestAverage ?? trend.overall.value)
      }}</strong>
      <p class="note">{{ t(latestAverage ? 'averageAbout' : `${name}About`) }}</p>
    </div>
    <template v-if="trend">
      <LinePlot
        :values="values"
        :averages="averages"
        :format="format"
        :low-is-better="isTime"
        :first-label="dates.format(trend.overall.from)"
        :last-label="dates.format(trend.overall.to)"
        :aria-label="plotLabel"
      />
      <p>{{ summary }}</p>
      <p class="note">{{ t('gameCount', { count: trend.overall.count }) }}</p>
      <details>
        <summary>{{ t('showTable') }}</summary>
        <table>
          <thead>
            <tr class="note">
              <th scope="col">{{ t('date') }}</th>
              <th scope="col">{{ t(name) }}</th>
              <th scope="col">{{ t(isTime ? 'averageOfFive' : 'games') }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="({ from, to, count, value }, index) in trend.points" :key="index">
              <td>{{ dates.formatRange(from, to) }}</td>
              <td>{{ format(value) }}</td>
              <td v-if="isTime">{{ averages[index] ? format(averages[index]) : '–' }}</td>
              <td v-else>{{ number(count) }}</td>
            </tr>
          </tbody>
        </table>
      </details>
    </template>
    <slot :is-empty="!trend" />
  </section>
</template>

<style scoped>
.page h3,
p {
  margin: 0;
}

.figure {
  font-size: 28px;
}

summary {
  padding-block: 4px;
  color: var(--accent);
  cursor: pointer;
}

table {
  width: 100%;
  border-collapse: collapse;
  font-size: 13px;
  font-variant-numeric: tabular-nums;
}

th,
td {
  padding: 4px;
  border-bottom: 1px solid var(--line);
  overflow-wrap: normal;
  text-align: end;
}

tr > :first-child {
  text-align: start;
}
</style>
