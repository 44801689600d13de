// A million pieces through the core. Each game has its own seed, the first of them `SEED`.
import assert from 'node:assert/strict'
import fc from 'fast-check'
import { suggest } from '../../src/bot'
import { createGame, loadGame } from '../../src/core'
import { ACTIONS } from '../../src/game/actions'
import { anyOptions } from '../support/arbitraries'
import { createChance } from '../support/chance'
import { checkCubes, checkGhost, checkMatrix } from '../support/invariants'
import { fail, SEED } from './seed'

const PIECES = 1_000_000
const MOST_PIECES_A_GAME = 500

/** Counts the cubes that should be settled. Dig rows, zen's wipes and undo are not announced. */
function watchCubeCount({ events, options, state, help }) {
  let count = 0
  events.listen(
    'lock',
    ({ cubeList, lines }) => (count += cubeList.length - lines * options.columns),
  )
  events.listen('garbage', ({ rows }) => (count += rows * (options.columns - 1)))
  return () => {
    if (!help.undone && options.mode !== 'dig' && options.mode !== 'zen')
      assert.equal(state.allList.length, count, 'cubes came or went')
  }
}

function playOne(seed) {
  const { below, pick } = createChance(seed)
  const game = createGame(fc.sample(anyOptions, { seed, numRuns: 1 })[0])
  const { state, options } = game
  const checkCubeCount = watchCubeCount(game)
  const mash = () => game[pick(['tap', 'tap', 'press', 'release'])](pick(ACTIONS))
  const drop = () => game.tap('hardDrop')
  const moves = [
    ...Array(12).fill(mash),
    ...Array(4).fill(drop),
    () => game.advance(below(3000)),
    () => (game.pause(), game.resume()),
    () => game.setHandling({ das: below(200), arr: below(40) }),
    ...(seed % 3 === 0 ? [() => game.receiveGarbage(below(3))] : []),
    ...(seed % 4 === 0 ? [() => game.undo()] : []),
  ]
  // Chance alone seldom clears a line or lasts, so some games are mostly played well.
  const placeWell = () => suggest(game, { strength: 2 })?.actions.forEach(game.tap)
  if (seed % 5 === 0 && options.columns <= 10) moves.push(...Array(60).fill(placeWell))

  // The event bus would only log what a listener throws.
  let fault
  function checkAll() {
    try {
      for (const check of [checkCubes, checkMatrix, checkGhost]) check(state, options)
    } catch (error) {
      fault ??= error
    }
  }
  game.events.listen('lock', checkAll)

  game.start()
  while (state.pieces < MOST_PIECES_A_GAME && state.status !== 'over') {
    const { time, score } = state
    game.advance(below(800) / 10)
    pick(moves)()
    checkAll()
    if (fault) throw fault
    checkCubeCount()
    assert.ok(state.time >= time, 'time ran backwards')
    assert.ok(state.score >= score || game.help.undone, 'the score fell')
  }
  game.pause()
  assert.deepEqual(loadGame(game.save()).state, state, 'the save gives another game')
  return state
}

const total = { games: 0, pieces: 0, lines: 0 }
console.log(`Core, from seed ${SEED}`)
for (let shown = 0; total.pieces < PIECES; total.games++) {
  try {
    const { pieces, lines } = playOne(SEED + total.games)
    total.pieces += pieces
    total.lines += lines
  } catch (error) {
    fail(SEED + total.games, error)
  }
  if (total.pieces - shown >= PIECES / 10) console.log(`${(shown = total.pieces)} pieces`)
}
console.log('Passed:', total)
