import { boundsOf, CUBE_SIZE, placeCube, type Bounds, type Cube, type Point } from './cube'
import type { Play } from './state'

export interface WellSize {
  readonly columns: number
  readonly rows: number
}

/** Whether a place lies past a wall or the floor. The space above the well is open. */
export function cubeBoundary({ columns, rows }: WellSize, left: number, top: number): boolean {
  return left < 0 || left >= columns * CUBE_SIZE || top >= rows * CUBE_SIZE
}

export function fitsInside({ columns, rows }: WellSize, { width, height }: Bounds): boolean {
  return width <= columns * CUBE_SIZE && height <= rows * CUBE_SIZE
}

/** Whether a wall, the floor or a settled cube takes up a place. */
export function isBlocked({ options, state, memory }: Play, left: number, top: number): boolean {
  if (cubeBoundary(options, left, top)) return true
  if (top < 0) return memory.aboveList.some((cube) => cube.left === left && cube.top === top)
  return state.matrix[top / CUBE_SIZE]![left / CUBE_SIZE] === 1
}

/** Whether cubes would all be free, once moved by so many pixels. */
export function fits(play: Play, cubeList: readonly Point[], right = 0, down = 0): boolean {
  for (const { left, top } of cubeList) if (isBlocked(play, left + right, top + down)) return false
  return true
}

/** Whether the falling piece rests on the floor or the stack. */
export function touchBottom(play: Play): boolean {
  return !fits(play, play.state.cubeList, 0, CUBE_SIZE)
}

/** How many pixels cubes could fall. */
export function dropDistance(play: Play, cubeList: readonly Point[]): number {
  const floor = play.options.rows * CUBE_SIZE
  let distance = Infinity
  for (const { left, top } of cubeList) {
    // Nothing lies above the stack, so the look can start there.
    let below = Math.max(top + CUBE_SIZE, play.memory.stackTop)
    while (below < floor && below - top <= distance && !isBlocked(play, left, below))
      below += CUBE_SIZE
    distance = Math.min(distance, below - top - CUBE_SIZE)
  }
  return distance
}

/** The only way that `allList` changes, so that what derives from it is never stale. */
export function setAllList({ options, state, memory }: Play, allList: readonly Cube[]): void {
  const emptyRow = new Array<0 | 1>(options.columns).fill(0)
  const matrix = new Array<(0 | 1)[]>(options.rows).fill(emptyRow)
  const aboveList: Cube[] = []
  let stackTop = options.rows * CUBE_SIZE
  for (const cube of allList) {
    const row = cube.top / CUBE_SIZE
    stackTop = Math.min(stackTop, cube.top)
    if (row < 0) {
      aboveList.push(cube)
    } else {
      if (matrix[row] === emptyRow) matrix[row] = emptyRow.slice()
      matrix[row]![cube.left / CUBE_SIZE] = 1
    }
  }
  state.allList = allList
  state.matrix = matrix
  memory.aboveList = aboveList
  memory.stackTop = stackTop
}

/** The numbers of the rows that are full once `cubeList` has settled, top first. */
export function fullRows(play: Play, cubeList: readonly Cube[]): number[] {
  const { columns, rows } = play.options
  const full: number[] = []
  for (
    let top = Math.min(play.memory.stackTop, boundsOf(cubeList).top);
    top < rows * CUBE_SIZE;
    top += CUBE_SIZE
  ) {
    let filled = 0
    for (const cube of cubeList) if (cube.top === top) filled++
    let gaps = 0
    for (let left = 0; left < columns * CUBE_SIZE && gaps <= filled; left += CUBE_SIZE) {
      if (!isBlocked(play, left, top)) gaps++
    }
    if (gaps === filled) full.push(top / CUBE_SIZE)
  }
  return full
}

/** Takes rows out; each cube above drops one row for each that went beneath it. */
export function removeRows(allList: readonly Cube[], rows: readonly number[]): readonly Cube[] {
  if (rows.length === 0) return allList
  return allList
    .filter((cube) => !rows.includes(cube.top / CUBE_SIZE))
    .map((cube) => {
      const beneath = rows.filter((row) => row * CUBE_SIZE > cube.top).length
      return beneath === 0 ? cube : placeCube(cube, cube.left, cube.top + beneath * CUBE_SIZE)
    })
}
