import { CUBE_SIZE, placeCube, type Bounds, type Cube, type Point } from './cube'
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
  return cubeList.every((cube) => !isBlocked(play, cube.left + right, cube.top + down))
}

/** Whether the falling piece rests on the floor or the stack. */
export function touchBottom(play: Play): boolean {
  return !fits(play, play.state.cubeList, 0, CUBE_SIZE)
}

/** How many pixels cubes could fall. */
export function dropDistance(play: Play, cubeList: readonly Point[]): number {
  let distance = 0
  while (fits(play, cubeList, 0, distance + CUBE_SIZE)) distance += CUBE_SIZE
  return distance
}

/** The only way that `allList` changes, so that what derives from it is never stale. */
export function setAllList({ options, state, memory }: Play, allList: readonly Cube[]): void {
  const matrix: (0 | 1)[][] = []
  while (matrix.length < options.rows) matrix.push(new Array<0 | 1>(options.columns).fill(0))
  const aboveList: Cube[] = []
  for (const cube of allList) {
    if (cube.top < 0) aboveList.push(cube)
    else matrix[cube.top / CUBE_SIZE]![cube.left / CUBE_SIZE] = 1
  }
  state.allList = allList
  state.matrix = matrix
  memory.aboveList = aboveList
}

/** The numbers of the full rows, top first. A row above the well can be one. */
export function fullRows({ columns }: WellSize, allList: readonly Cube[]): number[] {
  const counts = new Map<number, number>()
  for (const { top } of allList) counts.set(top, (counts.get(top) ?? 0) + 1)
  const rows: number[] = []
  for (const [top, count] of counts) if (count === columns) rows.push(top / CUBE_SIZE)
  return rows.sort((one, other) => one - other)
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
