/** How a piece comes into play: from the preview, from hold or from a starting position. */
import { alignCubes, boundsOf, CUBE_SIZE, moveCubes, type Cube } from './cube'
import { buildPiece, cubeReady } from './dealer'
import { castGhost, placePiece, restartFall } from './piece'
import type { Piece } from './rotations'
import type { Play } from './state'
import { topOut } from './status'
import { rememberTurn } from './undo'
import { fits } from './well'

function bringIntoPlay(play: Play, { cubeList, rotation }: Piece): void {
  const { state, memory } = play
  const { shape } = cubeList[0]!
  state.shape = shape
  state.rotation = rotation
  memory.lowestReached = -Infinity
  restartFall(play)
  placePiece(play, cubeList, 'step')
  castGhost(play)
  play.emit('newShape', { shape })
}

/** Where a piece's cubes come into the well; `null` if they are not free there. */
export function spawnPlace(
  { options, rules }: Pick<Play, 'options' | 'rules'>,
  piece: readonly Cube[],
  isFree: (cubeList: readonly Cube[]) => boolean,
): Cube[] | null {
  const { width, height } = boundsOf(piece)
  const left = Math.floor((options.columns - width / CUBE_SIZE) / 2) * CUBE_SIZE
  const cubeList = alignCubes(piece, { left, top: rules.spawnsAbove ? -height : 0 })
  if (!isFree(cubeList)) return null
  const lower = moveCubes(cubeList, 0, CUBE_SIZE)
  return rules.spawnsAbove && isFree(lower) ? lower : cubeList
}

/** Moves a piece's cubes into the well, unless the stack is in their way and that ends the game. */
function spawn(play: Play, piece: Piece): boolean {
  const cubeList = spawnPlace(play, piece.cubeList, (cubes) => fits(play, cubes))
  if (!cubeList) return topOut(play) && spawn(play, piece)
  bringIntoPlay(play, { cubeList, rotation: piece.rotation })
  return true
}

function spawnFromPreview(play: Play): void {
  const piece = { cubeList: play.state.cubeReadyList, rotation: play.memory.cubeReadyRotation }
  if (spawn(play, piece)) cubeReady(play)
}

function allowHold({ rules, state }: Play): void {
  state.canHold = rules.actions.includes('hold')
}

export function spawnNext(play: Play): void {
  allowHold(play)
  spawnFromPreview(play)
  rememberTurn(play)
}

export function spawnFirst(play: Play): void {
  const given = play.options.position?.piece
  if (!given) return spawnNext(play)

  const { cubeList, rotation } = buildPiece(play, given.shape, { rotation: given.rotation })
  // Dig rows have lifted the board that the piece was placed on.
  const lift = play.memory.digRows.length * CUBE_SIZE
  const placed = moveCubes(alignCubes(cubeList, boundsOf(given.cubeList)), 0, -lift)
  if (!fits(play, placed) && !topOut(play)) return
  allowHold(play)
  bringIntoPlay(play, { cubeList: placed, rotation })
  rememberTurn(play)
}

/** Swaps the falling piece with the held one, or with the next if none is held. */
export function swapWithHold(play: Play): void {
  const { factory, state, memory } = play
  const { shape, color, id } = state.cubeList[0]!
  const released = memory.heldPiece
  memory.heldPiece = factory.createShape(shape, { color, firstId: id })
  state.hold = shape
  state.canHold = false
  if (released) spawn(play, released)
  else spawnFromPreview(play)
}
