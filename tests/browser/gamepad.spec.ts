import { expect, settle, test } from './fixtures'
import { openHost, stateOf } from './host'
import { BUTTON, simulatePads } from './pad'

const { a, b, x, lb, start, up, down, left, right } = BUTTON
const GAME = `<Tetris ref="game" :gravity="false" :shapes="['T']" :handling="{ das: 2000 }" autofocus />`

async function withPad(page, template = GAME) {
  const pad = await simulatePads(page)
  await openHost(page, template)
  await pad.plugIn()
  return pad
}

test('a pad plays only the focused game, and pulling it out pauses', async ({ page }) => {
  const pad = await withPad(page, `${GAME}<Tetris ref="other" autostart />`)
  await pad.tap([start, lb, left, b, up, right])
  const state = await stateOf(page)
  expect([state.hold, state.allList.map((cube) => cube.left), state.cubeList[1].left]).toEqual([
    'T',
    [60, 60, 60, 80],
    100,
  ])

  await pad.pullOut()
  expect((await stateOf(page)).status).toBe('paused')
  expect(await stateOf(page, 'other')).toMatchObject({ status: 'playing', pieces: 0 })
  await settle(page)
  const polls = await page.evaluate(() => window.polls)
  await settle(page)
  expect(await page.evaluate(() => window.polls)).toBe(polls)
})

test('drift moves nothing, the stick does, and no diagonal drops', async ({ page }) => {
  const pad = await withPad(page)
  await pad.tap([a])
  await pad.set(0, { axes: [0.3, 0.3] })
  expect((await stateOf(page)).cubeList[1]).toMatchObject({ left: 80, top: 0 })
  await pad.set(0, { axes: [-0.9, 0.2] })
  await pad.set(0, { axes: [0, -1] })
  await pad.set(0, { down: [up, left] })
  await pad.set(0, { down: [up] })
  expect(await stateOf(page)).toMatchObject({ pieces: 0, cubeList: [{ left: 20 }, {}, {}, {}] })
})

test('a pad works the menus, and can be remapped', async ({ page }) => {
  const pad = await withPad(page)
  await pad.tap([down, down, a])
  await expect(page.getByRole('button', { name: 'Keys' })).toBeFocused()
  await pad.tap([...Array(7).fill(down), a, down, down, a])
  await expect(page.getByText('Press a button for Move left')).toBeVisible()
  await pad.tap([x, b, start, x])
  expect((await stateOf(page)).cubeList[1].left).toBe(60)
})
