import { computed, shallowRef, watchPostEffect, type Ref } from 'vue'
import type { ShelfProblem } from '../player/shelf'

export type Notice = ShelfProblem | 'loadFailed'

/** What the game has to tell the player about itself, and the parts that it fetches on demand. */
export interface Notices {
  readonly current: Ref<Notice | undefined>
  /** Says a thing once. */
  report(problem: ShelfProblem): void
  /** Fetches a part. If it does not come, the player is told and the game goes on. */
  fetch<T>(load: () => Promise<T>): Promise<T | undefined>
  /** Fetches a part, in the browser, once `isNeeded` holds. */
  lazy<T>(isNeeded: () => unknown, load: () => Promise<T>): Readonly<Ref<T | undefined>>
  retry(): void
}

export function createNotices(reported = new Set<string>()): Notices {
  const current = shallowRef<Notice>()
  const attempts = shallowRef(1)

  const fetch: Notices['fetch'] = (load) => load().catch(() => void (current.value = 'loadFailed'))

  return {
    current,
    fetch,
    report(problem) {
      if (!reported.has(problem)) current.value = problem
      reported.add(problem)
    },
    lazy<T>(isNeeded: () => unknown, load: () => Promise<T>) {
      const part = shallowRef<T>()
      const needed = computed(() => Boolean(isNeeded()))
      watchPostEffect(() => {
        if (part.value || !needed.value || !attempts.value) return
        void fetch(load).then((loaded) => (part.value ??= loaded))
      })
      return part
    },
    retry() {
      current.value = undefined
      attempts.value++
    },
  }
}
