import { readFileSync } from 'node:fs'
import { catchCopies, expect, look, test, type } from './fixtures'

const status = (page, value) =>
  expect(page.locator('.tetris')).toHaveAttribute('data-status', value)

async function playToTheEnd(page) {
  await page.locator('.tetris').focus()
  await type(page, 'Enter')
  await status(page, 'playing')
  for (let piece = 0; piece < 25; piece++) await type(page, 'Space')
  await expect(page.getByText(/first record|your best|better than/)).toBeVisible()
}

test('a reload, a route change and a closed tab lose nothing', async ({ page, context }) => {
  await page.goto('./')
  await type(page, 'Enter j Space c l l Space')
  const { allList, hold, queue, score } = (await look(page)).state
  const kept = { status: 'paused', allList, hold, queue, score }

  await page.reload()
  await status(page, 'paused')
  expect((await look(page)).state).toMatchObject(kept)

  await page.getByRole('link', { name: 'Records' }).click()
  await page.getByRole('link', { name: 'Play' }).click()
  expect((await look(page)).state).toMatchObject(kept)

  await page.close()
  const next = await context.newPage()
  await next.goto('./')
  await status(next, 'paused')
  expect((await look(next)).state).toMatchObject(kept)
})

test('two tabs resume a game once, and keep both their records', async ({ page, context }) => {
  await page.goto('./')
  await type(page, 'Enter j Space Escape')
  const other = await context.newPage()
  await other.goto('./')
  await other.waitForTimeout(600)
  await status(other, 'ready')

  await playToTheEnd(other)
  await playToTheEnd(page)
  await other.goto('./#/records')
  await expect(other.getByRole('link', { name: 'Watch' })).toHaveCount(2)
  await expect(other.locator('figure circle')).toHaveCount(2)
})

test(
  'a replay’s link and file open in a fresh profile',
  { tag: '@chromium' },
  async ({ page, context, browser }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write'])
    await page.goto('./')
    await playToTheEnd(page)
    const { allList } = (await look(page)).state
    await page.getByRole('button', { name: 'Copy link' }).click()
    const link = await page.evaluate(() => navigator.clipboard.readText())
    const saving = page.waitForEvent('download')
    await page.getByRole('button', { name: 'Save file' }).click()
    const file = readFileSync(await (await saving).path(), 'utf8')

    const fresh = await browser.newPage()
    await fresh.goto(link)
    await status(fresh, 'over')
    expect((await look(fresh)).state.allList).toEqual(allList)
    expect(await fresh.evaluate(() => localStorage.length)).toBe(0)

    await fresh.goto(link.slice(0, -9))
    await expect(fresh.getByText('cut short')).toBeVisible()
    const buffer = Buffer.from(`\ufeff${file}\r\n`, 'utf16le')
    await fresh
      .getByLabel('Open a file')
      .setInputFiles({ name: 'replay.txt', mimeType: 'text/plain', buffer })
    await expect(fresh).toHaveURL(link)
    await fresh.close()
  },
)

test(
  'records go through an exported file, and their text stays text',
  { tag: '@chromium' },
  async ({ page }) => {
    await page.goto('./')
    await playToTheEnd(page)
    await page.getByRole('link', { name: 'Records' }).click()
    const saving = page.waitForEvent('download')
    await page.getByRole('button', { name: 'Export all' }).click()
    const backup = JSON.parse(readFileSync(await (await saving).path(), 'utf8'))
    Object.values(backup.entries)[0].kind.shapes = [
      { name: '<img src=x>', rows: ['X'], color: 'red' },
    ]

    await page.evaluate(() => localStorage.clear())
    await page.reload()
    const buffer = Buffer.from(JSON.stringify(backup))
    await page
      .getByLabel('Import')
      .setInputFiles({ name: 'backup.json', mimeType: 'text/plain', buffer })
    await expect(page.getByRole('heading', { name: 'shapes <img src=x>' })).toBeVisible()
  },
)

test('with storage denied, the site plays and says so', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError')
      },
    })
  })
  await page.goto('./')
  await page.getByRole('radio', { name: 'Classic' }).click()
  await playToTheEnd(page)
  await expect(page.getByText('cannot keep')).toBeVisible()
  await page.getByRole('link', { name: 'Records' }).click()
  await expect(page.getByRole('link', { name: 'Watch' })).toHaveCount(1)
})

test('the daily game is seeded by the UTC date, and its result can be copied', async ({ page }) => {
  await catchCopies(page)
  await page.clock.setFixedTime('2031-03-04T23:30:00-05:00')
  await page.goto('./')
  await page.getByRole('radio', { name: 'Daily' }).click()
  await type(page, 'Enter')
  await status(page, 'playing')
  for (let piece = 0; piece < 25; piece++) await type(page, 'Space')
  await page.getByRole('button', { name: 'Copy result' }).click()
  expect(await page.evaluate(() => window.copied)).toMatch(
    /^Tetris daily 2031-03-05: 0 of 40 lines in .*\n.*#\/replay\/tv1/,
  )
})

test('a daily game outlasts midnight, and the next one is the new day’s', async ({ page }) => {
  await page.clock.setFixedTime('2031-03-04T23:59:00Z')
  await page.goto('./')
  await page.getByRole('radio', { name: 'Daily' }).click()
  const { queue } = (await look(page)).state
  await type(page, 'Enter Escape')
  await page.clock.setFixedTime('2031-03-05T00:01:00Z')
  await page.reload()
  await status(page, 'paused')
  await page.getByRole('button', { name: 'Quit' }).click()
  expect((await look(page)).state.queue).not.toEqual(queue)
})
