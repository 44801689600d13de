import fc from 'fast-check'
import { expect, it } from 'vitest'
import { suggest } from '../../../src/bot'
import { createChallenge, createGame, loadChallenge } from '../../../src/core'
import { InputError } from '../../../src/game/inputError'
import { withChecksum } from '../../../src/game/save/envelope'
import { anyOptions, anyScripts, runScript, SEEDED } from '../../support/arbitraries'
import { createRandom } from '../../support/random'
import { playAtStrength } from '../../support/reviewedGames'

const cells = ({ allList }) =>
  allList.map(({ left, top, shape, color }) => `${left} ${top} ${shape} ${color}`).sort()
const sprint = playAtStrength({ mode: 'sprint', seed: 'daily-2026-12-26' }, 200, 3)

it('gives back the options, the result, and the well after each lock', () => {
  const finishing = anyOptions.filter(({ mode }) => mode !== 'zen')
  fc.assert(
    fc.property(finishing, anyScripts, (options, script) => {
      const game = createGame(options)
      game.start()
      game.advance(options.countdown)
      runScript(game, script)
      game.resume()
      const wells = []
      while (game.state.status !== 'over') {
        game.advance(150)
        game.tap('hardDrop')
        const { time, lines, lives } = game.state
        const seen = { time, lines, cells: cells(game.state), pieces: game.state.pieces }
        game.advance(100)
        if (game.state.pieces === seen.pieces && game.state.lives === lives) wells.push(seen)
      }

      const challenge = loadChallenge(createChallenge(game.save()))
      const { score, lines, time } = game.state
      expect(challenge).toMatchObject({ score, lines, time })
      expect({ ...challenge.options, handling: null }).toEqual({ ...game.options, handling: null })
      expect(challenge.stateAt(time)).toMatchObject({ score, lines })
      expect(cells(challenge.stateAt(time))).toEqual(cells(game.state))
      for (const well of wells.reverse()) {
        const state = challenge.stateAt(well.time + 50)
        expect([state.lines, cells(state)]).toEqual([well.lines, well.cells])
      }
    }),
    { ...SEEDED, numRuns: 150 },
  )
}, 180_000)

it('takes 4 characters for each piece, and survives a chat message', () => {
  const text = createChallenge(sprint)
  const [, header, steps] = text.split('.')
  expect(text.length - steps.length).toBeLessThanOrEqual(100)
  expect(text).toMatch(/^tc1\.[\w-]+\.[\w-]+\.[\w-]{6}$/)
  expect([header.length, steps.length % 4, text.length < 620]).toEqual([56, 0, true])

  const wrapped = `Beat this: [link](https://example.com/#/challenge/${text.replace(/.{70}/g, '$&\n> ').replaceAll('_', '\\_')}).`
  expect(loadChallenge(wrapped).time).toBe(loadChallenge(text).time)
})

it('keeps the spins and holds of a strong game, and a very long wait', () => {
  const game = createGame({ mode: 'marathon', goal: 20, seed: 3, gravity: false })
  let spins = 0
  game.events.listen('lock', ({ spin }) => (spins += spin === 'full'))
  game.start()
  game.advance(3_600_000)
  while (game.state.status === 'playing') {
    game.advance(500)
    for (const action of suggest(game, { strength: 4 }).actions) game.tap(action)
  }
  const text = createChallenge(game.save())
  const { stateAt, time, score } = loadChallenge(text)
  expect(text.length).toBeLessThanOrEqual(100 + 4 * game.state.pieces)
  expect(spins).toBeGreaterThan(1)
  expect([stateAt(3_600_400).allList.length, stateAt(3_600_500).allList.length]).toEqual([0, 4])
  expect(stateAt(time - 1).score).toBeLessThan(score)
})

it('names the cause when it cannot read or write one', () => {
  const text = createChallenge(sprint)
  expect(() => createChallenge(createGame().save())).toThrow('Expected a finished game')
  expect(() => loadChallenge(sprint)).toThrow(
    'Cannot load the challenge: the text holds no challenge.',
  )
  expect(() => loadChallenge(text.slice(0, -40))).toThrow('cut short')
  expect(() => loadChallenge(text.replace('tc1', 'tc3'))).toThrow('newer version')
  expect(() => loadChallenge(text.replace('tc1.A', 'tc1.B'))).toThrow('checksum')
})

it('a mutated challenge with a correct checksum opens, or gives one of our own errors', () => {
  const body = createChallenge(sprint).slice(0, -7)
  const { below, pick } = createRandom('mutations')
  let refused = 0
  for (let run = 0; run < 400; run++) {
    const at = 4 + below(run % 2 ? 60 : body.length - 4)
    const mutated =
      body.slice(0, at) +
      pick(['', 'A', 'z', '_', 'AAAA', '9']) +
      body.slice(at + pick([0, 1, 1, 4]))
    try {
      const { stateAt, time, lines } = loadChallenge(withChecksum(mutated))
      expect(stateAt(time).lines).toBe(lines)
    } catch (error) {
      expect(error).toBeInstanceOf(InputError)
      refused++
    }
  }
  expect(refused).toBeGreaterThan(200)
})

it('ends with an empty well where the last spawn of a zen game emptied it', () => {
  const game = createGame({ mode: 'zen', rules: 'classic', seed: 1 })
  game.start()
  do game.tap('hardDrop')
  while (game.state.allList.length > 0)
  game.end()
  expect(loadChallenge(createChallenge(game.save())).stateAt(Infinity).allList).toEqual([])
})

it.each(['hardDrop', 'hold'])('ends with the well of the last life, lost after a %s', (action) => {
  for (let seed = 0; seed < 12; seed++) {
    const rules = { extends: 'arcade', hold: true, lives: 3 }
    const game = createGame({ mode: 'dig', rules, rows: 4, countdown: 0, seed })
    game.start()
    while (game.state.status !== 'over') for (const each of [action, 'hardDrop']) game.tap(each)
    const { stateAt } = loadChallenge(createChallenge(game.save()))
    expect(cells(stateAt(Infinity))).toEqual(cells(game.state))
  }
})
