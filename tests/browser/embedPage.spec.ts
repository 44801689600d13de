import { catchCopies, expect, test, type } from './fixtures'

test('the Embed page shows the game, its events and the code for the chosen props', async ({
  page,
}) => {
  await catchCopies(page)
  await page.goto('./#/embed')
  await page.getByLabel('rules').selectOption('classic')
  await page.getByLabel('columns').click()
  await type(page, 'ControlOrMeta+a 8')
  await expect(page.locator('.tetris-well')).toHaveJSProperty('clientWidth', 160)
  await page.locator('.tetris').focus()
  await type(page, 'Enter Space')
  await expect(page.getByText('@lock')).toBeVisible()

  await page.getByRole('button', { name: 'Copy' }).click()
  expect(await page.evaluate(() => window.copied)).toContain(
    '<Tetris rules="classic" :columns="8" />',
  )
})
