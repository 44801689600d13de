import { chromiumOptions } from '../../scripts/browsers.js'
import { expect, expectDrawnAsStored, settle, test, type } from './fixtures'

/** Plain colours, so that a pixel says what drew it: green the well, red a line, blue a square. */
const PLAIN = `
  .tetris { --tetris-grid: #f00; --tetris-well: #0f0 }
  .tetris-well .tetris-cube { background: #00f !important }
  .tetris-ghost, .tetris-effects, .tetris-overlay { visibility: hidden }`

/** Where grid lines and squares begin in a screenshot, in device pixels. */
async function edgesIn(png) {
  const bitmap = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob())
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d')
  canvas.drawImage(bitmap, 0, 0)
  const { data, width, height } = canvas.getImageData(0, 0, bitmap.width, bitmap.height)
  const color = (x, y) => data.slice((y * width + x) * 4, (y * width + x) * 4 + 3).join()
  const edges = { '255,0,0': [new Set(), new Set()], '0,0,255': [new Set(), new Set()] }
  for (let y = 1; y < height; y++) {
    for (let x = 1; x < width; x++) {
      const found = edges[color(x, y)]
      if (found && color(x - 1, y) === '0,255,0') found[0].add(x)
      if (found && color(x, y - 1) === '0,255,0') found[1].add(y)
    }
  }
  return Object.values(edges).map((axes) => axes.map((places) => [...places]))
}

for (const density of [1, 1.25, 1.5, 2.625]) {
  test(`every square starts on a grid line at density ${density}`, async ({
    playwright,
    baseURL,
  }) => {
    // A real density: an emulated one is laid out in CSS pixels and then stretched.
    const options = chromiumOptions()
    options.args.push(`--force-device-scale-factor=${density}`, '--window-size=1001,833')
    const browser = await playwright.chromium.launch(options)
    const page = await browser.newPage({ viewport: null })
    await page.addInitScript(() => (Math.random = () => 0.5))
    await page.goto(baseURL)
    await page.addStyleTag({ content: PLAIN })
    await type(page, 'Enter j j Space l l l Space k k k k Escape')

    for (const height of [701, 523, 347]) {
      await page.addStyleTag({ content: `#app { height: ${height}px; margin-left: 0.3px }` })
      await settle(page)
      await expectDrawnAsStored(page)
      await expect(page.locator('.tetris-well .tetris-cube').first()).toHaveCSS('width', '20px')

      const [grid, squares] = await page.evaluate(
        edgesIn,
        (await page.screenshot()).toString('base64'),
      )
      for (const axis of [0, 1]) {
        expect(squares[axis].length).toBeGreaterThan(1)
        expect(grid[axis]).toEqual(expect.arrayContaining(squares[axis]))
      }
    }
    await browser.close()
  })
}
