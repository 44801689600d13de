import { expect, expectDrawnAsStored, test, type } from './fixtures'
import { openHost, overflowOf, setData } from './host'

const wellWidth = async (page) => (await page.locator('.tetris-well').boundingBox()).width

for (const props of [
  '',
  'size="32"',
  'size="fit"',
  'size="fit" columns="40" rows="60"',
  'rules="arcade" columns="4" rows="4"',
]) {
  test(`<Tetris ${props}> stays inside its container as that is resized`, async ({ page }) => {
    await openHost(page, `<div id="box" :style="style"><Tetris ${props} autostart /></div>`, {
      data: { style: '' },
    })
    for (const style of [
      'width: 240px',
      'width: 900px; height: 420px',
      'width: 330px; height: 600px',
      'width: 700px',
    ]) {
      await setData(page, { style })
      expect(await overflowOf(page, '#box'), style).toEqual([])
      await expectDrawnAsStored(page)
    }
  })
}

test('it takes its size, shrinks, and grows back', async ({ page }) => {
  await openHost(page, '<div :style="{ width }"><Tetris size="24" /></div>', {
    data: { width: '900px' },
  })
  expect(await wellWidth(page)).toBe(240)
  await setData(page, { width: '250px' })
  expect(await wellWidth(page)).toBeLessThan(200)
  await setData(page, { width: '900px' })
  expect(await wellWidth(page)).toBe(240)
})

test('fit fills the height that it is given, or else the window’s', async ({ page }) => {
  await openHost(page, '<div :style="{ height }"><Tetris size="fit" /></div>', {
    data: { height: '1000px' },
  })
  expect(await wellWidth(page)).toBeGreaterThan(400)
  await setData(page, { height: 'auto' })
  const { height } = await page.locator('.tetris').boundingBox()
  expect([height > 600, height <= 720]).toEqual([true, true])
})

for (const style of ['display: flex', 'display: grid; grid-template-columns: 1fr']) {
  test(`it shrinks inside a wrapper in "${style}"`, async ({ page }) => {
    await openHost(page, `<div id="box" style="width: 260px; ${style}"><div><Tetris /></div></div>`)
    expect(await overflowOf(page, '#box')).toEqual([])
    expect(await wellWidth(page)).toBeGreaterThan(150)
  })
}

test('it plays in a container that was hidden, and is right-to-left', async ({ page }) => {
  await openHost(
    page,
    '<div id="box" v-show="shown" dir="rtl" style="width: 300px"><Tetris /></div>',
    { data: { shown: false } },
  )
  await setData(page, { shown: true })
  await page.locator('.tetris').focus()
  await type(page, 'Enter ArrowLeft ArrowLeft Space')
  expect((await expectDrawnAsStored(page)).pieces).toBe(1)
  expect(await overflowOf(page, '#box')).toEqual([])
})
