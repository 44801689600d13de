import { h, type VNode, type VNodeChild } from 'vue'
import { cubeStyle } from '../well/cubeStyle'
import type { CubeSlot, MarkedCube } from './pages'

function renderCube(cube: MarkedCube, slot?: CubeSlot): VNode {
  const attributes = {
    class: 'tetris-cube',
    'data-shape': cube.shape,
    'data-color': cube.color,
    style: cubeStyle(cube),
  }
  const content = slot && h('span', { class: 'tvue-cube-content' }, [slot({ cube }) as VNodeChild])
  return h('span', cube.isMarked ? { ...attributes, 'data-marked': true } : attributes, content)
}

/** A page may have thousands of these squares, and a template would leave a comment node in each. */
export function PictureCubes(props: { cubes: readonly MarkedCube[]; cubeSlot?: CubeSlot }): VNode {
  const cubes = props.cubes.map((cube) => renderCube(cube, props.cubeSlot))
  return h('span', { class: 'tvue-origin' }, cubes)
}
PictureCubes.props = ['cubes', 'cubeSlot']
