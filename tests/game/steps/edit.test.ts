import { expect, it } from 'vitest'
import {
  createChallenge,
  createGame,
  defineShape,
  loadChallenge,
  loadGame,
  verifyGame,
} from '../../../src/core'
import { summarize } from '../../../src/storage/history/finishedGame'
import { boardOf, column, play, repeat, sortedCells } from '../../support/play'

const codeOf = (game) => {
  try {
    return verifyGame(game.save())
  } catch (error) {
    return error.code
  }
}

it('replaces the board and the score, and leaves the rest', () => {
  const { game, state, emitted } = play({ position: { board: ['XT........'], queue: ['O'] } })
  game.press('left')
  const { cubeList, queue, allList } = state
  game.edit({ board: ['X.......ZZ'], score: 70 })
  expect(state).toMatchObject({ cubeList, queue, score: 70 })
  expect([boardOf(state), state.allList[0]]).toEqual([['X.......XX'], allList[0]])
  expect(emitted('score')).toEqual([{ score: 70, points: 70 }])
  game.advance(500)
  expect(column(state.cubeList)).toBe(0)
  expect(sortedCells(state.ghostList)).toBe('0,17 1,17 0,18 1,18')
})

it('lifts a piece that the board covers', () => {
  const { game, state, tap } = play({ position: { queue: ['O'] } })
  tap(repeat('softDrop', 19).join(' '))
  game.pause()
  game.edit({ board: repeat('XXXXXXXXX.', 3) })
  expect(sortedCells(state.cubeList)).toBe('4,15 5,15 4,16 5,16')
  expect(loadGame(game.save()).state).toEqual(state)
})

it('names what is wrong with an edit, and changes nothing', () => {
  const { game } = play()
  const save = game.save()
  expect(() => game.edit({ board: ['XX'], score: 5 })).toThrow('board[0]')
  expect(() => game.edit({ score: -1 })).toThrow('score')
  expect(() => game.edit({ lives: 3 })).toThrow('"lives"')
  game.edit({})
  expect([game.save(), game.help.edited]).toEqual([save, false])
})

it('saves the largest board', () => {
  const shapes = [defineShape({ name: '🍎', rows: ['X'], color: 'red' })]
  const { game, state } = play({ columns: 40, rows: 60, shapes })
  game.edit({ board: repeat('🍎'.repeat(39) + '.', 58) })
  game.pause()
  expect(loadGame(game.save()).state).toEqual(state)
})

it('sets no record after an edit, garbage or end(), and is not verified', () => {
  const finish = (steer) => {
    const { game, state } = play()
    game.tap('hardDrop')
    steer(game)
    while (state.status !== 'over') game.advance(60_000)
    const save = game.save()
    expect(loadChallenge(createChallenge(save)).stateAt(Infinity).allList).toEqual(state.allList)
    return [save.slice(0, 3), state.endReason, summarize(save, 0).game.unranked, codeOf(game)]
  }
  expect(finish((game) => game.edit({ board: [] }))).toEqual(['tv3', 'topOut', 'steered', 'helped'])
  expect(finish((game) => game.receiveGarbage(1))).toEqual(['tv1', 'topOut', 'steered', 'helped'])
  expect(finish((game) => game.end())).toEqual(['tv3', 'ended', 'steered', 'unfinished'])
})

it('does nothing to a game that is not under way', () => {
  const game = createGame()
  game.edit({ score: 5 })
  game.end()
  expect(game.state).toMatchObject({ status: 'ready', score: 0 })
})

it.each([0, 100])('takes an edit back only with an earlier piece, entry delay %i', (entryDelay) => {
  const { game, state } = play({ mode: 'zen', rules: { entryDelay }, shapes: ['O'] })
  game.tap('hardDrop')
  game.edit({ board: ['X.........'], score: 5000 })
  game.advance(entryDelay)
  game.tap('hardDrop')
  game.undo()
  expect([boardOf(state), state.score]).toEqual([['X.........'], 5000])
  game.pause()
  expect(loadGame(game.save()).state).toEqual(state)
  game.undo()
  expect([state.allList, state.score]).toEqual([[], 0])
})
