import { encoder, Field } from 'tetris-fumen'
import { fromFumen } from '../../src/fumen'
import { catchCopies, expect, look, test, type } from './fixtures'

const cell = (page, column, row) =>
  page.getByRole('gridcell', { name: `Column ${column}, row ${row}:` })

test.beforeEach(({ page }) => catchCopies(page))

async function copy(page, name) {
  await page.getByRole('button', { name }).click()
  await expect(page.getByText('Copied')).toBeVisible()
  return page.evaluate(() => window.copied)
}

test('a board is painted, played, undone, retried and shared', async ({ page, browser }) => {
  await page.goto('./#/practice')
  await cell(page, 1, 1).dragTo(cell(page, 3, 1))
  await type(page, `${'ArrowRight '.repeat(5)}Space Shift+ArrowRight Shift+ArrowRight`)
  await page.getByLabel('Queue').fill('i, t')
  await page.getByLabel('Hold').selectOption('O')
  expect(fromFumen(await copy(page, 'Copy fumen'))[0].board).toEqual(['XXX....XXX'])

  const fresh = await browser.newPage()
  await fresh.goto(await copy(page, 'Copy link'))
  await fresh.getByRole('button', { name: 'Play', exact: true }).click()
  await type(fresh, 'Space Space')
  expect((await look(fresh)).state).toMatchObject({ lines: 1, pieces: 2, hold: 'O' })
  await fresh.getByRole('button', { name: 'Undo' }).click()
  expect((await look(fresh)).state).toMatchObject({ status: 'playing', shape: 'T' })
  await fresh.getByRole('button', { name: 'Retry' }).click()
  expect((await look(fresh)).state).toMatchObject({ lines: 0, shape: 'I' })
  await fresh.close()
})

test('fumen loads when it is pasted, turns its pages, and changes nothing when bad', async ({
  page,
}) => {
  const requests = []
  page.on('request', (request) => requests.push(request.url()))
  await page.goto('./#/practice')
  await expect(cell(page, 1, 1)).toBeVisible()
  expect(requests.join()).not.toContain('fumen')

  const fumen = encoder.encode([
    { field: Field.create('Z_________') },
    { field: Field.create('S_________') },
  ])
  await page.getByLabel('Paste a fumen').fill(`look at ${fumen} please`)
  await page.getByRole('button', { name: 'Next page' }).click()
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/: S$/)

  await page.getByLabel('Paste a fumen').fill(fumen.slice(0, -1))
  await expect(page.getByText('cut short')).toBeVisible()
  await page.reload()
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/: S$/)
})

test.describe('on a phone', { tag: '@chromium' }, () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } })

  test('a finger paints', async ({ page }) => {
    await page.goto('./#/practice')
    await cell(page, 2, 3).tap()
    await expect(cell(page, 2, 3)).toHaveAccessibleName(/Grey$/)
  })
})

test('work on a fumen outlasts playing it, and a link leaves one’s own board alone', async ({
  page,
}) => {
  await page.goto('./#/practice')
  await page
    .getByLabel('Paste a fumen')
    .fill(encoder.encode([{ field: Field.create('Z_________') }]))
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/: Z$/)
  await page.getByLabel('Queue').fill('OTIOSZJLTTII')
  await page.getByRole('button', { name: 'Play', exact: true }).click()
  await type(page, 'Space')
  await page.getByRole('button', { name: 'Edit from here' }).click()
  await expect(page.getByLabel('Queue')).toHaveValue('TIOSZJLTTII')

  await page.goto(`./#/practice/${encoder.encode([{ field: Field.create('S_________') }])}`)
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/: S$/)
  await page.getByRole('link', { name: 'Practice' }).click()
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/: Z$/)
})
