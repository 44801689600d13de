/** The side of one square, in pixels. Every position in the model is a multiple of it. */
export const CUBE_SIZE = 20

/** A place in pixels, from the top left of the well or the preview. */
export interface Point {
  readonly left: number
  /** Below 0 is above the well. */
  readonly top: number
}

/** One square of a piece or of the stack. */
export interface Cube extends Point {
  /** Stays with the cube from the preview until its row clears. */
  readonly id: number
  /** `I J L O S T Z`, `X` for garbage, or a custom name. */
  readonly shape: string
  /** A name that the theme tints, such as `cyan`, or a custom shape's own colour. */
  readonly color: string
}

export interface Bounds extends Point {
  readonly width: number
  readonly height: number
}

export function placeCube({ id, shape, color }: Cube, left: number, top: number): Cube {
  return { id, left, top, shape, color }
}

export function moveCubes(cubeList: readonly Cube[], right: number, down: number): Cube[] {
  return cubeList.map((cube) => placeCube(cube, cube.left + right, cube.top + down))
}

/** Moves cubes as one, so that the top left of their bounds lies at `corner`. */
export function alignCubes(cubeList: readonly Cube[], corner: Point = { left: 0, top: 0 }): Cube[] {
  const { left, top } = boundsOf(cubeList)
  return moveCubes(cubeList, corner.left - left, corner.top - top)
}

export function boundsOf(points: readonly Point[]): Bounds {
  const lefts = points.map((point) => point.left)
  const tops = points.map((point) => point.top)
  const left = Math.min(...lefts)
  const top = Math.min(...tops)
  return {
    left,
    top,
    width: Math.max(...lefts) + CUBE_SIZE - left,
    height: Math.max(...tops) + CUBE_SIZE - top,
  }
}

export function samePlace(one: Point, other: Point): boolean {
  return one.left === other.left && one.top === other.top
}
