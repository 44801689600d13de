// @vitest-environment happy-dom
import { beforeEach, describe, expect, it, vi } from 'vitest'
import { reviewGame, suggest } from '../../../src/bot'
import { createGame } from '../../../src/core'
import { idsToMeasure, sampleOf } from '../../../src/site/trends/finesse'
import { METRICS, trendOf } from '../../../src/site/trends/trend'
import { listFinishedGames, storeMeasures } from '../../../src/storage/history/history'
import { BROWSERS } from '../../support/database'
import { exportText, openStorage, importText } from '../../support/kept'
import { addToHistory, botSprint, openSite } from '../daily/support'

/** Drops each piece in the middle after `wait`. `keys` come before each drop. */
function gameAt(wait, keys = [], options = {}) {
  const game = createGame({ seed: 1, gravity: false, ...options })
  game.start()
  while (game.state.status === 'playing') {
    game.advance(wait)
    for (const key of [...keys, 'hardDrop']) game.tap(key)
  }
  return game.save()
}

/** A sprint of one line that takes `seconds`. */
function sprintOf(seconds, seed = 1) {
  const game = createGame({
    mode: 'sprint',
    goal: 1,
    seed,
    gravity: false,
    handling: { dropGuard: 0 },
  })
  game.start()
  game.advance(seconds * 1000)
  while (game.state.status === 'playing')
    for (const action of suggest(game, { strength: 1 }).actions) game.tap(action)
  return game.save()
}

const card = (site, index) => site.text(`.trends section:nth-child(${index})`)

describe.each(BROWSERS)('Progress, %s', (_, setUp) => {
  beforeEach(() => void setUp())

  it('shows speed and finesse over each period', async () => {
    vi.setSystemTime('2026-03-01T12:00Z')
    await addToHistory(gameAt(1000, ['left', 'right']))
    vi.setSystemTime('2026-03-20T12:00Z')
    await addToHistory(gameAt(500, ['softDrop'], { seed: 2 }))
    const site = await openSite('/progress')
    await site.settle()
    expect(card(site, 1)).toMatch(/Up from 1\.00 .* to 2\.00/)
    expect(card(site, 2)).toMatch(/Up from 0% .* to 100%/)
    expect(card(site, 3)).toContain('Review a game')
    const games = await listFinishedGames(openStorage())
    expect(games.map(({ finesseFaults }) => finesseFaults)).toEqual([0, games[1].pieces])

    await site.wrapper.get('[aria-label=Period]').setValue('week')
    expect(card(site, 1)).toMatch(/2\.00.*Games: 1/)
  })

  it('plots each finished sprint, with the average of the last five', async () => {
    for (const seconds of [50, 40, 30, 20, 10, 5]) {
      vi.advanceTimersByTime(1000)
      await addToHistory(sprintOf(seconds))
    }
    await addToHistory(gameAt(10, [], { mode: 'sprint', goal: 1 }))
    const site = await openSite('/records')
    await site.press('Progress')
    expect(site.wrapper.findAll('.times circle')).toHaveLength(6)
    expect(site.text('.times .figure')).toBe('0:21.00')
    expect(site.text('.times')).toMatch(/Faster: from 0:40.00 .* to 0:11.66/)
    const averages = site.wrapper.findAll('.times td:last-child').map((cell) => cell.text())
    expect(averages).toEqual(['–', '–', '–', '–', '0:30.00', '0:21.00'])
  })

  it('lists a daily among the best by its number', async () => {
    await addToHistory(botSprint('2026-03-04'))
    expect((await openSite('/records')).text('tbody')).toContain('Daily #63')
  })

  it('moves its periods on while the page stays open', async () => {
    vi.setSystemTime(new Date(2026, 2, 1, 12))
    await addToHistory(gameAt(500))
    vi.setSystemTime(new Date(2026, 2, 7, 23, 59))
    const site = await openSite('/progress')
    await site.wrapper.get('[aria-label=Period]').setValue('week')
    expect(site.wrapper.find('.trends').exists()).toBe(true)
    await site.wait(90_000)
    expect(site.wrapper.find('.trends').exists()).toBe(false)
  })

  it('shows the accuracy of a game that was reviewed, and exports it', async () => {
    const save = gameAt(500)
    await addToHistory(save)
    const site = await openSite(`/review/${save}`)
    for (let round = 0; round < 500 && !site.text().includes('Accuracy'); round++)
      await site.settle()
    await site.settle()
    await site.go('/progress')
    const { accuracy } = reviewGame(save)
    expect(card(site, 3)).toContain(`${accuracy}%`)

    const file = await exportText(openStorage(), {})
    await site.go('/nowhere')
    localStorage.clear()
    setUp()
    await importText(openStorage(), file)
    expect(await listFinishedGames(openStorage())).toMatchObject([{ accuracy }])
  })

  it('keeps no measure of a game that is not in the history', async () => {
    await storeMeasures(openStorage(), new Map([['unknown', { accuracy: 50 }]]))
    expect(await listFinishedGames(openStorage())).toEqual([])
  })
})

it('plots few points and plays few replays through, however long the history', () => {
  const games = Array.from({ length: 10_000 }, (_, date) => ({
    id: `${date}`,
    date,
    pieces: 3,
    time: 2000,
  }))
  const { overall, points } = trendOf(games, METRICS.speed)
  expect([overall.value, overall.count, points.length]).toEqual([1.5, 10_000, 30])

  const measured = new Set(idsToMeasure(sampleOf(games)))
  expect(measured.size).toBe(300)
  const later = games.map((game) => (measured.has(game.id) ? { ...game, finesseFaults: 0 } : game))
  expect(idsToMeasure(sampleOf(later))).toEqual([])
})
