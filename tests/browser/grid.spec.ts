import { expect, expectDrawnAsStored, test, type } from './fixtures'

/** Plain colours, so that a pixel says what drew it: red a grid line, blue a square. */
const PLAIN = `
  .tetris { --tetris-grid: #f00; --tetris-well: #fff }
  .tetris-well .tetris-cube { background: #00f !important }
  .tetris-ghost, .tetris-effects { visibility: hidden }`

/** Where grid lines and squares begin in a screenshot of the well, in device pixels. */
async function edgesIn(png) {
  const bitmap = await createImageBitmap(new Blob([new Uint8Array(png)]))
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d')
  canvas.drawImage(bitmap, 0, 0)
  const { data, width, height } = canvas.getImageData(0, 0, bitmap.width, bitmap.height)
  const color = (x, y) => data.slice((y * width + x) * 4, (y * width + x) * 4 + 3).join()
  const edges = { '255,0,0': [new Set(), new Set()], '0,0,255': [new Set(), new Set()] }
  for (let y = 1; y < height; y++) {
    for (let x = 1; x < width; x++) {
      const found = edges[color(x, y)]
      if (found && color(x - 1, y) === '255,255,255') found[0].add(x)
      if (found && color(x, y - 1) === '255,255,255') found[1].add(y)
    }
  }
  return Object.values(edges).map((axes) => axes.map((places) => [...places]))
}

for (const [width, height, deviceScaleFactor] of [
  [1001, 733, 1],
  [1280, 651, 1.25],
  [933, 807, 1.5],
  [391, 701, 2.625],
]) {
  test.describe(`${width}×${height} at density ${deviceScaleFactor}`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor })

    test('every square starts on a grid line', async ({ page }) => {
      await page.goto('./')
      await page.addStyleTag({ content: PLAIN })
      await type(page, 'Enter j j Space l l l Space k k k k')
      await expectDrawnAsStored(page)
      await expect(page.locator('.tetris-cube').first()).toHaveCSS(
        'width',
        /^(20|19\.9\d*|20\.0\d*)px$/,
      )

      const png = await page.locator('.tetris-well').screenshot()
      const [grid, squares] = await page.evaluate(edgesIn, [...png])
      for (const axis of [0, 1]) {
        expect(squares[axis].length).toBeGreaterThan(1)
        expect(grid[axis]).toEqual(expect.arrayContaining(squares[axis]))
      }
    })
  })
}
