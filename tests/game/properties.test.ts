import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { gameOptions, scripts, SEEDED } from '../support/arbitraries'
import { cells, play } from '../support/play'

describe.each(['guideline', 'classic', 'arcade'])('any %s game', (rules) => {
  /** Checks `holds` after every call of every script. */
  function always(holds) {
    let lines = 0
    const property = fc.property(gameOptions(rules), scripts, (options, script) => {
      const run = play(options)
      for (const { wait, call, action } of script) {
        run.game.advance(wait)
        run.game[call](action)
        holds(run, options)
        if (run.state.status === 'over') break
      }
      lines += run.state.lines
    })
    fc.assert(property, SEEDED)
    expect(lines, 'the games must clear lines to show anything').toBeGreaterThan(10)
  }

  it('keeps its cubes apart and on the grid', () => {
    always(({ state }, { columns, rows }) => {
      const cubes = [...state.allList, ...state.cubeList]
      const strays = cubes.filter(
        ({ left, top }) =>
          left % 20 || top % 20 || left < 0 || left >= columns * 20 || top >= rows * 20,
      )
      expect(strays).toEqual([])
      expect(new Set(cubes.map((cube) => cells([cube]))).size).toBe(cubes.length)
      const withPreview = [...cubes, ...state.cubeReadyList]
      expect(new Set(withPreview.map(({ id }) => id)).size).toBe(withPreview.length)
    })
  })

  it('loses cubes only in whole rows', () => {
    always(({ state, heard }, { columns }) => {
      const locked = heard('lock').flatMap((lock) => lock.cubeList)
      expect(state.allList).toHaveLength(locked.length - state.lines * columns)
      const lefts = new Map(locked.map(({ id, left }) => [id, left]))
      expect(state.allList.filter(({ id, left }) => lefts.get(id) !== left)).toEqual([])
    })
  })

  it('has a matrix that agrees with allList, and no full row', () => {
    always(({ state }, { columns, rows }) => {
      const filled = Array(rows * columns).fill(0)
      for (const { left, top } of state.allList)
        if (top >= 0) filled[(top * columns + left) / 20] = 1
      expect(state.matrix.join()).toBe(filled.join())
      expect(state.matrix.every((line) => line.includes(0))).toBe(true)
    })
  })

  it('is the same however time is sliced', () => {
    const slices = fc.constantFrom(1000 / 30, 1000 / 60, 1000 / 240, 0.7)
    const property = fc.property(gameOptions(rules), scripts, slices, (options, script, slice) => {
      const [whole, sliced] = [play(options), play(options)]
      for (const { wait, call, action } of script) {
        whole.game.advance(wait)
        for (let left = wait; left > 0; left -= slice) sliced.game.advance(Math.min(left, slice))
        whole.game[call](action)
        sliced.game[call](action)
      }
      expect(sliced.state).toEqual(whole.state)
      expect(sliced.log).toEqual(whole.log)
    })
    fc.assert(property, SEEDED)
  })
})
