import { computed, type Ref } from 'vue'
import { createGameStorage, type GameStorage, type StorageProblem } from '../storage/gameStorage'
import type { Root } from './context'

/**
 * The storage that the props ask for. The first feature to need it makes it, so a game that keeps
 * nothing loads none of this. Each problem is reported once.
 */
export function storageOf({
  storage,
  notices,
  page: { sharedStorage },
}: Root): Readonly<Ref<GameStorage>> {
  const reported = sharedStorage?.reported ?? new Set<string>()

  function reportOnce(problem: StorageProblem): void {
    if (!reported.has(problem)) notices.shown.value = problem
    reported.add(problem)
  }

  const { key } = storage
  return (storage.entries ??= computed(() =>
    createGameStorage(key.value, reportOnce, key.value ? sharedStorage : undefined),
  ))
}
