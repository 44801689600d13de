// What a game costs before and between play. CI holds both, and the benchmark prints them.
import { gzipSync } from 'node:zlib'
import { trackTimers } from '../support/timers'

/** Bytes of script and styles, gzipped and without Vue, fetched until the first piece has fallen a row. */
export async function weighFirstPiece(page, url) {
  const bodies = []
  page.on('response', (response) => {
    if (/(?<!\/vue)\.(js|css)$/.test(response.url())) bodies.push(response.body())
  })
  await page.goto(url)
  await page.locator('.tetris').press('Enter')
  await page.waitForFunction(() => window.game.state.time >= 1000)
  return (await Promise.all(bodies)).reduce((bytes, body) => bytes + gzipSync(body).length, 0)
}

/** How many timer and frame callbacks run or are waiting when ready, paused and over. */
export async function countIdleCallbacks(page, url) {
  await trackTimers(page)
  await page.goto(url)

  const counts = {}
  for (const keys of ['Tab', 'Shift+Tab Enter ArrowLeft Escape', `Enter${' Space'.repeat(20)}`]) {
    for (const key of keys.split(' ')) await page.keyboard.press(key)
    // A result takes a few slices to work out. After that, anything still waiting would repeat.
    let waiting
    for (let looks = 0; looks < 10 && waiting !== 0; looks++) {
      await page.waitForTimeout(300)
      waiting = await page.evaluate(() => window.timers.size)
    }
    counts[await page.evaluate(() => window.game.state.status)] = waiting
  }
  return counts
}
