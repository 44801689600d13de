import { h, withDirectives, type SetupContext, type VNode } from 'vue'
import { CUBE_SIZE } from '../../game/pieces/cube'
import type { Size } from '../../root/props/props'
import { FRAME, scaleStyle, snap } from '../well/squareSize'
import { vFit } from './fit'
import type { CubeSlot, MarkedCube, PieceLists } from './pages'
import { PictureCubes } from './PictureCubes'
import QueuePicture from './QueuePicture.vue'

interface Props {
  columns: number
  rows: number
  cubes: readonly MarkedCube[]
  /** It shrinks from this to the width that it is given. */
  size?: Size
  cubeSlot?: CubeSlot
  /** What to show above the well. */
  lists?: PieceLists
  /** What a screen reader is told, and its language. */
  label?: string
  lang?: string
}

/**
 * A still well: the game's squares on the game's grid, with no game. Its slot is drawn over the
 * squares, in the model's pixels. It has no state, so a diagram calls it and saves an instance.
 */
export function WellPicture(props: Props, context?: Pick<SetupContext, 'slots'>): VNode {
  const { columns, rows, cubes, size = CUBE_SIZE, cubeSlot, lists, label, lang } = props
  const square = size === 'fit' ? 500 : size
  const width = columns * square + FRAME
  const style = {
    ...scaleStyle(snap(square, 1), 1),
    '--_columns': columns,
    '--_rows': rows,
    '--_full-width': size === 'fit' ? `${(80 * columns) / rows}svh` : `${width}px`,
  }
  const ruler = h('span', { key: `${columns} ${square}`, class: 'tvue-ruler' })
  const well = h('span', { class: 'tvue-grid tetris-well' }, [
    PictureCubes({ cubes, cubeSlot }),
    ...(context?.slots.default?.() ?? []),
  ])
  const frame = h('span', { class: 'tvue-frame' }, [well])
  const still = lists ? [h(QueuePicture, { lists, cubeSlot }), frame] : [frame]
  return h(
    'span',
    { class: 'tvue-picture tvue-part', role: 'img', 'aria-label': label, lang, style },
    [
      withDirectives(ruler, [[vFit, { columns, square }]]),
      h('span', { class: 'tvue-still' }, still),
    ],
  )
}
WellPicture.props = ['columns', 'rows', 'cubes', 'size', 'cubeSlot', 'lists', 'label', 'lang']
