import { hasInjectionContext, inject, provide, type InjectionKey } from 'vue'
import type { StorageState } from '../storage/gameStorage'
import type { GroupOf } from '../storage/history/finishedGame'
import type { UnfinishedGame } from '../storage/unfinishedGames'

/** What a review can tell a player to work on. The last three are for a game with no mistakes. */
export type StudyTopic =
  'flat' | 'well' | 'downstack' | 'dig' | 'spin' | 'spinPuzzles' | 'digPuzzles' | 'drill'

/** What the site's storages share. It lasts from route to route. */
export interface SharedStorage extends StorageState {
  /** The problems that the player has been told of. */
  readonly reported: Set<string>
}

/** What our own site tells the games on its pages, beyond their public props. */
export interface Page {
  readonly sharedStorage?: SharedStorage
  /** The game is all that the page is for, so a pad reaches it wherever the focus is. */
  readonly isOneGame?: boolean
  /** The page has its own switch for gravity, so the `gravity` prop decides. */
  readonly ownsGravity?: boolean
  recordGroups?(): GroupOf
  /** For a page that changes its game's options by itself, as the daily does at midnight. */
  readonly quitGames?: {
    /** Whether a game that was quit under other options is still offered. */
    offers(game: UnfinishedGame): boolean
    /** Goes back to that game's options. */
    showOptionsOf(game: UnfinishedGame): void
  }
  readonly review?: {
    /** The address of a lesson, of puzzles, or of the drill, which may be for some `places` only. */
    linkTo(topic: StudyTopic, places?: readonly string[]): string
    /** Whether the replay that has just opened should go straight to its review. */
    opensAtOnce(): boolean
    /** `accuracy` is from 0 to 100. */
    onReviewed(save: string, accuracy: number): void
  }
}

// A registered symbol, as in `createContext`. An app can provide it too.
export const PAGE: InjectionKey<Page> = Symbol.for('tetris-vue page')

export const injectPage = (): Page => (hasInjectionContext() ? inject(PAGE, {}) : {})

/** Adds to what is provided above. A component calls it once. */
export const providePage = (page: Page): void => provide(PAGE, { ...injectPage(), ...page })
