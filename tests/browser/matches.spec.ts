import { expect, test, type } from './fixtures'
import { button, confirmDelete, expectStatus, link, play, storedKeys } from './site'

test('a match on the ladder survives reloads, and is watched and reviewed', async ({ page }) => {
  const title = page.locator('.tvue-title')
  const playOn = async (keys) => {
    await type(page, 'Enter')
    await expect(page.locator('.tetris')).toHaveAttribute('data-status', 'playing')
    await type(page, keys)
  }
  const topOut = 'Space '.repeat(16).trim()

  await page.goto('./#/versus')
  await page.getByRole('link', { name: 'Play Blip' }).first().click()
  await expect(title).toHaveText('Ready?')
  await playOn('Space')
  await page.reload()
  await expect(title).toHaveText('Paused')
  await playOn(topOut)
  await page.reload()
  await expect(title).toHaveText('Blip wins the round')
  await playOn(topOut)

  await page.getByRole('link', { name: 'Watch' }).click()
  await expect(page.getByRole('heading', { name: 'Player against Blip (0 : 2)' })).toBeVisible()
  await expect(page.locator('.tetris-well')).toHaveCount(2)
  await expect(page.locator('.tetris')).toBeFocused()
  await expect(page.locator('.tvue-bar')).toHaveCSS('display', 'grid')
  await button(page, 'Previous piece').click()
  await expect(page.locator('.tetris')).toBeFocused()
  await page.getByRole('combobox', { name: 'Rounds' }).selectOption('Round 2')
  await page.getByRole('link', { name: 'Review: Player' }).click()
  await expect(page.getByText('Accuracy', { exact: true })).toBeVisible()
  await page.goBack()
  await expect(page.getByRole('combobox', { name: 'Rounds' })).toHaveValue('1')
})

test('two people can each review a long match, whose rounds keep their lines', async ({ page }) => {
  await page.clock.install()
  await page.goto('./#/versus/human')
  await page.getByRole('radio', { name: '5' }).check()
  await page.locator('.tetris').focus()
  for (let round = 0; round < 9; round++) {
    await type(page, 'Enter')
    await page.clock.runFor(3500)
    await type(page, `${round % 2 ? 'KeyW' : 'ArrowUp'} `.repeat(15).trim())
    await expect(page.locator('.tvue-round')).toHaveCount(round + 1)
    await page.clock.runFor(1000)
  }
  const heights = await page
    .locator('.tvue-round')
    .evaluateAll((rounds) => rounds.map((each) => each.scrollHeight - each.clientHeight))
  expect(Math.max(...heights)).toBeLessThanOrEqual(1)
  await expect(page.getByRole('link', { name: /^Review: / })).toHaveCount(2)
  await page
    .getByRole('link', { name: /^Review: / })
    .last()
    .click()
  await expect(page.getByText('Accuracy', { exact: true })).toBeVisible()
})

test('Delete all deletes the matches too', async ({ page }) => {
  const hasMatch = async () => (await storedKeys(page)).some((key) => key.includes(':match:'))
  await page.goto('./#/ladder/blip')
  await play(page, 'Space Escape')
  await link(page, 'Records').click()
  expect(await hasMatch()).toBe(true)
  await button(page, 'Delete all').click()
  await confirmDelete(page)
  await expect.poll(hasMatch).toBe(false)
  await page.goto('./#/ladder/blip')
  await expectStatus(page, 'ready')
})
