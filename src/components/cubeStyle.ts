import type { CSSProperties } from 'vue'
import type { Cube } from '../game/cube'
import { GARBAGE, PIECE_COLORS } from '../game/shapes'

const THEMED: readonly string[] = [...PIECE_COLORS, GARBAGE.color]

/** A theme tints its own colours through `data-color`; any other is set as it stands. */
export function cubeStyle({ left, top, color }: Cube): CSSProperties {
  const place = { left: `${left}px`, top: `${top}px` }
  return THEMED.includes(color) ? place : { ...place, color }
}
