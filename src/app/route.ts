import { useEventListener } from '@vueuse/core'
import { computed, shallowRef, type ComputedRef } from 'vue'

export interface Route {
  readonly page: string
  /** What follows the page's name, such as a save. */
  readonly rest: string
}

/** `#/page/rest`. A fragment works under any sub-path, and is never sent to a server. */
export function useRoute(): ComputedRef<Route> {
  const hash = shallowRef(location.hash)
  useEventListener(window, 'hashchange', () => (hash.value = location.hash))
  return computed(() => {
    const [, page = '', rest = ''] = /^#\/([^/]*)\/?(.*)$/.exec(hash.value) ?? []
    // A link that was wrapped over lines comes with its breaks escaped.
    return { page, rest: rest.replace(/%(20|0A|0D|09)/gi, ' ') }
  })
}

export function linkTo(page: string, rest: string): string {
  return new URL(`#/${page}/${rest}`, location.href).href
}

export const replayLink = (save: string): string => linkTo('replay', save)
