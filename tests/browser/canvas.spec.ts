import { expect, test, type } from './fixtures'
import { openHost, setData, stateOf } from './host'

/** The canvas's colour at the middle of a cube. */
const colorAt = (page, cube) =>
  page.locator('canvas').evaluate((canvas, { left, top }) => {
    const scale = canvas.width / 200
    const { data } = canvas
      .getContext('2d')
      .getImageData((left + 10) * scale, (top + 50) * scale, 1, 1)
    return data[3] ? `rgb(${data.slice(0, 3).join(', ')})` : 'none'
  }, cube)

test.use({ deviceScaleFactor: 2 })

test('the canvas draws the store’s squares, sharp and in the theme’s colours', async ({
  page,
  problems,
}) => {
  await openHost(
    page,
    `<Tetris ref="game" renderer="canvas" :theme="theme" :style="style" :shapes="['T']" :gravity="false" size="23" autofocus />`,
    { data: { theme: 'paper', style: '' } },
  )
  await expect(page.locator('canvas')).toHaveJSProperty('width', 460)
  await expect(page.locator('.tetris-well .tetris-cube')).toHaveCount(0)
  await type(page, 'Enter j j j Space')
  const { allList, cubeList } = await stateOf(page)

  for (const changes of [{}, { theme: 'night' }, { style: '--tetris-purple: #123456' }]) {
    await setData(page, changes)
    const expected = await page
      .locator('.tetris-preview .tetris-cube')
      .first()
      .evaluate((cube) => getComputedStyle(cube).backgroundColor)
    for (const cube of [...allList, ...cubeList])
      await expect.poll(() => colorAt(page, cube)).toBe(expected)
  }
  expect(await colorAt(page, { left: 180, top: 380 })).toBe('none')
  // Reading pixels back is this test's doing.
  problems.splice(0, Infinity, ...problems.filter((text) => !text.includes('willReadFrequently')))
})
