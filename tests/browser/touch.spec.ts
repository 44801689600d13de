import { expect, look, test } from './fixtures'
import { openHost, overflowOf, stateOf } from './host'

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } })

/** Real touches, with times of their own, so that a slow machine cannot turn a flick into a drag. */
async function fingers(page) {
  const cdp = await page.context().newCDPSession(page)
  const send = (type, touchPoints, at = Date.now()) =>
    cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: at / 1000 })
  async function stroke({ x, y }, right, down, duration) {
    const start = Date.now()
    await send('touchStart', [{ x, y }], start)
    for (const part of right || down ? [0.25, 0.5, 0.75, 1] : []) {
      await send(
        'touchMove',
        [{ x: x + right * part, y: y + down * part }],
        start + duration * part,
      )
    }
    await send('touchEnd', [], start + duration)
  }
  return { send, stroke }
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox()
  return { x: x + width / 2, y: y + height / 2 }
}

async function playing(page) {
  await openHost(
    page,
    `<Tetris ref="game" :gravity="false" :shapes="['T']" /><div style="height: 3000px" />`,
  )
  await expect(page.locator('.tetris-touch')).toBeAttached()
  await page.getByRole('button', { name: 'Play', exact: true }).tap()
  return { ...(await fingers(page)), middle: await centreOf(page.locator('.tetris-well')) }
}

test('a finger moves, turns, holds and drops, and the page stays still', async ({ page }) => {
  const { stroke, middle } = await playing(page)
  await stroke(middle, 0, -90, 60)
  await stroke(middle, -65, 12, 400)
  await stroke(middle, 0, 0, 40)
  await stroke(middle, 30, 85, 700)
  await expect
    .poll(() => stateOf(page))
    .toMatchObject({ hold: 'T', rotation: 1, score: 4, pieces: 0 })
  expect((await stateOf(page)).cubeList[1]).toMatchObject({ left: 20, top: 80 })
  await stroke(middle, 0, 110, 60)
  await expect.poll(() => stateOf(page)).toMatchObject({ pieces: 1 })

  for (let taps = 0; taps < 4; taps++) await stroke(middle, 0, 0, 20)
  expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1])
})

test('a gesture ends with its piece', async ({ page }) => {
  const { send, middle } = await playing(page)
  await send('touchStart', [middle])
  await page.evaluate(() => window.refs.game.tap('hardDrop'))
  await send('touchMove', [{ x: middle.x + 70, y: middle.y }])
  await send('touchEnd', [])
  expect((await stateOf(page)).cubeList[1].left).toBe(80)
})

test('buttons repeat, and work under two thumbs', async ({ page }) => {
  const { send } = await playing(page)
  const left = { ...(await centreOf(page.getByRole('button', { name: 'Move left' }))), id: 1 }
  const turn = { ...(await centreOf(page.getByRole('button', { name: 'Turn right' }))), id: 2 }
  await send('touchStart', [left])
  await send('touchStart', [left, turn])
  await expect.poll(async () => (await stateOf(page)).cubeList[1].left).toBe(0)
  await send('touchEnd', [])
  await page.getByRole('button', { name: 'Hard drop' }).tap()
  await page.waitForTimeout(250)
  const { allList, cubeList } = await stateOf(page)
  expect([allList.map((cube) => cube.left), cubeList[1].left]).toEqual([[0, 0, 0, 20], 80])
})

test('outside play the page scrolls as usual', async ({ page }) => {
  await openHost(page, '<Tetris /><div style="height: 3000px" />')
  const { stroke } = await fingers(page)
  await stroke({ x: 100, y: 440 }, 0, -200, 300)
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50)
})

for (const [width, height] of [
  [320, 568],
  [390, 844],
  [844, 390],
]) {
  test(`the site fits ${width}×${height}, with buttons of 44px`, async ({ page }) => {
    await page.setViewportSize({ width, height })
    await page.goto('./')
    await page.getByRole('button', { name: 'Play', exact: true }).tap()
    await expect(page.getByRole('button', { name: 'Hard drop' })).toBeVisible()
    expect((await look(page)).state.status).toBe('playing')
    expect(await overflowOf(page, '#app')).toEqual([])
    const sides = await page
      .locator('.tetris button:visible')
      .evaluateAll((all) => all.flatMap((each) => [each.offsetWidth, each.offsetHeight]))
    expect(Math.min(...sides)).toBeGreaterThanOrEqual(44)
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height)
  })
}

test('a tap in the instant after the game ends does not dismiss the result', async ({ page }) => {
  await openHost(page, '<Tetris ref="game" />')
  // Time is held at the end's first instant, so that the test does not race it.
  await page.addStyleTag({ content: '.tetris-overlay { animation-play-state: paused !important }' })
  await page.evaluate(() => {
    const { start, tap, state } = window.refs.game
    for (start(); state.status !== 'over';) tap('hardDrop')
  })
  await expect(page.getByText('New best')).toBeVisible()
  const again = await centreOf(page.getByRole('button', { name: 'Play again' }))
  await page.touchscreen.tap(again.x, again.y)
  expect((await stateOf(page)).status).toBe('over')

  await page.locator('.tetris-overlay').evaluate((overlay) => overlay.getAnimations()[0].finish())
  await page.getByRole('button', { name: 'Play again' }).tap()
  expect((await stateOf(page)).status).toBe('playing')
})
