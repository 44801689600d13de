<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import PlayPage from './pages/PlayPage.vue'
import { useRoute } from './route'
import { t } from './texts'

const PAGES = [
  { name: 'play', path: '', view: PlayPage },
  {
    name: 'practice',
    path: 'practice',
    view: defineAsyncComponent(() => import('./pages/PracticePage.vue')),
  },
  {
    name: 'records',
    path: 'records',
    view: defineAsyncComponent(() => import('./pages/RecordsPage.vue')),
  },
  {
    name: 'embed',
    path: 'embed',
    view: defineAsyncComponent(() => import('./pages/EmbedPage.vue')),
  },
] as const

const REPLAY = {
  name: 'replay',
  path: 'replay',
  view: defineAsyncComponent(() => import('./pages/ReplayPage.vue')),
}

const route = useRoute()
const page = computed(
  () => [...PAGES, REPLAY].find(({ path }) => path === route.value.page) ?? PAGES[0],
)
</script>

<template>
  <header class="masthead">
    <h1>{{ t('title') }}</h1>
    <nav :aria-label="t('pages')">
      <a
        v-for="{ name, path } in PAGES"
        :key="name"
        :href="`#/${path}`"
        :aria-current="name === page.name ? 'page' : undefined"
      >
        {{ t(name) }}
      </a>
    </nav>
  </header>
  <component :is="page.view" />
</template>
