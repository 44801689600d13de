import { expect, it, vi } from 'vitest'
import { createSSRApp, h } from 'vue'
import { renderToString } from 'vue/server-renderer'
import { Tetris } from '../../src'

it('renders on a server: an empty well, the same each time, with no timer or inline style', async () => {
  vi.useFakeTimers()
  const render = () =>
    renderToString(createSSRApp(() => h(Tetris, { autostart: true, size: 'fit' })))
  const html = await render()
  expect(html).toContain('tetris-well')
  expect(html).not.toMatch(/tetris-cube|style=/)
  expect([await render(), vi.getTimerCount()]).toEqual([html, 0])
})
