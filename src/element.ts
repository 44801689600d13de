/** `tetris-vue/element`: registers `<tetris-game>`, for a page with no Vue and no bundler. */
import { TetrisGameElement } from './element/TetrisGameElement'
import type { TetrisHandle } from './props/handle'
import type { TetrisProps } from './props/props'

if (!customElements.get('tetris-game')) customElements.define('tetris-game', TetrisGameElement)

declare global {
  interface HTMLElementTagNameMap {
    'tetris-game': HTMLElement & TetrisProps & TetrisHandle
  }
}
