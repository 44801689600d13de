import { cutOff } from './cutOff'
import { expect, settle, test, type } from './fixtures'
import { openHost } from './host'
import { button, chooseLanguage, expectStatus, topOut } from './site'

const textsOf = async (locale) => (await import(`../../src/locales/${locale}.ts`)).default

test('the browser’s list picks one language, and no English flashes', async ({ page }) => {
  const fetched = new Set()
  page.on('request', (request) => fetched.add(/languages\/(\w\w)/.exec(request.url())?.[1]))
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'languages', { value: ['it', 'de-AT', 'en'] })
    new MutationObserver(() => {
      window.sawEnglish ||= /Ready|Settings|Records|lessons/.test(
        document.querySelector('#app')?.textContent,
      )
    }).observe(document, { subtree: true, childList: true, characterData: true })
  })
  await page.goto('./')
  await expect(button(page, (await textsOf('de')).settings)).toBeVisible()
  await page.goto('./#/learn')
  await expect(page.locator('main h2')).toBeVisible()
  expect(await page.evaluate(() => [window.sawEnglish, document.documentElement.lang])).toEqual([
    false,
    'de',
  ])
  expect([...fetched].filter(Boolean)).toEqual(['de'])
})

test('a page that the browser has translated goes on changing', async ({ page }) => {
  // What Chrome does to every text.
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
      const nodes = []
      while (walker.nextNode()) if (walker.currentNode.data.trim()) nodes.push(walker.currentNode)
      for (const node of nodes)
        node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }))
    })
  await page.goto('./#/versus/2')
  await expect(page.locator('.tetris')).toContainText(/Computer \d/)
  await translate()
  await page.goto('./#/versus/human')
  await expect(page.locator('.tetris')).not.toContainText(/Computer \d/)

  await page.goto('./')
  await topOut(page)
  await expect(button(page, 'Details')).toBeVisible()
  await translate()
  await chooseLanguage(page, 'ja')
  await expect(page.locator('#app')).not.toContainText(
    /Play again|Details|Settings|Records|Sprint|Pieces/,
  )
})

test('in a right-to-left page, the game is not mirrored', async ({ page }) => {
  await page.goto('./')
  const places = () =>
    page
      .locator('.tetris')
      .evaluate((root) =>
        [...root.querySelectorAll('.tetris-hold, .tetris-preview, .tetris-cube, .tvue-button')].map(
          (each) =>
            Math.round(each.getBoundingClientRect().left - root.getBoundingClientRect().left),
        ),
      )
  await type(page, 'Enter Space Escape')
  await expectStatus(page, 'paused')
  const before = await places()
  await page.evaluate(() => (document.documentElement.dir = 'rtl'))
  await settle(page)
  expect(await places()).toEqual(before)
})

test('in a right-to-left language, the left player stays on the left', async ({ page }) => {
  await openHost(
    page,
    `<div dir="rtl"><TetrisVersus opponent="human" locale="ar" :messages="{ play: 'العب' }" /></div>`,
  )
  const leftOf = async (seat) => (await page.locator('.tetris-well').nth(seat).boundingBox()).x
  expect(await leftOf(0)).toBeLessThan(await leftOf(1))
  await expect(page.locator('.tvue-panel')).toHaveCSS('direction', 'rtl')
})

test('the header’s list keeps the focus for keys, and returns it after a pointer @chromium', async ({
  page,
}) => {
  await page.goto('./')
  const list = page.locator('.masthead select')
  await list.click()
  await chooseLanguage(page, 'de')
  await expect(page.locator('.tetris')).toBeFocused()
  await list.focus()
  await type(page, 'ArrowUp')
  await expect(page.locator('html')).toHaveAttribute('lang', 'fr')
  await expect(list).toBeFocused()
})

// `LOCALES=ja SCREENSHOTS=folder` checks other languages, and keeps a picture of each screen.
for (const locale of process.env.LOCALES?.split(' ') ?? ['de', 'ru']) {
  test.describe(locale, { tag: '@chromium' }, () => {
    test.use({ locale, hasTouch: true, isMobile: true, viewport: { width: 320, height: 568 } })

    test('nothing is cut off at 320px', async ({ page }) => {
      test.slow()
      const texts = await textsOf(locale)
      let count = 0
      async function check(name, panelsScroll = false) {
        await settle(page)
        expect.soft(await cutOff(page, panelsScroll), name).toEqual([])
        if (process.env.SCREENSHOTS)
          await page.screenshot({
            path: `${process.env.SCREENSHOTS}/${locale}-${++count + 10}.png`,
          })
      }
      const press = (key) => button(page.locator('.tetris'), texts[key]).click()

      await page.addInitScript(() => (navigator.canShare = () => true))
      await page.goto('./')
      await expect(button(page, texts.settings)).toBeVisible()
      await check('ready')
      await press('settings')
      for (const tab of ['controlsTab', 'handlingGroup', 'generalTab', 'accessGroup']) {
        await press(tab)
        await check(tab)
      }
      await press('done')
      await type(page, 'Enter Space')
      await check('playing')
      await type(page, 'Escape')
      await check('paused')
      await topOut(page)
      await expect(button(page, texts.details)).toBeVisible()
      await check('result')
      await press('review')
      await expect(button(page, texts.tryMove)).toBeVisible()
      await check('review', true)
      await press('tryMove')
      await check('second try')
      await type(page, 'Escape')
      await press('close')
      await press('details')
      await check('details')
      await press('watch')
      await expect(page.getByRole('slider')).toBeVisible()
      await check('replay')

      const pages =
        'versus versus/human matches learn learn/tSpinDouble puzzles drill practice records daily progress continue embed'
      for (const path of pages.split(' ')) {
        await page.goto('./#/nowhere')
        await page.goto(`./#/${path}`)
        await page.waitForLoadState('networkidle')
        await expect(page.locator('main :is(h2, .tetris)').first()).toBeAttached()
        await check(path, path === 'embed')
      }
    })
  })
}

test('a language that does not load leaves the working one, and says why', async ({
  page,
  problems,
}) => {
  await page.goto('./')
  await chooseLanguage(page, 'de')
  await expect(button(page, 'Optionen')).toBeVisible()
  await page.route('**/languages/fr-*', (route) => route.abort())
  await chooseLanguage(page, 'fr')
  await expect(page.locator('.masthead').getByRole('alert')).toContainText('Français wurde nicht')
  await expect(page.locator('.masthead select')).toHaveValue('de')
  // Again, while the notice is still shown.
  await chooseLanguage(page, 'fr')
  await expect(page.locator('.masthead select')).toHaveValue('de')
  await page.reload()
  await expect(button(page, 'Optionen')).toBeVisible()
  expect(problems.splice(0).filter((text) => !/Failed to load|Loading failed/.test(text))).toEqual(
    [],
  )
})
