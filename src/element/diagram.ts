/** `tetris-vue/element/diagram`: registers `<tetris-diagram>`. It loads nothing of the game. */
import { defineAsyncComponent, h, type FunctionalComponent } from 'vue'
import {
  DIAGRAM_PROPS,
  type TetrisDiagramProps,
  type TetrisFumenProps,
} from '../components/diagram/props'
import TetrisDiagram from '../components/TetrisDiagram'
import styles from '../styles/index.css?inline'
import { ComponentElement, type ElementDefinition } from './ComponentElement'

type Props = TetrisDiagramProps & TetrisFumenProps & { page?: number }

/** `<tetris-diagram>`. It dispatches `page-change`, whose `detail` is the page that the reader chose. */
export type TetrisDiagramElement = HTMLElement & Props

const TetrisFumen = defineAsyncComponent({
  loader: () => import('../components/TetrisFumen.vue'),
  errorComponent: () => h('p', 'The fumen did not load.'),
})

const Diagram: FunctionalComponent<Props> = ({ fumen, board, pages, ...rest }) =>
  fumen === undefined
    ? h(TetrisDiagram, { ...rest, board, pages })
    : h(TetrisFumen, { ...rest, fumen })
Diagram.inheritAttrs = false

class DiagramElement extends ComponentElement {
  static override definition: ElementDefinition = {
    propNames: ['fumen', ...Object.keys(DIAGRAM_PROPS)],
    styles: `${styles} :host { display: inline-flex; max-width: 100%; min-width: 0; vertical-align: top }`,
    fitStyles: ':host { display: flex }',
    resolve: (element) => [
      Diagram,
      {
        'onUpdate:page'(page: number) {
          Object.assign(element, { page })
          element.send('pageChange', page)
        },
      },
    ],
  }
}
DiagramElement.define('tetris-diagram')

declare global {
  interface HTMLElementTagNameMap {
    'tetris-diagram': TetrisDiagramElement
  }
}
