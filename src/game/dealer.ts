import { boundsOf } from './cube'
import { drawOne, shuffle } from './random'
import type { Piece, Rotation } from './rotations'
import type { PieceLook } from './shapeFactory'
import { isBuiltIn, PIECE_COLORS } from './shapes'
import type { Play } from './state'
import { fitsInside } from './well'

const STATES: readonly Rotation[] = [0, 1, 2, 3]

function dealShape({ options, rules, memory }: Play): string {
  if (memory.undealt.length === 0) {
    const names = (options.shapes ?? rules.shapes).map((shape) =>
      typeof shape === 'string' ? shape : shape.name,
    )
    const draw = (rules.bags ? shuffle : drawOne)(memory.shapeStream, names)
    memory.undealt = typeof draw.value === 'string' ? [draw.value] : draw.value
    memory.shapeStream = draw.stream
  }
  const shape = memory.undealt[0]!
  memory.undealt = memory.undealt.slice(1)
  return shape
}

function drawLook({ options, factory, memory }: Play, shape: string): PieceLook {
  // A long custom shape may fit a small well only one way round.
  const states = STATES.filter((rotation) =>
    fitsInside(options, boundsOf(factory.createShape(shape, { rotation }).cubeList)),
  )
  const rotation = drawOne(memory.lookStream, states)
  const color = drawOne(rotation.stream, PIECE_COLORS)
  memory.lookStream = color.stream
  return { rotation: rotation.value, color: isBuiltIn(shape) ? color.value : undefined }
}

/** Builds a piece whose cubes have ids that no others in this game have. */
export function buildPiece({ factory, memory }: Play, shape: string, look?: PieceLook): Piece {
  const piece = factory.createShape(shape, { ...look, firstId: memory.nextCubeId })
  memory.nextCubeId += piece.cubeList.length
  return piece
}

/** Moves the queue on, and builds its first piece in the preview. */
export function cubeReady(play: Play): void {
  const { rules, state, memory } = play
  const queue = state.queue.slice(1)
  while (queue.length < rules.previews) queue.push(dealShape(play))

  const shape = queue[0]!
  const piece = buildPiece(play, shape, rules.randomLooks ? drawLook(play, shape) : undefined)
  state.queue = queue
  state.cubeReadyType = shape
  state.cubeReadyList = piece.cubeList
  memory.cubeReadyRotation = piece.rotation
}
