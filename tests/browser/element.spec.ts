import { expect, test, type } from './fixtures'
import { openPage } from './host'

const SCRIPT = '<script type="module" src="/lib/element/element.js"></script>'

test('<tetris-game> plays from one script tag, under a strict policy', async ({ page }) => {
  await openPage(
    page,
    `${SCRIPT}<tetris-game columns="8" gravity="false" shapes='["I"]' renderer="canvas" autofocus></tetris-game>`,
    { 'content-security-policy': "default-src 'self'; img-src data:" },
  )
  await expect(page.locator('.tetris-well canvas')).toHaveJSProperty('clientWidth', 160)
  await page.evaluate(() =>
    document.addEventListener('line-clear', ({ detail }) => (window.cleared = detail)),
  )
  await type(page, 'Enter j j Space l l Space')
  expect(await page.evaluate(() => window.cleared)).toEqual({ lines: 1, rows: [19] })
})

test('it has properties and methods, and --tetris-* reaches inside', async ({ page }) => {
  await openPage(
    page,
    `<tetris-game style="--tetris-yellow: rgb(1, 2, 3)"></tetris-game>
    <script>document.querySelector('tetris-game').shapes = ['O']</script>${SCRIPT}`,
  )
  const state = await page.locator('tetris-game').evaluate((game) => {
    game.rows = 8
    game.start()
    game.tap('hardDrop')
    document.body.prepend(game)
    return { ...game.state }
  })
  expect([state.matrix.length, state.pieces, state.shape]).toEqual([8, 1, 'O'])
  await expect(page.locator('.tetris-settled .tetris-cube').first()).toHaveCSS(
    'background-color',
    'rgb(1, 2, 3)',
  )
})

test('a bad attribute warns by name, and removing the element ends its game', async ({
  page,
  problems,
}) => {
  await openPage(page, `${SCRIPT}<tetris-game handling="{oops" autostart></tetris-game>`)
  await expect(page.locator('.tetris')).toHaveAttribute('data-status', 'playing')
  expect(problems.splice(0)).toEqual([expect.stringContaining('Invalid handling')])
  const left = await page.locator('tetris-game').evaluate(async (game) => {
    game.remove()
    await null
    return game.shadowRoot.childElementCount
  })
  expect(left).toBe(0)
})
