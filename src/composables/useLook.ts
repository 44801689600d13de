import { computed, reactive } from 'vue'
import type { Size } from '../components/layout'
import { RENDERERS, THEMES, type LookProps, type Renderer, type Theme } from '../components/props'
import { checkChoice, refuse } from '../game/check'
import { CUBE_SIZE } from '../game/cube'
import { fromAttribute, type ReadProp } from './lenient'

export interface Look {
  readonly size: Size
  readonly theme: Theme
  readonly renderer: Renderer
}

function checkSize(given: unknown): Size {
  const size = fromAttribute(typeof given === 'string' ? given.replace(/px$/, '') : given)
  if (size === 'fit' || (typeof size === 'number' && size >= 1 && size <= 500)) return size
  return refuse('size', given, '"fit", or a number from 1 to 500')
}

export function useLook(props: LookProps, read: ReadProp): Look {
  return reactive({
    size: computed(() => read(props.size, checkSize) ?? CUBE_SIZE),
    theme: computed(
      () => read(props.theme, (given) => checkChoice('theme', given, THEMES)) ?? 'auto',
    ),
    renderer: computed(
      () => read(props.renderer, (given) => checkChoice('renderer', given, RENDERERS)) ?? 'dom',
    ),
  })
}
