import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { findPlacements, outcomeOf, reviewGame, suggest } from '../../../src/bot'
import { createChallenge, createGame, loadChallenge, loadGame, verifyGame } from '../../../src/core'
import { anyOptions, anyScripts, ownRules, runScript, SEEDED } from '../../support/arbitraries'
import { checkCubes, checkGhost, checkMatrix } from '../../support/invariants'
import { play, repeat, row, sortedCells } from '../../support/play'

const ONE_LINE = { board: ['XXX....XXX'], queue: ['I', 'I'] }

function topOut({ game, state }) {
  const { lives } = state
  while (state.lives === lives) game.tap('hardDrop')
}

it.each([
  [{}, 'guideline'],
  [{ extends: 'nes', hold: false, clearPoints: [40, 100, 300, 1200] }, 'nes'],
  [
    { lives: 3, lockDelay: 500, speed: [900, 300, 300] },
    { extends: 'guideline', speed: [900, 300], lives: 3 },
  ],
])('%j is the same as %j', (rules, resolved) => {
  expect(JSON.stringify(createGame({ rules }).options.rules)).toBe(JSON.stringify(resolved))
})

it.each([
  [{ lives: 0 }, 'rules.lives'],
  [{ speed: [] }, 'rules.speed'],
  [{ speed: [NaN] }, 'rules.speed'],
  [{ clearPoints: [1, 2, 3] }, 'rules.clearPoints'],
  [{ extends: 'snes' }, 'rules.extends'],
  [{ live: 3 }, '"live"'],
  [{ speed: [0], lockDelay: 0 }, 'a speed or a lockDelay'],
  [{ extends: 'classic', speed: [500, 0] }, 'a speed or a lockDelay'],
  [null, 'rules'],
])('%j is refused by name', (rules, name) => {
  expect(() => createGame({ rules })).toThrow(name)
})

it('has its own speed, levels and points', () => {
  const rules = {
    speed: [900, 300],
    linesPerLevel: 1,
    clearPoints: [10, 30, 60, 100],
    bonuses: false,
  }
  const { game, state, emitted } = play({ rules, position: ONE_LINE })
  const rowsAfter = (ms) => [row(state.cubeList), game.advance(ms), row(state.cubeList)]
  expect([rowsAfter(899), rowsAfter(1)]).toEqual([
    [0, undefined, 0],
    [0, undefined, 1],
  ])
  game.tap('hardDrop')
  expect([emitted('lock')[0].points, state.level]).toEqual([10, 2])
  game.advance(900)
  expect(row(state.cubeList)).toBe(3)
})

it('waits for the entry delay, with the full rows still to be seen, and keys that charge', () => {
  const { game, state } = play({
    rules: { entryDelay: 200 },
    position: ONE_LINE,
    handling: { das: 100, arr: 0 },
  })
  game.tap('hardDrop')
  expect(state).toMatchObject({ shape: null, cubeList: [], allList: [], clearing: { rows: [19] } })
  expect(state.clearing.allList).toHaveLength(10)
  for (const action of ['left', 'hardDrop', 'hold', 'rotateCw']) game.press(action)
  game.advance(199)
  expect(state.shape).toBeNull()
  game.advance(1)
  expect(state).toMatchObject({ clearing: null, pieces: 1, hold: null })
  expect(sortedCells(state.cubeList)).toBe('0,0 1,0 2,0 3,0')
})

it('takes back one piece in the entry delay', () => {
  const { game, state } = play({ rules: { entryDelay: 200 }, mode: 'zen' })
  game.tap('hardDrop')
  game.advance(200)
  game.tap('hardDrop')
  game.undo()
  expect([state.pieces, state.cubeList.length]).toEqual([1, 4])
})

describe('lives', () => {
  it('go one at a time, with an empty well and the same score', () => {
    const run = play({ rules: { lives: 2 } })
    topOut(run)
    expect(run.state).toMatchObject({ status: 'playing', lives: 1, allList: [] })
    expect(run.state.score).toBeGreaterThan(0)
    topOut(run)
    expect(run.state).toMatchObject({ endReason: 'topOut', lives: 0 })
    expect(run.emitted('lifeLost')).toEqual([{ lives: 1 }, { lives: 0 }])
  })

  it('do not dig a row, and do not count in zen', () => {
    const dig = play({ rules: { lives: 2 }, mode: 'dig' })
    topOut(dig)
    dig.game.tap('hardDrop')
    expect([dig.state.remaining, dig.state.allList.length]).toEqual([18, 9 * 9 + 4])
    const zen = play({ rules: { lives: 2 }, mode: 'zen' })
    zen.tap(repeat('hardDrop', 60).join(' '))
    expect([zen.state.lives, zen.emitted('lifeLost')]).toEqual([2, []])
  })
})

it('is verified only under the same rules', () => {
  const run = play({ rules: { lives: 2, hold: true } })
  while (run.state.status !== 'over') run.game.advance(60_000)
  const verify = (rules) => verifyGame(run.game.save(), { options: { rules } })
  expect(verify({ extends: 'guideline', lives: 2 }).reason).toBe('topOut')
  for (const rules of [undefined, { lives: 3 }]) expect(() => verify(rules)).toThrow('"rules"')
})

describe('any game', () => {
  it('locks at most one piece in a millisecond by itself', () => {
    const property = fc.property(
      ownRules,
      fc.constantFrom(4, 20),
      fc.boolean(),
      (rules, rows, isDown) => {
        const { game, state } = play({
          rules,
          rows,
          columns: 4,
          mode: 'zen',
          level: 29,
          handling: { softDrop: Infinity },
        })
        if (isDown) game.press('softDrop')
        for (let time = 1; time <= 50; time++) {
          const { pieces } = state
          game.advance(1)
          expect(state.pieces - pieces).toBeLessThanOrEqual(1)
        }
      },
    )
    fc.assert(property, { ...SEEDED, numRuns: 150 })
  })

  it('keeps its cubes in order, goes on from its save, and can be raced', () => {
    const property = fc.property(anyOptions, anyScripts, anyScripts, (options, before, after) => {
      const { game, state } = play(options)
      runScript(game, before)
      for (const check of [checkCubes, checkMatrix, checkGhost]) check(state, game.options)
      game.pause()
      const loaded = loadGame(game.save())
      for (const each of [game, loaded]) {
        each.resume()
        runScript(each, after)
        each.end()
      }
      expect([loaded.state, loaded.save()]).toEqual([state, game.save()])
      const { score, lines } = state
      expect(loadChallenge(createChallenge(game.save())).stateAt(Infinity)).toMatchObject({
        score,
        lines,
      })
    })
    fc.assert(property, { ...SEEDED, numRuns: 150 })
  })

  it('takes the bot’s actions to the place and the outcome that it gave', () => {
    const property = fc.property(ownRules, fc.nat(), fc.boolean(), (rules, seed, gravity) => {
      const { game, state, emitted } = play({
        rules,
        seed,
        gravity,
        columns: 6,
        rows: 12,
        handling: { dropGuard: 0 },
      })
      const { lives } = state
      for (
        let pieces = 0;
        pieces < 12 && state.lives === lives && state.pieces === pieces;
        pieces++
      ) {
        const all = findPlacements(game)
        const placement = pieces % 3 ? suggest(game, { strength: 2 }) : all[seed % all.length]
        const outcome = outcomeOf(game, placement)
        placement.actions.forEach(game.tap)
        const lock = emitted('lock')[pieces]
        expect(sortedCells(lock.cubeList)).toBe(sortedCells(placement.cubeList))
        if (state.lives === lives)
          expect({ matrix: state.matrix, lines: lock.lines }).toEqual(outcome)
        while (!state.shape && state.status === 'playing') game.advance(1)
      }
    })
    fc.assert(property, SEEDED)
  })

  it('can be reviewed', () => {
    const property = fc.property(ownRules, anyScripts, (rules, script) => {
      const { game, state } = play({ rules: { ...rules, speed: [30] }, seed: 3 })
      runScript(game, script.slice(0, 20))
      expect(reviewGame(game.save()).moves).toHaveLength(state.pieces)
    })
    fc.assert(property, { ...SEEDED, numRuns: 10 })
  })
})

it('gives no clear as the outcome of a piece that locks over the stack', () => {
  const board = ['XXXXX.XXXX', ...Array(19).fill('.XXXXXXXXX')]
  const game = createGame({ rules: 'nes', position: { queue: ['O'], board } })
  game.start()
  const [placement] = findPlacements(game)
  const outcome = outcomeOf(game, placement)
  placement.actions.forEach(game.tap)
  expect(outcome).toEqual({ lines: 0, matrix: game.state.matrix })
})
