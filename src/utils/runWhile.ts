import { computed, effectScope, watch } from 'vue'
import { untracked } from './lifetime'

/**
 * Calls a composable when `condition` becomes true, and disposes of it when it becomes false. A
 * server disposes of it before rendering, so served markup must not depend on it.
 */
export function runWhile(condition: () => unknown, composable: () => void): void {
  watch(
    // Vue 3.6 cleans up whenever a getter runs again, even if its value is the same.
    computed(() => Boolean(condition())),
    (isTrue, _, onCleanup) => {
      if (!isTrue) return
      const scope = effectScope(true)
      untracked(() => scope.run(composable))
      onCleanup(() => scope.stop())
    },
    { immediate: true },
  )
}
