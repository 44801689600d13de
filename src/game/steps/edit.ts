/** A program's own changes to a game. */
import { checkInteger, checkObject } from '../check'
import type { EngineContext } from '../context'
import { placeCube } from '../pieces/cube'
import { GARBAGE } from '../pieces/shapes'
import { boardCells, checkBoard } from '../position'
import { addPoints, MAX_SCORE } from '../rules/scoring'
import { takeCheckpoint } from '../state'
import { setAllList } from '../well'
import { liftClear } from './move'

/** What `edit` replaces. */
export interface Edit {
  /** The well's bottom rows, as in a position. */
  readonly board?: readonly string[]
  readonly score?: number
}

export function checkEdit({ options, factory }: EngineContext, edit: unknown): Edit {
  const { board, score } = checkObject('edit', edit, ['board', 'score'])
  return {
    board: board === undefined ? board : checkBoard('board', board, options, factory.names()),
    score: score === undefined ? score : checkInteger('score', score, 0, MAX_SCORE),
  }
}

/** A cube that the board leaves as it is keeps its id and its colour. */
export function fillBoard(context: EngineContext, board: readonly string[]): void {
  const { options, factory, state, internal } = context
  const before = new Map(
    state.allList.map((cube) => [`${cube.shape} ${cube.left} ${cube.top}`, cube]),
  )
  const colorOf = (mark: string): string =>
    mark === GARBAGE.shape ? GARBAGE.color : factory.createShape(mark).cubeList[0]!.color
  const allList = boardCells(board, options).map(
    ({ mark, left, top }) =>
      before.get(`${mark} ${left} ${top}`) ??
      placeCube({ id: internal.nextCubeId++, shape: mark, color: colorOf(mark) }, left, top),
  )
  setAllList(context, allList)
}

function replace(context: EngineContext, { board, score }: Edit): void {
  const { state, internal } = context
  if (score !== undefined) addPoints(context, score - state.score)
  if (!board) return

  const before = state.allList
  fillBoard(context, board)
  state.clearing = null
  // A dig row is still to dig while any cube is left in it.
  internal.digRowIds = internal.digRowIds.map((id) => {
    const row = before.find((cube) => cube.id === id)?.top
    return state.allList.find(({ top }) => top === row)?.id ?? id
  })
  liftClear(context)
}

export function applyEdit(context: EngineContext, edit: Edit): void {
  const { internal, log, help } = context
  help.edited = true
  replace(context, edit)

  // An undo of the falling piece takes back only the piece, so its checkpoint is edited too.
  const last = log.undoStack.at(-1)
  if (!last || internal.spawnAt !== null) return
  const checkpoint = takeCheckpoint(last)
  replace({ ...context, ...checkpoint, emit() {} }, edit)
  log.undoStack = log.undoStack.with(-1, checkpoint)
}
