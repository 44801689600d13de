import { computedAsync, useEventListener } from '@vueuse/core'
import { computed, shallowRef, type Ref } from 'vue'
import { MODES } from '../../game/rules/modes'
import { injectGame } from '../../root/context'
import { hasDatabase, transact } from '../../storage/database'
import { GAMES_DATABASE } from '../../storage/unfinishedGames'
import { readRecordGroups } from '../daily/results'
import { useSiteStorage } from '../siteStorage'
import { formatTime, number } from '../texts'

/** The player's best score or time in games like the one on screen. */
export function useBest(): Readonly<Ref<string | undefined>> {
  const { store } = injectGame()
  // If the database cannot be read, the game says so.
  const storage = { ...useSiteStorage(), onUnreadable() {} }
  // Another tab may have set a record meanwhile.
  const returns = shallowRef(0)
  useEventListener(window, 'focus', () => returns.value++)
  const found = computedAsync(
    async () => {
      void returns.value
      const { options } = store
      // A newcomer has no database yet, and need not fetch the history's code.
      const exists = await transact(storage, GAMES_DATABASE, 'read', () => Promise.resolve(true))
      if (!exists && hasDatabase(storage)) return undefined
      const { readBestGame } = await import('../../storage/history/bestReplay')
      return { options, game: await readBestGame(storage, options, readRecordGroups(storage)) }
    },
    undefined,
    { onError() {} },
  )
  return computed(() => {
    const { options, game } = found.value ?? {}
    if (!game || options !== store.options) return undefined
    return MODES[game.kind.mode].best === 'time' ? formatTime(game.time, 2) : number(game.score)
  })
}
