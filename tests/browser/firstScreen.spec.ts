import { backupOf, saveAfter } from '../support/backups'
import { expect, look, test, type } from './fixtures'
import { BUTTON, simulatePads } from './pad'
import {
  button,
  choose,
  expectStatus,
  exportFile,
  importFile,
  link,
  openContinue,
  picker,
  play,
  playAndPause,
  playToTheEnd,
} from './site'

test('a goal has an address, is stored, and is in a backup', async ({ page }) => {
  await page.goto('./')
  await choose(page, 'Sprint', '20 lines', 'Arcade')
  await expect(page).toHaveURL(/#\/\?mode=sprint&goal=20&rules=arcade$/)
  await page.goto('./#/?mode=endless&rules=nes&level=29')
  await expect(picker(page)).toContainText('Endless · Level 29')
  expect((await look(page)).state.level).toBe(29)

  await page.goto('about:blank')
  await page.goto('./')
  await choose(page, 'Sprint')
  expect((await look(page)).state.remaining).toBe(20)
  await link(page, 'Records').click()
  expect((await exportFile(page)).site.choices).toMatchObject({ sprintGoal: '20', nesLevel: '29' })
})

test('an address with a choice that is not on offer says so, and changes nothing', async ({
  page,
}) => {
  for (const query of [
    'mode=x',
    'mode=sprint&goal=7',
    'level=0',
    'mode=dig&level=10',
    'mode=daily&rules=nes',
  ]) {
    await page.goto(`./#/?${query}`)
    await expect(page.locator('.tvue-panel .problem')).toContainText(query.split('&').at(-1))
    await expect(picker(page)).toContainText('Endless · Level 1')
  }
})

test('the picker has the best of each choice', async ({ page }) => {
  await page.goto('./#/?level=3')
  await playToTheEnd(page)
  const { score } = (await look(page)).state
  await page.reload()
  await expect(picker(page)).toContainText(`Best ${score}`)
  await picker(page).click()
  await page.getByLabel('Starting level').selectOption('4')
  await expect(picker(page)).not.toContainText('Best')
  await page.getByLabel('Starting level').selectOption('3')
  await expect(picker(page)).toContainText(`Best ${score}`)
})

test('the picker has a best that another tab has set', async ({ page, context }) => {
  await page.goto('./')
  await expect(picker(page)).toBeVisible()
  const other = await context.newPage()
  await other.goto('./')
  await playToTheEnd(other)
  await expect(button(other, 'Details')).toBeVisible()
  await expect(async () => {
    await page.evaluate(() => dispatchEvent(new Event('focus')))
    await expect(picker(page)).toContainText('Best', { timeout: 500 })
  }).toPass()
})

test('the arrow keys go through the modes, past a paused game', async ({ page }) => {
  await page.goto('./#/?mode=marathon')
  await playAndPause(page, 'Space')
  await picker(page).press('Enter')
  await expect(page.getByRole('radio', { name: 'Marathon' })).toBeFocused()
  for (const [key, name, status] of [
    ['ArrowRight', 'Sprint', 'ready'],
    ['ArrowLeft', 'Marathon', 'paused'],
    ['ArrowLeft', 'Endless', 'ready'],
  ]) {
    await type(page, key)
    await expectStatus(page, status)
    await expect(page.getByRole('radio', { name })).toBeFocused()
  }
  await type(page, 'Escape')
  await expect(picker(page)).toBeFocused()
  await expect(page.getByRole('radio')).toHaveCount(0)
})

test('a pad chooses a mode and a level, and starts the game', async ({ page }) => {
  const { a, down, right, start } = BUTTON
  const pad = await simulatePads(page)
  await page.goto('./')
  await expect(picker(page)).toBeVisible()
  await pad.plugIn()
  await pad.tap([down, a])
  await expect(page.getByRole('radio', { name: 'Endless' })).toBeFocused()
  await pad.tap([down, a, ...Array(6).fill(down), right])
  await expect(picker(page)).toContainText('Marathon · Level 2')
  await pad.tap([start])
  await expectStatus(page, 'playing')
})

for (const [options, title] of [
  [{ mode: 'sprint', goal: 100 }, 'Sprint · 100 lines'],
  [{ mode: 'marathon', level: 7 }, 'Marathon · Level 7'],
]) {
  test(`${title} is resumed as that, and outlasts a reload`, async ({ page }) => {
    await page.goto('./#/records')
    await importFile(page, backupOf({ unfinished: [saveAfter(options, 3)] }))
    await openContinue(page)
    await button(page, 'Resume').click()
    await expectStatus(page, 'paused')
    await page.reload()
    await expectStatus(page, 'paused')
    await expect(picker(page)).toContainText(title)
  })
}

test('the daily and the next rival are in sight, and fade during play', async ({ page }) => {
  await page.goto('./')
  await expect(link(page, 'Blip Next rival')).toHaveAttribute('href', '#/ladder/blip')
  await page.getByRole('link', { name: /Daily.*Sprint/ }).click()
  await expect(picker(page)).toContainText('Daily')
  await play(page, 'Space')
  await page.mouse.move(640, 400)
  await expect(page.locator('main aside')).toHaveCSS('opacity', '0')
  await type(page, 'Escape')
  await expect(page.locator('main aside')).toHaveCSS('opacity', '1')
})

test.describe('on a phone', { tag: '@chromium' }, () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true })

  test('the first screen has twelve controls at most', async ({ page }) => {
    await page.goto('./')
    await playAndPause(page, 'Space')
    await choose(page, 'Zen')
    await expect(link(page, 'Unfinished games (1)')).toBeInViewport({ ratio: 1 })
    await expect(page.locator(':is(a, button, input, select):visible')).toHaveCount(12)
    await expect(page.locator('.tvue-board')).toBeHidden()
  })
})

test('a link to a choice opens after a shortener has escaped it', async ({ page }) => {
  await page.goto(`./#${encodeURIComponent('/?mode=sprint&goal=20')}`)
  await expect(picker(page)).toContainText('Sprint · 20 lines')
})
