import { vi } from 'vitest'

/** Puts a `localStorage` in place that holds `room` characters, and returns what is in it. */
export function stubStorage(entries = {}, room = Infinity) {
  const items = new Map(Object.entries(entries))
  const limit = { room }
  vi.stubGlobal('localStorage', {
    get length() {
      return items.size
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      const size = [...new Map([...items, [key, text]])].flat().join('').length
      if (size > limit.room) throw new DOMException('Full', 'QuotaExceededError')
      items.set(key, text)
    },
  })
  return {
    items,
    named: (type) => [...items.keys()].filter((key) => key.startsWith(`tetris:${type}`)).sort(),
    fill: (spare = 0) => (limit.room = [...items].flat().join('').length + spare),
  }
}
