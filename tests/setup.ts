import { afterEach, beforeEach, expect, vi } from 'vitest'
import { warnings } from './support/warnings'

beforeEach(() => {
  for (const level of ['warn', 'error'] as const) {
    vi.spyOn(console, level).mockImplementation((...parts) => warnings.push(parts.join(' ')))
  }
})

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
  vi.unstubAllGlobals()
  expect(warnings.splice(0), 'unexpected warnings').toEqual([])
})
