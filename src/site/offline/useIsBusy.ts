import { useEventListener } from '@vueuse/core'
import type { Router } from 'vue-router'
import type { SharedStorage } from '../../root/page'
import type { BackupState } from '../pageState'

/** A game, a match or a replay that has begun. Its result counts too: the player may be reading it. */
const STARTED_GAME = '.tetris[data-status]:not([data-status="ready"])'

/** Returns a test of whether a reload would now interrupt the player, or lose anything. */
export function useIsBusy(
  router: Router,
  storage: SharedStorage,
  backup: BackupState,
): () => boolean {
  // A page that has been used may hold what no reload brings back, such as an editor's undo steps.
  let isPageUsed = false
  useEventListener(window, ['pointerdown', 'keydown'], () => (isPageUsed = true), {
    capture: true,
    passive: true,
  })
  router.afterEach((to, from) => {
    if (to.name !== from.name) isPageUsed = false
  })

  return () =>
    isPageUsed ||
    storage.memory.size > 0 ||
    Boolean(backup.task ?? document.querySelector(STARTED_GAME))
}
