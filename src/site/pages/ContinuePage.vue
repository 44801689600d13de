<script setup lang="ts">
import { useTimestamp } from '@vueuse/core'
import { useTemplateRef } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import { readRival } from '../../game/challenge/readRival'
import { readCheckedSave } from '../../game/save/format'
import { deleteItem, reopenItem } from '../../storage/items'
import {
  listUnfinishedGames,
  unfinishedGames,
  type UnfinishedGame,
} from '../../storage/unfinishedGames'
import UnfinishedCard from '../continue/UnfinishedCard.vue'
import ConfirmDialog from '../history/ConfirmDialog.vue'
import PagedList from '../history/PagedList.vue'
import StorageNotice from '../history/StorageNotice.vue'
import { useHistory } from '../history/useHistory'
import { historyTexts } from '../locales/en/history'
import { injectPageState } from '../pageState'
import { choiceOf, optionsKeyOfChoice, optionsKeyOfProps } from '../play/gameChoice'
import { readDraft, toGameOptions, writeDraft, type Draft } from '../practice/draft'
import { pathTo } from '../router/links'
import { usePageFocus } from '../router/pageFocus'
import { pageTexts } from '../texts'

const { t } = pageTexts(historyTexts)

const PAGE_SIZE = 12

const router = useRouter()
const pageState = injectPageState()
const history = useHistory(listUnfinishedGames)
const { storage, games, isEmpty, change } = history
const now = useTimestamp({ interval: 30_000 })
const dialog = useTemplateRef('dialog')
const list = useTemplateRef('list')
usePageFocus()

/** A race whose rival cannot be read goes on as a plain game. */
function racePathOf({ rival }: UnfinishedGame): string | undefined {
  try {
    return rival && pathTo('challenge', readRival(rival).text)
  } catch {
    return undefined
  }
}

function practiceBoardOf({ save }: UnfinishedGame): Draft | undefined {
  try {
    const { mode, position } = readCheckedSave(save).options
    return mode === 'zen' && position ? readDraft(save) : undefined
  } catch {
    return undefined
  }
}

/** The game becomes the latest of the page that it opens on, so a reload shows it again. */
async function resume(game: UnfinishedGame): Promise<unknown> {
  const reopen = (optionsKey: string): UnfinishedGame =>
    reopenItem(storage, unfinishedGames, game, { optionsKey, slot: 0, holder: null })

  const racePath = racePathOf(game)
  if (racePath) {
    reopen(game.optionsKey)
    return router.push(racePath)
  }
  const board = practiceBoardOf(game)
  if (board) {
    reopen(optionsKeyOfProps(toGameOptions(board)))
    return router.push({
      path: pathTo('practice', writeDraft(board)),
      state: { practiceView: 'play' },
    })
  }
  const choice = choiceOf(readCheckedSave(game.save))
  pageState.gameToResume = { ...choice, save: reopen(optionsKeyOfChoice(choice)).save }
  return router.push('/')
}

async function deleteGame(game: UnfinishedGame, description: string): Promise<void> {
  if (!(await dialog.value?.ask(t('deleteGameQuestion'), description))) return
  await change(() => deleteItem(storage, unfinishedGames, game))
  list.value?.focus()
}
</script>

<template>
  <main class="page stack">
    <div>
      <h2>{{ t('unfinishedGames') }}</h2>
      <p class="lead">{{ t(isEmpty ? 'noUnfinished' : 'continueAbout') }}</p>
      <StorageNotice :history="history" />
    </div>
    <PagedList v-if="games" v-slot="{ items }" ref="list" :items="games" :page-size="PAGE_SIZE">
      <ul v-if="items.length > 0">
        <UnfinishedCard
          v-for="game in items"
          :key="`${game.id} ${game.save}`"
          :game="game"
          :now="now"
          :is-main="game === games[0]"
          @resume="resume(game)"
          @delete="deleteGame(game, $event)"
        />
      </ul>
      <div v-else class="row">
        <RouterLink class="button primary" to="/">{{ t('goToPlay') }}</RouterLink>
      </div>
    </PagedList>
    <ConfirmDialog ref="dialog" />
  </main>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 320px), 1fr));
  gap: 12px;
  margin: 0;
  padding: 0;
  list-style: none;
}
</style>
