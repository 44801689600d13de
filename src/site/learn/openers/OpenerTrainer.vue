<script setup lang="ts">
// An opener's lesson, dealt again for each bag.
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { dealOpener, findAdvice, type Advice } from '../../../bot/openers/deal'
import StatValue from '../../../components/sides/StatValue.vue'
import TetrisDiagram from '../../../components/TetrisDiagram'
import { randomSeed } from '../../../game/rules/random'
import ProgressProblem from '../../progress/ProgressProblem.vue'
import { useProgress } from '../../progress/useProgress'
import { locale } from '../../texts'
import type { CourseEntry, Lesson } from '../lesson'
import LessonBoard from '../LessonBoard.vue'
import { number, t } from '../texts'
import type { LessonProgress } from '../useLessonProgress'
import OpenerAdvice from './OpenerAdvice.vue'
import { afterBag, checkSkill, FIRST_SKILL, NO_OUTLINES, successesOf } from './skill'

const { entry } = defineProps<{ entry: CourseEntry; progress: LessonProgress }>()

const board = useTemplateRef('board')
defineExpose({ focus: (): void => board.value?.focus() })

const { items, problem, record } = useProgress('openers', checkSkill)
const skill = computed(() => items.value.get(entry.id) ?? FIRST_SKILL)

const deal = shallowRef(dealOpener(entry.opener!, randomSeed()))
const lesson = computed((): Lesson => {
  const { kind, position, pieces, solution, forms } = deal.value
  const end = kind === 'tspin' ? ({ kind: 'tSpin', lines: 2 } as const) : { kind }
  const goal = { kind: 'all', goals: [{ kind: 'form', forms }, end] } as const
  return { ...entry, position, pieces, solution, goal }
})

/** Only a bag's first result counts. After it, the outlines are whole. */
const isCounted = shallowRef(false)
const fade = computed(() => (isCounted.value ? 0 : skill.value.fade))

function count(isSuccess: boolean): void {
  if (isCounted.value) return
  isCounted.value = true
  const after = afterBag(skill.value, isSuccess)
  record(entry.id, after, after.bags)
}

function dealAgain(): void {
  deal.value = dealOpener(entry.opener!, randomSeed())
  isCounted.value = false
  board.value!.focus()
}

const advice = shallowRef<Advice | 'stuck'>()
/** The picture follows a player who builds another form, and stays as it is after the end. */
const form = shallowRef(deal.value.forms[0]!)
const exercise = computed(() => board.value?.exercise)

function advise(): void {
  const { status, state, locks = [] } = exercise.value ?? {}
  const isPlaying = status === 'playing' && state?.shape
  const found = isPlaying ? findAdvice(deal.value, { state, locks }) : undefined
  advice.value = isPlaying ? (found ?? 'stuck') : undefined
  form.value = found?.form ?? (locks.length > 0 ? form.value : deal.value.forms[0]!)
}
watch(
  [
    () => exercise.value?.locks,
    () => exercise.value?.state.shape,
    () => exercise.value?.state.canHold,
  ],
  advise,
  { flush: 'post' },
)

function showHint(): void {
  const { status, retry } = exercise.value!
  if (status === 'solved') return
  if (fade.value === NO_OUTLINES) count(false)
  if (status === 'playing') advise()
  else retry()
}

function rate(): string {
  const { length } = skill.value.recent
  return length > 0 ? `${number(successesOf(skill.value))}/${number(length)}` : '–'
}
</script>

<template>
  <LessonBoard
    ref="board"
    class="opener"
    :style="{ '--outline-strength': 1 - fade / NO_OUTLINES }"
    :lesson="lesson"
    :progress="progress"
    @solved="count(true)"
    @missed="count(false)"
    @hint="showHint"
    @deal="dealAgain"
  >
    <template #figure>
      <TetrisDiagram
        :board="form.board"
        :rows="form.board.length"
        :locale="locale"
        theme="inherit"
      />
    </template>
    <template #stats><StatValue name="built" :label="t('bagsBuilt')" :read="rate" /></template>
    <template #over-well>
      <OpenerAdvice
        v-if="exercise"
        v-bind="{ deal, exercise, advice, skill }"
        :is-outlined="fade < NO_OUTLINES"
      />
      <ProgressProblem :problem="problem" />
    </template>
  </LessonBoard>
</template>

<style>
.opener .tvue-hint {
  opacity: var(--outline-strength);
}

.opener .words > .tvue-diagram {
  float: right;
  margin: 2px 0 2px 8px;
  zoom: 0.5;
}

.opener .tvue-panel > .tvue-diagram {
  margin-inline: auto;
  zoom: 0.6;

  /* Only on an upright phone does the result hide the text's own picture. */
  @media (min-width: 560px) {
    display: none;
  }
}

/* That line shows the focus, which belongs to the game. */
#app .opener .tvue-diagram .tvue-frame {
  box-shadow: none;
}

@media (min-width: 760px) and (min-height: 520px) and (orientation: landscape) {
  .opener .words > .tvue-diagram {
    float: none;
    margin: 0 0 12px;
    zoom: 1.2;
  }
}
</style>
