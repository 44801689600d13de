/** `tetris-vue`: the component. Its styles are `tetris-vue/style.css`. */
export { default as Tetris } from './components/Tetris.vue'
export { defineShape } from './game/shapes'

export type * from './types'
