/** Turns what an author wrote into cubes. Bad data throws an error that names the cause. */
import {
  checkChoice,
  checkInteger,
  checkList,
  checkObject,
  checkText,
  throwInvalid,
} from '../../game/check'
import { CUBE_SIZE, type Cube } from '../../game/pieces/cube'
import { GARBAGE, PIECE_COLORS, SHAPE_NAMES } from '../../game/pieces/shapes'

export type MarkedCube = Cube & { readonly isMarked?: boolean }

/** The `cube` slot, passed down as a prop. */
export type CubeSlot = (scope: { cube: Cube }) => unknown

/** The held piece and the next ones. */
export type PieceLists = Record<'hold' | 'preview', { label: string; shapes: readonly string[] }>

interface DiagramPage {
  /** Rows of marks from the floor up, with the piece drawn in. A picked-out cube is a small letter. */
  readonly marks: readonly string[]
  /** How many columns its board has, if it has any row. */
  readonly columns?: number
  readonly hold?: string
  readonly queue: readonly string[]
  readonly comment: string
}

/** The pages, and the room that each keeps so that a turn moves nothing. */
export interface Pages {
  readonly pages: readonly DiagramPage[]
  readonly columns: number
  readonly rows: number
  readonly hasPieces: boolean
  /** The longest caption. */
  readonly longest: string
}

const MAX_COLUMNS = 40
export const MAX_ROWS = 60
const WELL_ROWS = 20
const MIRRORED = 'JLJSZSjljszs'

export const mirrorShape = (mark: string): string =>
  MIRRORED.includes(mark) ? MIRRORED[MIRRORED.indexOf(mark) + 1]! : mark

/** Most marks are capitals already, and changing case is slow. */
export const shapeOf = (mark: string): string => (mark < 'a' ? mark : mark.toUpperCase())

export const colorOf = (shape: string): string =>
  PIECE_COLORS[SHAPE_NAMES.indexOf(shape as 'I')] ?? GARBAGE.color

export const isEmpty = (row: string): boolean => !/[^.]/.test(row)

function readRows(board: unknown = []): string[] {
  const list = typeof board === 'string' ? (board.match(/\S+/g) ?? []) : board
  return checkList('board', list, 0, MAX_ROWS).map((given, index) => {
    const row = checkText('row', given).trim()
    if (/^[._XGIJLOSTZ]+$/i.test(row) && row.length <= MAX_COLUMNS) return row
    return throwInvalid(`row ${index + 1}`, row, `up to ${MAX_COLUMNS} of . _ X G I J L O S T Z`)
  })
}

function readPage(position: unknown): DiagramPage {
  const { board, piece, hold, queue = [], comment } = checkObject('page', position)
  const checkShape = (shape: unknown): string => checkChoice('shape', shape, SHAPE_NAMES)
  const rows = readRows(board)
  const columns = rows[0]?.length
  const uneven = rows.findIndex((row) => row.length !== columns)
  if (uneven >= 0)
    throwInvalid(`row ${uneven + 1}`, rows[uneven], `${columns} squares, as in row 1`)

  const marks = rows
    .toReversed()
    .map((row) => row.replace(/_/g, '.').replace(/G/g, 'X').replace(/g/g, 'x'))
  if (piece) {
    const { shape, cubeList } = checkObject('piece', piece)
    const floor = Math.max(rows.length, WELL_ROWS) - 1
    for (const cube of checkList('cubeList', cubeList, 1, 25)) {
      const { left, top } = checkObject('cube', cube)
      const x = checkInteger('column', Number(left) / CUBE_SIZE, 0, (columns ?? 10) - 1)
      const y = checkInteger('row', floor - Number(top) / CUBE_SIZE, 0, MAX_ROWS - 1)
      while (marks.length <= y) marks.push('')
      const row = marks[y]!.padEnd(x, '.')
      marks[y] = row.slice(0, x) + checkShape(shape).toLowerCase() + row.slice(x + 1)
    }
  }
  while (marks.length > 0 && isEmpty(marks.at(-1)!)) marks.pop()
  return {
    marks,
    columns,
    hold: hold ? checkShape(hold) : undefined,
    queue: checkList('queue', queue, 0, Infinity).slice(0, 7).map(checkShape),
    comment: checkText('comment', comment ?? ''),
  }
}

export function readPages(positions: unknown): Pages {
  // From `<TetrisFumen>`, for a fumen that it cannot read.
  if (positions instanceof Error) throw positions
  const pages = checkList('pages', positions, 1, 20_000).map(readPage)
  return {
    pages,
    columns: Math.max(...pages.map(({ columns = 10 }) => columns)),
    rows: Math.max(4, ...pages.map(({ marks }) => marks.length + 1)),
    hasPieces: pages.some(({ hold, queue }) => hold || queue[0]),
    longest: pages.reduce(
      (text, { comment }) => (comment.length > text.length ? comment : text),
      '',
    ),
  }
}

/** The bottom `rows` of a page, top first, each with `columns` marks. */
export function gridOf(
  { marks }: DiagramPage,
  columns: number,
  rows: number,
  isMirrored?: boolean,
): string[] {
  return Array.from({ length: rows }, (_, top) => {
    const row = (marks[rows - 1 - top] ?? '').padEnd(columns, '.')
    return isMirrored ? [...row].reverse().map(mirrorShape).join('') : row
  })
}

export function cubesOf(grid: readonly string[]): MarkedCube[] {
  const cubes: MarkedCube[] = []
  grid.forEach((marks, row) => {
    for (let column = 0; column < marks.length; column++) {
      const mark = marks[column]!
      if (mark === '.') continue
      const shape = shapeOf(mark)
      cubes.push({
        id: row * marks.length + column,
        left: column * CUBE_SIZE,
        top: row * CUBE_SIZE,
        shape,
        color: colorOf(shape),
        isMarked: mark !== shape,
      })
    }
  })
  return cubes
}
