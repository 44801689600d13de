import type { ObjectDirective } from 'vue'
import { sizeObserver } from '../../utils/testDom'
import { FRAME, scaleStyle, snap } from '../well/squareSize'

type Ruler = HTMLElement & { observer?: ResizeObserver }

/**
 * Measures a ruler, and gives the element after it squares of whole device pixels that fit its width.
 * The ruler has no height, because an observer reports an error if what it watches is resized in
 * answer. The value is read once: key the ruler by it.
 */
export const vFit: ObjectDirective<Ruler, { columns: number; square: number }> = {
  mounted(ruler, { value: { columns, square } }) {
    ruler.observer = sizeObserver(([entry]) => {
      const room = entry!.contentRect.width
      if (!room) return
      const still = ruler.nextElementSibling as HTMLElement
      const largest = Math.min(square, (room - FRAME) / columns)
      const scale = scaleStyle(snap(largest, devicePixelRatio), devicePixelRatio)
      still.toggleAttribute('data-fitted', largest < square)
      for (const name in scale) still.style.setProperty(name, `${scale[name]}`)
    })
    ruler.observer?.observe(ruler)
  },
  beforeUnmount: (ruler) => ruler.observer?.disconnect(),
}
