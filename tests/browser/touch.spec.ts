import { centreOf, fingers } from './fingers'
import { expect, test } from './fixtures'
import { openHost, stateOf } from './host'
import { button } from './site'

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } })

async function playing(page, props = '') {
  await openHost(
    page,
    `<Tetris ref="game" :gravity="false" :shapes="['T']" ${props} /><div style="height: 3000px" />`,
  )
  await expect(page.locator('.tvue-touch')).toBeAttached()
  await tapWhenStill(page, 'Play')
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

test('the first tap after a flick presses its button', async ({ page }) => {
  const { stroke, middle } = await playing(page)
  const pause = await centreOf(button(page, 'Pause'))
  await stroke(middle, 0, 150, 60)
  await expect.poll(() => stateOf(page)).toMatchObject({ pieces: 1 })
  await stroke(pause, 0, 0, 40)
  await expect.poll(() => stateOf(page)).toMatchObject({ status: 'paused' })
})

test('so does the first tap after a flick on the target of useTetris', async ({ page }) => {
  await openHost(
    page,
    '<div id="well" style="height: 500px" /><button @click="taps++">Own</button>',
    { data: { taps: 0 } },
  )
  await page.evaluate(() => {
    const options = { target: window.well, touch: true, gravity: false, autostart: true }
    window.game = window.Vue.effectScope().run(() => window.library.useTetris(options))
  })
  await expect(page.locator('#well')).toHaveCSS('touch-action', 'none')
  const { stroke } = await fingers(page)
  const own = await centreOf(button(page, 'Own'))
  await stroke(await centreOf(page.locator('#well')), 0, 150, 60)
  await expect.poll(() => page.evaluate(() => window.game.state.pieces)).toBe(1)
  await stroke(own, 0, 0, 40)
  await expect.poll(() => page.evaluate(() => window.data.taps)).toBe(1)
})

test('a box of the site’s own scrolls during play', async ({ page }) => {
  const box =
    '<div id="box" style="height: 40px; overflow: auto"><p style="height: 400px">A</p></div>'
  await openHost(page, `<Tetris ref="game"><template #stats>${box}</template></Tetris>`)
  await expect(page.locator('.tvue-touch')).toBeAttached()
  await tapWhenStill(page, 'Play')
  const { stroke } = await fingers(page)
  await stroke(await centreOf(page.locator('#box')), 0, -100, 400)
  await expect.poll(() => page.evaluate(() => window.box.scrollTop)).toBeGreaterThan(40)
})

test('a drag follows the squares of a game that its page has scaled', async ({ page }) => {
  const { stroke, middle } = await playing(page, 'style="transform: scale(0.6)"')
  const { width } = await page.locator('.tetris-well').boundingBox()
  await stroke(middle, -0.32 * width, 0, 400)
  await expect.poll(async () => (await stateOf(page)).cubeList[1].left).toBe(20)
})

test('a gesture ends with its piece', async ({ page }) => {
  const { send, middle } = await playing(page)
  await send('touchStart', [middle])
  await page.evaluate(() => window.refs.game.tap('hardDrop'))
  await send('touchMove', [{ x: middle.x + 70, y: middle.y }])
  await send('touchEnd', [])
  expect((await stateOf(page)).cubeList[1].left).toBe(80)
})

test('with no hard drop, a flick brings one piece down and locks it', async ({ page }) => {
  await openHost(page, `<Tetris ref="game" rules="nes" gesture-help :shapes="['T']" />`)
  await expect(page.locator('.tvue-touch')).toBeAttached()
  await button(page, 'Play').tap()
  await expect(page.getByText('Flick down to drop')).toBeVisible()
  const { stroke } = await fingers(page)
  await stroke(await centreOf(page.locator('.tetris-well')), 0, 110, 60)
  await expect.poll(() => stateOf(page)).toMatchObject({ pieces: 1, shape: 'T' })
  await page.waitForTimeout(800)
  expect((await stateOf(page)).pieces).toBe(1)
})

for (const rules of ["'nes'", '{ lives: 3 }']) {
  test(`the stats of the rules ${rules} fit a small phone`, async ({ page }) => {
    await page.setViewportSize({ width: 340, height: 568 })
    await playing(page, `:rules="${rules}"`)
    await page.evaluate(() => window.refs.game.edit({ score: 999_999 }))
    const cut = (parts) =>
      parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.textContent)
    await expect.poll(() => page.locator('.tvue-stat > *').evaluateAll(cut)).toEqual([])
  })
}

test('a drag that begins between pieces moves the next one', async ({ page }) => {
  const { send, middle } = await playing(page, ':rules="{ entryDelay: 1500 }"')
  await page.evaluate(() => window.refs.game.tap('hardDrop'))
  await send('touchStart', [middle])
  await expect.poll(() => stateOf(page)).toMatchObject({ shape: 'T' })
  await send('touchMove', [{ x: middle.x - 150, y: middle.y }])
  await expect.poll(async () => (await stateOf(page)).cubeList[1].left).toBe(20)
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

test('a tap in the instant after the game ends does not dismiss the result', async ({ page }) => {
  await openHost(page, '<Tetris ref="game" />')
  // Time is held at the end's first instant, so that the test does not race it.
  await page.addStyleTag({ content: '.tvue-overlay { animation-play-state: paused !important }' })
  await page.evaluate(() => {
    const { start, tap, state } = window.refs.game
    for (start(); state.status !== 'over';) tap('hardDrop')
  })
  await expect(page.getByText('Your first record').first()).toBeVisible()
  const again = await centreOf(page.getByRole('button', { name: 'Play again' }))
  await page.touchscreen.tap(again.x, again.y)
  expect((await stateOf(page)).status).toBe('over')

  await page.locator('.tvue-overlay').evaluate((overlay) => overlay.getAnimations()[0].finish())
  await page.getByRole('button', { name: 'Play again' }).tap()
  expect((await stateOf(page)).status).toBe('playing')
})

const NO_DELAY = ':handling="{ das: 0, arr: 0, softDrop: Infinity }"'
const placeOf = async (page) => (await stateOf(page)).cubeList[1]

/** Playwright scrolls the page when it retries a tap on a button that is still sliding in. */
async function tapWhenStill(page, name) {
  await button(page, name).waitFor()
  await page.waitForFunction(() =>
    document.getAnimations().every((animation) => animation.playState !== 'running'),
  )
  await button(page, name).tap()
}

/** Opens a group of settings from play, lets `change` use it, and resumes. */
async function inSettings(page, group, change) {
  for (const name of ['Pause', 'Settings', group]) await tapWhenStill(page, name)
  await change()
  for (const name of ['Done', 'Resume']) await tapWhenStill(page, name)
  // A touch sooner than this, so near the last, could be the second of a double tap.
  await page.waitForTimeout(400)
  expect(await page.evaluate(() => scrollY)).toBe(0)
}

test('a drag of one square is one step, whatever the handling', async ({ page }) => {
  const { stroke, middle } = await playing(page, NO_DELAY)
  const { left, top } = await placeOf(page)
  for (let drags = 0; drags < 3; drags++) await stroke(middle, 26, 0, 400)
  await stroke(middle, 0, 26, 400)
  await expect.poll(() => placeOf(page)).toMatchObject({ left: left + 60, top: top + 20 })
})

test('a screen reader’s press of a button is one step', async ({ page }) => {
  await playing(page, NO_DELAY)
  const { left } = await placeOf(page)
  for (const types of [['pointerdown', 'pointerup', 'click'], ['click']]) {
    await button(page, 'Move right').evaluate((target, names) => {
      for (const name of names) target.dispatchEvent(new PointerEvent(name, { bubbles: true }))
    }, types)
  }
  expect((await placeOf(page)).left).toBe(left + 40)
})

test('the touch settings change the drag, the tap and the buttons', async ({ page }) => {
  const { stroke, middle } = await playing(page)
  const { left } = await placeOf(page)
  await inSettings(page, 'Touch', async () => {
    await page.getByRole('slider', { name: 'Drag sensitivity' }).fill('2')
    await page.getByRole('combobox', { name: 'A tap turns' }).selectOption('bySide')
    await page.getByRole('checkbox', { name: 'Left-handed' }).check()
  })
  await stroke(middle, 44, 0, 400)
  await expect.poll(() => placeOf(page)).toMatchObject({ left: left + 80 })
  await stroke({ ...middle, x: 60 }, 0, 0, 40)
  await expect.poll(() => stateOf(page)).toMatchObject({ rotation: 3 })
  await stroke({ ...middle, x: 300 }, 0, 0, 40)
  await expect.poll(() => stateOf(page)).toMatchObject({ rotation: 0 })
  const move = await centreOf(button(page, 'Move left'))
  expect(move.x).toBeGreaterThan((await centreOf(button(page, 'Hard drop'))).x)
})

test('a site that offers only the look still offers the buttons', async ({ page }) => {
  await playing(page, `:settings="['look']"`)
  await inSettings(page, 'Look', () =>
    page.getByRole('checkbox', { name: 'Touch buttons' }).uncheck(),
  )
  await expect(button(page, 'Hard drop')).toBeHidden()
})

test('the handling trial takes gestures and buttons', async ({ page }) => {
  const { stroke } = await playing(page)
  await inSettings(page, 'Handling', async () => {
    const trial = page.locator('.tvue-trial')
    const x = async () => (await trial.locator('.tetris-cube').first().boundingBox()).x
    await button(page, 'Move left').scrollIntoViewIfNeeded()
    const before = await x()
    await stroke(await centreOf(trial), 45, 0, 400)
    await expect.poll(x).toBe(before + 40)
    await stroke(await centreOf(button(page, 'Move left')), 0, 0, 20)
    await expect.poll(x).toBeLessThan(before + 40)
  })
})

for (const isAsked of [false, true]) {
  test(`vibration and the gestures’ list are ${isAsked ? 'on when' : 'off unless'} asked for`, async ({
    page,
  }) => {
    await page.addInitScript(() => {
      window.vibrations = 0
      navigator.vibrate = () => Boolean(++window.vibrations)
    })
    const { stroke, middle } = await playing(page, isAsked ? 'vibration gesture-help' : '')
    await expect(page.getByText('Drag to move')).toHaveCount(Number(isAsked))
    await stroke(middle, 0, 110, 60)
    await expect.poll(() => page.evaluate(() => window.vibrations)).toBe(Number(isAsked))
    expect((await stateOf(page)).pieces).toBe(1)
  })
}
