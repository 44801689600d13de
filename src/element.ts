/** `tetris-vue/element`: registers `<tetris-game>`, for a page with no Vue and no bundler. */
import type { TetrisProps } from './components/props'
import type { TetrisHandle } from './composables/handle'
import { TetrisGameElement } from './element/TetrisGameElement'

if (!customElements.get('tetris-game')) customElements.define('tetris-game', TetrisGameElement)

declare global {
  interface HTMLElementTagNameMap {
    'tetris-game': HTMLElement & TetrisProps & TetrisHandle
  }
}
