import { createWebHashHistory, type RouterHistory } from 'vue-router'
import { cleanLink } from '../../game/save/cleanLink'

/** A run of escaped non-ASCII bytes, which may not be UTF-8, or a `%` that starts no escape. */
const SUSPECT_ESCAPES = /(?:%[89a-f][\da-f])+|%(?![\da-f]{2})/gi
/** These pages clean their own data, which may be a whole pasted message. */
const CLEANS_ITSELF = /^#\/(practice|replay|review|challenge|match)\//

function escapeIfMalformed(text: string): string {
  try {
    decodeURIComponent(text)
    return text
  } catch {
    return text.replaceAll('%', '%25')
  }
}

/** Mends a link that was escaped on its way, as in `#%2Freplay%2F…`. */
function mendSharedLink(hash: string): string {
  if (CLEANS_ITSELF.test(hash)) return hash
  const plain = cleanLink(hash).trimEnd()
  return /^#\/[\w?]/.test(plain) ? encodeURI(plain) : hash
}

function normalizeHash(given: string): string {
  const hash = mendSharedLink(given)
  // A hash that names no page, such as `#top` or `#//`, opens Play.
  if (!hash.startsWith('#/') || hash.startsWith('#//')) return '#/'
  // The router warns about any percent sign that it cannot decode.
  const path = hash.slice(1).replace(SUSPECT_ESCAPES, escapeIfMalformed)
  // It decodes whatever follows a second `#` twice, which would undo a `%25` there.
  return `#${path.replace(/#(?=.*%25)/g, '%23')}`
}

function normalizeAddress(): void {
  const hash = normalizeHash(location.hash)
  if (hash !== location.hash) history.replaceState(history.state, '', hash)
}

/**
 * Hash history, which works under any sub-path and never sends a save to a server. Each address
 * from outside is normalized before the router reads it.
 */
export function createSiteHistory(): RouterHistory {
  normalizeAddress()
  // Added before the router's own listener, so that it runs first.
  window.addEventListener('popstate', normalizeAddress)
  return createWebHashHistory()
}
