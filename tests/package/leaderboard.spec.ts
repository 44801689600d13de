import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { createGame } from '../../src/game/game'
import { readJson, writeJson } from '../../src/game/save/base64'
import { withChecksum } from '../../src/game/save/envelope'
import { expect, test } from '../browser/fixtures'
import { packBuilt, run } from './pack'

const WEEK = '2030-01-07'
const NAME = '<b>Marr</b> & "co"'

let scratch, app, data, server, url

// One install serves every test.
test.describe.configure({ mode: 'serial' })
test.use({ actionTimeout: 15_000 })

test.beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), 'tetris-vue-'))
  const tarball = packBuilt(scratch)
  app = join(scratch, 'app')
  cpSync(join(scratch, 'checkout/examples/leaderboard'), app, { recursive: true })
  run(app, 'npm', 'install', tarball)
  run(app, 'node', 'install.js')
  run(app, 'npm', 'run', 'typecheck')
  run(app, 'npm', 'run', 'build')
})
test.afterAll(() => rmSync(scratch, { recursive: true }))

test.beforeEach(async () => {
  data = mkdtempSync(join(scratch, 'data-'))
  url = undefined
  await restart()
})
test.afterEach(stop)

/** With no warning, as in a crash. */
async function stop() {
  if (server?.kill('SIGKILL')) await once(server, 'exit')
}

/** The server's clock is set, so that a week turns only when a test wants it to. */
async function restart(date = '2030-01-09T12:00Z', env = {}) {
  await stop()
  const clock = `const { now } = Date, shift = ${Date.parse(date)} - now(); Date.now = () => now() + shift`
  server = spawn(
    process.execPath,
    ['--import', `data:text/javascript,${clock}`, 'server/main.js'],
    {
      cwd: app,
      env: { DATA: data, PORT: url ? new URL(url).port : '0', ...env },
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  )
  const { value } = await createInterface(server.stdout)[Symbol.asyncIterator]().next()
  expect(value).toContain('http://127.0.0.1:')
  url = value.split(' ').at(-1)
}

const contest = async () => (await fetch(`${url}api/contest`)).json()
const storedLines = () => readFileSync(join(data, 'games.jsonl'), 'utf8').split('\n').slice(0, -1)

async function send(save, fields = {}) {
  const response = await fetch(`${url}api/games`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ week: WEEK, name: 'Ada', save, ...fields }),
  })
  return { status: response.status, ...(await response.json()) }
}

/** A whole game in which a piece is dropped every `pace` milliseconds. */
function makeSave(options, pace) {
  const game = createGame(options)
  game.start()
  game.advance(game.options.countdown)
  while (game.state.status !== 'over') {
    game.advance(pace)
    game.tap('hardDrop')
  }
  return game.save()
}

function raiseScore(save) {
  const [version, headerText, inputs] = save.split('.')
  const header = readJson(headerText)
  header[5] += 10_000
  return withChecksum(`${version}.${writeJson(header)}.${inputs}`)
}

/** Drops about three pieces a second until the well is full. */
async function playToEnd(page) {
  const field = page.getByLabel('Your name')
  await expect(async () => {
    if (!(await field.isVisible())) await page.keyboard.press('Space')
    await expect(field).toBeFocused({ timeout: 250 })
  }).toPass({ intervals: [100], timeout: 30_000 })
}

async function enterName(page, name) {
  await page.keyboard.type(name)
  await page.keyboard.press('Enter')
}

test('a game played on the page gets one row, which opens its replay', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 })
  await page.goto(url)
  await page.getByRole('button', { name: 'Play', exact: true }).click()
  await playToEnd(page)
  const score = await page.locator('.tvue-headline').textContent()
  const posted = page.waitForRequest('**/api/games')
  await enterName(page, NAME)
  await expect(page.getByText(`Saved as ${NAME}, in place 1.`)).toBeFocused()
  await expect(page.getByRole('cell')).toHaveText(['1', NAME, score, '0'])
  await expect(page.locator('b', { hasText: 'Marr' })).toHaveCount(0)
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320)

  const { save } = (await posted).postDataJSON()
  expect(await send(`Look: ${save}`)).toMatchObject({ status: 200, isNew: false, name: NAME })
  expect(storedLines()).toHaveLength(1)

  await restart()
  await page.reload()
  await expect(page.getByRole('cell')).toHaveText(['1', NAME, score, '0'])
  await page.getByRole('button', { name: `Watch ${NAME}` }).click()
  const dialog = page.getByRole('dialog', { name: `Replay: ${NAME}` })
  await expect(dialog).toContainText(new RegExp(`Score\\s*${score}`), { timeout: 30_000 })
  await dialog.getByRole('button', { name: 'Close' }).click()
  await expect(dialog).toBeHidden()
})

test('a game that is sent several times at once is stored once', async () => {
  const save = makeSave((await contest()).options, 500)
  const answers = await Promise.all(['A', 'B', 'C', 'D'].map((name) => send(save, { name })))
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 201])
  expect(storedLines()).toHaveLength(1)
})

test('a game that lasts to the final second is taken', async () => {
  const game = createGame({ ...(await contest()).options, countdown: 1500 })
  game.start()
  // Two piles, since one would reach the top.
  game.press('left')
  game.advance(60_000)
  game.release('left')
  game.press('right')
  while (game.state.status !== 'over') game.advance(17)
  expect(game.state.endReason).toBe('goal')
  expect(await send(game.save())).toMatchObject({ status: 201 })
})

test('forged saves, bad names, a large body and a flood are refused', async () => {
  const { options } = await contest()
  const save = makeSave(options, 500)
  const refusals = [
    [422, 'damaged', raiseScore(save)],
    [422, 'tooFast', makeSave(options, 0)],
    [422, 'options', makeSave({ ...options, seed: 'easy' }, 500)],
    [422, 'options', makeSave({ ...options, gravity: false }, 500)],
    [400, 'badRequest', 7],
    [400, 'badName', save, { name: ' \u200b ' }],
    [400, 'badName', save, { name: 'two\nlines' }],
    [400, 'badName', save, { name: 'x'.repeat(25) }],
    [410, 'closed', save, { week: '2030-01-14' }],
    [413, 'tooLarge', save + ' '.repeat(70_000)],
    // The eleventh in a minute.
    [429, 'tooMany', save],
  ]
  for (const [status, code, ...request] of refusals) {
    expect(await send(...request)).toEqual({ status, code, message: expect.any(String) })
  }
  expect(storedLines()).toEqual([])
})

test('a check that runs out of time is stopped, and the server goes on', async () => {
  await restart(undefined, { VERIFY_MS: '0' })
  const save = makeSave((await contest()).options, 500)
  expect(await send(save)).toMatchObject({ status: 503, code: 'timeout' })
  expect((await contest()).rows).toEqual([])
})

test('the seed and the table survive a crash that leaves half a line', async () => {
  const { options } = await contest()
  await send(makeSave(options, 2500), { name: 'Slow' })
  await send(makeSave(options, 300), { name: 'Quick' })
  const before = await contest()
  expect(before.rows.map(({ name }) => name)).toEqual(['Quick', 'Slow'])

  appendFileSync(join(data, 'games.jsonl'), '{"id":"cut sh')
  await restart()
  expect(await contest()).toEqual(before)

  const { rows } = await send(makeSave(options, 400), { name: 'Late' })
  await restart()
  expect(rows).toHaveLength(3)
  expect((await contest()).rows).toEqual(rows)
})

test('a game that ends just after the week turns counts for its own week', async ({
  page,
  problems,
}) => {
  await restart('2030-01-13T23:58Z')
  const { options } = await contest()
  await page.goto(url)
  const asked = page.waitForResponse('**/api/contest')
  await page.getByRole('button', { name: 'Play', exact: true }).click()
  await asked
  await playToEnd(page)

  await restart('2030-01-14T00:16Z')
  await enterName(page, 'Ada')
  await expect(page.locator('form').getByRole('alert')).toContainText('contest is closed')
  expect(problems.splice(0)).toEqual([expect.stringContaining('410')])

  await restart('2030-01-14T00:01Z')
  await page.keyboard.press('Enter')
  await expect(page.getByText('Saved as Ada, in place 1.')).toBeVisible()
  const next = await contest()
  expect(next).toMatchObject({ week: '2030-01-14', rows: [] })
  expect(next.options.seed).not.toBe(options.seed)

  await page.getByRole('button', { name: 'Play again' }).click()
  await expect(page.getByText('A new week has begun')).toBeVisible()
  await expect(page.getByText('No scores yet')).toBeVisible()
})
