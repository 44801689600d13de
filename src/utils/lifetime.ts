/**
 * Set-up and clean-up that follow the active effect scope, whoever owns it: a component, a site's
 * Pinia store or a bare `effectScope()`. Lifecycle hooks would follow the component instead.
 */
import {
  getCurrentInstance,
  onMounted,
  onScopeDispose,
  onUnmounted,
  shallowRef,
  watch,
  watchEffect,
} from 'vue'

/** Runs `run` so that the effect around it does not come to depend on what `run` reads. */
export function untracked(run: () => void): void {
  watchEffect(run).stop()
}

/** Runs once: in a component's setup at mount, so never on a server, and elsewhere after the pending render. */
export function onScopeReady(run: () => void): void {
  const isReady = shallowRef(false)
  const setReady = (): unknown => (isReady.value = true)
  const isInSetup = getCurrentInstance()?.isMounted === false
  watch(isReady, () => run(), { flush: isInSetup ? 'sync' : 'post' })
  if (!isInSetup) return void setReady()
  // A post effect would not wait for an async `setup`. A store can outlive a component that never mounts.
  onMounted(setReady)
  onUnmounted(setReady)
}

/** Runs when the scope is disposed, which for a component happens inside its parent's render. */
export function onScopeEnd(run: () => void): void {
  onScopeDispose(() => untracked(run), true)
}
