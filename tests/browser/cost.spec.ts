import { servePages } from '../bench/harness'
import { countIdleCallbacks, measureInitialDownload } from '../bench/loadAndIdle'
import { expect, test } from './fixtures'

/** Just above the figures in `docs/figures.md`. Lower them with each saving. */
const MOST_BYTES = { ours: 58_700, parts: 45_000, diagram: 11_000, fumen: 21_000 }

let pages
test.beforeAll(async () => (pages = await servePages(Object.keys(MOST_BYTES))))
test.afterAll(() => pages?.close())

for (const [name, most] of Object.entries(MOST_BYTES)) {
  test(`what ${name}.html fetches until the first piece falls has not grown`, async ({ page }) => {
    const bytes = await measureInitialDownload(page, pages.urlOf(name))
    expect(bytes).toBeGreaterThan(0)
    expect(bytes).toBeLessThanOrEqual(most)
  })
}

test('a site that preloads what a diagram imports does not get every language', async ({
  page,
}) => {
  const scripts = []
  page.on(
    'response',
    (response) => /assets.*js$/.test(response.url()) && scripts.push(response.text()),
  )
  await page.goto(pages.urlOf('diagram'))
  expect((await Promise.all(scripts)).join('').match(/\bimport\(/g)).toHaveLength(1)

  await page.evaluate(() => (document.documentElement.lang = 'de'))
  await expect(page.getByRole('img')).toHaveAttribute('lang', 'de')
})

test('no timer or frame callback waits when ready, paused or over', async ({ page }) => {
  expect(await countIdleCallbacks(page, pages.urlOf('ours'))).toEqual({
    ready: 0,
    paused: 0,
    over: 0,
  })
})
