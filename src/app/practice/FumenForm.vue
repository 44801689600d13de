<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import type { Position } from '../../core'
import { t } from '../texts'

const text = defineModel<string>({ required: true })
const emit = defineEmits<{ position: [position: Position] }>()

const pages = shallowRef<readonly Position[]>([])
const page = shallowRef(0)
const problem = shallowRef('')

function turnTo(index: number): void {
  const position = pages.value[index]
  if (!position) return
  page.value = index
  emit('position', position)
}

watch(
  text,
  async (pasted) => {
    problem.value = ''
    if (!pasted.trim()) return
    try {
      const { fromFumen } = await import('../../fumen')
      pages.value = fromFumen(pasted)
      turnTo(0)
    } catch (error) {
      problem.value = (error as Error).message
    }
  },
  { immediate: true },
)
</script>

<template>
  <section class="stack">
    <h3>{{ t('fumen') }}</h3>
    <textarea
      v-model="text"
      class="field"
      rows="3"
      :aria-label="t('pasteFumen')"
      :placeholder="t('pasteFumen')"
    />
    <p class="problem" role="alert">{{ problem }}</p>
    <div v-if="pages.length > 1" class="row">
      <button
        type="button"
        class="button"
        :aria-label="t('previousPage')"
        @click="turnTo(page - 1)"
      >
        ←
      </button>
      <span role="status">{{ t('pageOf', { page: page + 1, pages: pages.length }) }}</span>
      <button type="button" class="button" :aria-label="t('nextPage')" @click="turnTo(page + 1)">
        →
      </button>
    </div>
  </section>
</template>
