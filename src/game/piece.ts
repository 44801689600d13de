/** How the falling piece moves. Each move is refused whole, or made whole. */
import type { Direction } from './actions'
import { CUBE_SIZE, moveCubes, type Cube } from './cube'
import { FAR_KICK } from './kicks'
import type { Turn } from './rotations'
import type { Memory, Play } from './state'
import { dropDistance, fits, touchBottom } from './well'

export const MICROSECONDS = 1000

const SIDEWAYS: Readonly<Record<Direction, number>> = { left: -CUBE_SIZE, right: CUBE_SIZE }

/** Puts the falling piece somewhere, and keeps the lock delay's books. */
export function placePiece(play: Play, cubeList: readonly Cube[], move: Memory['lastMove']): void {
  const { rules, state, memory } = play
  state.cubeList = cubeList
  memory.lastMove = move

  const lowest = cubeList.reduce((top, cube) => Math.max(top, cube.top), -Infinity)
  if (lowest > memory.lowestReached) {
    memory.lowestReached = lowest
    memory.movesSpent = 0
  }
  // Where nothing pulls at a resting piece, one that leaves a ledge starts its row afresh.
  if ((rules.lockDelay || !play.options.gravity) && memory.restingSince !== null) restartFall(play)
  memory.restingSince = touchBottom(play) ? memory.now : null
}

export function restartFall({ memory }: Play): void {
  memory.fallingSince = memory.now * MICROSECONDS
}

export function castGhost(play: Play): void {
  const { cubeList } = play.state
  if (play.rules.ghost) play.state.ghostList = moveCubes(cubeList, 0, dropDistance(play, cubeList))
}

function spendMove(play: Play, cubeList: readonly Cube[], move: Memory['lastMove']): void {
  play.memory.movesSpent++
  placePiece(play, cubeList, move)
  castGhost(play)
}

/** Lowers the falling piece by 20px, unless it rests. */
export function goDown(play: Play): boolean {
  if (touchBottom(play)) return false
  placePiece(play, moveCubes(play.state.cubeList, 0, CUBE_SIZE), 'step')
  return true
}

/** Lowers the falling piece until it rests, and returns how many rows that was. */
export function goToBottom(play: Play): number {
  const { cubeList } = play.state
  const distance = dropDistance(play, cubeList)
  if (distance > 0) placePiece(play, moveCubes(cubeList, 0, distance), 'step')
  return distance / CUBE_SIZE
}

export function canShift(play: Play, direction: Direction): boolean {
  return fits(play, play.state.cubeList, SIDEWAYS[direction])
}

/** Shifts by as many columns as are free, up to `columns`. However far, it is one move. */
export function shift(play: Play, direction: Direction, columns = 1): boolean {
  const { cubeList } = play.state
  const step = SIDEWAYS[direction]
  let moved = 0
  while (moved < columns && fits(play, cubeList, (moved + 1) * step)) moved++
  if (moved > 0) spendMove(play, moveCubes(cubeList, moved * step, 0), 'step')
  return moved > 0
}

/** Turns by the shape's rotation method, then takes the first kick that fits. */
export function rotate(play: Play, turn: Turn): boolean {
  const { rules, factory, state } = play
  const shape = state.shape!
  const piece = { cubeList: state.cubeList, rotation: state.rotation }
  const turned = factory.rotateShape(shape, piece, turn)
  if (turned === piece) return false

  const kicks = rules.kicks(shape, piece.rotation, turned.rotation)
  const index = kicks.findIndex(([x, y]) =>
    fits(play, turned.cubeList, x * CUBE_SIZE, -y * CUBE_SIZE),
  )
  if (index < 0) return false
  const [x, y] = kicks[index]!
  const cubeList = moveCubes(turned.cubeList, x * CUBE_SIZE, -y * CUBE_SIZE)
  state.rotation = turned.rotation
  spendMove(play, cubeList, index === FAR_KICK && turn !== 2 ? 'farKick' : 'turn')
  return true
}
