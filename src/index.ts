/** `tetris-vue`: the component. Its styles are `tetris-vue/style.css`. */
export { default as Tetris } from './components/Tetris.vue'
export { default as TetrisVersus } from './versus/TetrisVersus.vue'
export { useTetris } from './composables/useTetris'
export { defineShape } from './game/shapes'

export type { SettingsGroup, TetrisProps, Theme } from './components/props'
export type { TetrisHandle } from './composables/handle'
export type { UseTetrisOptions, UseTetrisReturn } from './composables/useTetris'
export type { Command, KeyBindings } from './input/keys'
export type { Messages } from './locales/en'
export type { TetrisVersusHandle, TetrisVersusProps, VersusResult } from './versus/props'
export type { Placement } from './bot/placements'
export type * from './types'
