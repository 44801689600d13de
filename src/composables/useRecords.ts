import { shallowRef, type Ref } from 'vue'
import type { Standing } from '../player/records'
import type { Shelf } from '../player/shelf'
import type { GameStore } from '../store/gameStore'
import type { Notices } from './notices'

export interface Recorder {
  /** How the game that has just ended stands. */
  readonly standing: Readonly<Ref<Standing | undefined>>
  record(shelf: Shelf, save: string): void
}

/** Records each game that ends, even if the component goes or its props change in the meantime. */
export function useRecords(
  store: GameStore,
  present: Readonly<Ref<Shelf>>,
  notices: Notices,
  onRecorded: Recorder['record'],
): Recorder {
  const standing = shallowRef<Standing>()

  function record(shelf: Shelf, save: string): void {
    async function attempt(): Promise<void> {
      const records = await notices.fetch(() => import('../player/records'), attempt)
      if (!records) return
      const result = await records.recordGame(shelf, save)
      if (store.source?.save() === save) standing.value = result
      onRecorded(shelf, save)
    }
    void attempt()
  }

  store.events.listen(
    'gameOver',
    ({ save }) => store.role === 'play' && record(present.value, save),
  )
  store.events.listen('status', ({ status }) => {
    if (status !== 'over' && store.role === 'play') standing.value = undefined
  })
  return { standing, record }
}
