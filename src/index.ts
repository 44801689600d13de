/** `tetris-vue`: the components. Their styles are `tetris-vue/style.css`. */
export { default as Tetris } from './layouts/Tetris.vue'
export { default as TetrisDiagram } from './components/TetrisDiagram'
export { default as TetrisFumen } from './components/TetrisFumen.vue'
export { default as TetrisHold } from './components/TetrisHold.vue'
export { default as TetrisPanel } from './components/TetrisPanel.vue'
export { default as TetrisPreview } from './components/TetrisPreview.vue'
export { default as TetrisRoot } from './layouts/TetrisRoot.vue'
export { default as TetrisStats } from './components/TetrisStats.vue'
export { default as TetrisWell } from './components/TetrisWell.vue'
export { useTetris } from './layouts/useTetris'
export { default as TetrisPuzzle } from './layouts/puzzle/TetrisPuzzle.vue'
export { default as TetrisButtons } from './components/TetrisButtons.vue'
export { default as TetrisVersus } from './layouts/versus/TetrisVersus.vue'
export { defineShape } from './game/pieces/shapes'
export { TetrisPlugin } from './root/props/plugin'

export type { TetrisDiagramProps, TetrisFumenProps } from './components/diagram/props'
export type { Placement } from './bot/placements'
export type { OwnPuzzle, PuzzleKind } from './bot/puzzles/puzzle'
export type { UseTetrisOptions, UseTetrisReturn } from './layouts/useTetris'
export type { PuzzleResult, TetrisPuzzleEmits, TetrisPuzzleProps } from './layouts/puzzle/props'
export type {
  Connection,
  TetrisVersusEmits,
  TetrisVersusHandle,
  TetrisVersusProps,
  TetrisVersusSlots,
  VersusResult,
} from './layouts/versus/props'
export type { MessageFunction, Messages } from './locales/messages'
export type { Command, KeyBindings } from './input/keyBindings'
export type { TetrisHandle } from './root/props/handle'
export type {
  CubeSlots,
  StatName,
  TetrisHoldProps,
  TetrisPanelSlots,
  TetrisPreviewProps,
  TetrisRootSlots,
  TetrisStatsProps,
  TetrisWellProps,
} from './root/props/parts'
export type {
  Hideable,
  SettingsGroup,
  TetrisEmits,
  TetrisProps,
  TetrisRootProps,
  TetrisSlots,
  Theme,
} from './root/props/props'
export type * from './types'
