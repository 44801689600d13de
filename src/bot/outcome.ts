import { checkList, checkObject, throwInvalid } from '../game/check'
import type { Point } from '../game/pieces/cube'
import type { ReadonlyGame } from '../game/readonlyGame'
import type { Matrix } from '../game/state'
import { cellOf } from './pieces'
import type { Placement } from './placements'
import { viewOf } from './view'

/** The well after a placement and its clear. */
export interface Outcome {
  /** As in `state.matrix`. */
  readonly matrix: Matrix
  /** How many lines the placement clears. */
  readonly lines: number
}

/** What a placement would leave. Garbage that may then rise is not in it. */
export function outcomeOf(game: ReadonlyGame, placement: Pick<Placement, 'cubeList'>): Outcome {
  const { options, rules, state, isFilled } = viewOf(game)
  const { columns, rows } = options
  const given = checkList('placement.cubeList', checkObject('placement', placement).cubeList, 1, 25)
  const cells = given.map((cube) => {
    const { x, y } = cellOf(checkObject('cube', cube) as unknown as Point, rows)
    const isInWell =
      Number.isInteger(x) && Number.isInteger(y) && x >= 0 && x < columns && y >= 0 && y < rows * 3
    return isInWell ? { x, y } : throwInvalid('cube', cube, 'a place in the well')
  })

  // Cubes above the well can come down into it.
  const height = Math.max(
    rows,
    ...[...state.allList.map((cube) => cellOf(cube, rows)), ...cells].map(({ y }) => y + 1),
  )
  const rowAt = (y: number): (0 | 1)[] =>
    Array.from({ length: columns }, (_, x) => (isFilled(x, y) ? 1 : 0))
  const stack = Array.from({ length: height }, (_, y) => rowAt(y))
  for (const { x, y } of cells) stack[y]![x] = 1
  // A piece that locks over the stack tops out, and clears nothing.
  const overlaps = rules.spawnsOverStack && cells.some(({ x, y }) => isFilled(x, y))
  const kept = stack.filter((row) => overlaps || row.includes(0))
  const matrix = Array.from({ length: rows }, (_, top) => kept[rows - 1 - top] ?? rowAt(height))
  return { matrix, lines: height - kept.length }
}
