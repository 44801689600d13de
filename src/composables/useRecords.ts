import { shallowRef, watch, type Ref } from 'vue'
import type { Standing } from '../player/records'
import type { Shelf } from '../player/shelf'
import type { GameStore } from '../store/gameStore'
import type { Notices } from './notices'

export interface Recorder {
  /** How the game that has just ended stands. */
  readonly standing: Readonly<Ref<Standing | undefined>>
  record(save: string): void
}

/** Records each game that ends. `onRecorded` is called if that game is still on show by then. */
export function useRecords(
  store: GameStore,
  shelf: Readonly<Ref<Shelf>>,
  notices: Notices,
  onRecorded: () => void,
): Recorder {
  const standing = shallowRef<Standing>()
  const waiting = shallowRef<readonly string[]>([])
  const records = notices.lazy(
    () => waiting.value.length,
    () => import('../player/records'),
  )
  const record = (save: string): void => void (waiting.value = [...waiting.value, save])

  store.events.listen('gameOver', ({ save }) => store.role === 'play' && record(save))
  store.events.listen('status', ({ status }) => {
    if (status !== 'over' && store.role === 'play') standing.value = undefined
  })

  watch([records, waiting], async ([loaded, saves]) => {
    if (!loaded || saves.length === 0) return
    waiting.value = []
    for (const save of saves) {
      const result = await loaded.recordGame(shelf.value, save)
      if (store.source?.save() !== save) continue
      standing.value = result
      onRecorded()
    }
  })
  return { standing, record }
}
