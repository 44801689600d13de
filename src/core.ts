/** `tetris-vue/core`: the game without Vue or a DOM. */
export { createGame } from './game/game'
export { loadGame } from './game/load'
export { loadReplay } from './game/replay'
export { defineShape } from './game/shapes'

export type * from './types'
