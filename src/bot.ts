/** `tetris-vue/bot`: a computer player. Neither function changes the game. */
export { findPlacements, type Placement } from './bot/placements'
export type { Strength } from './bot/strengths'
export { suggest } from './bot/suggest'
