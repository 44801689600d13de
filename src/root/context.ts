/** What a root gives to its parts and its features. */
import type { Component, Ref } from 'vue'
import type { Placement } from '../bot/placements'
import type { GameOptions } from '../game/options'
import type { PadSeat } from '../input/connectedPads'
import type { Controller } from '../input/controller'
import type { Command, KeyBindings } from '../input/keyBindings'
import type { BaseKey } from '../locales/en/base'
import type { MessageKey, PluralKey } from '../locales/messages'
import type { GameStorage } from '../storage/gameStorage'
import type { GameStore } from '../store/gameStore'
import type { Session } from '../store/session'
import { createContext } from './createContext'
import type { Notices } from './notices'
import type { Page } from './page'
import type { GameRequest } from './props/gameOptions'
import type { TetrisHandle } from './props/handle'
import type { PropReader } from './props/propReader'
import type { Look } from './settings/useLook'
import type { Settings } from './settings/useSettings'
import type { Announcer } from './speech/announcer'
import type { Texts } from './texts/createTexts'

/** The element that takes a game's focus and keys. */
export type ElementRef = Ref<HTMLElement | null | undefined>

/** What the players in one root share. A match has two. */
export interface Root {
  readonly props: PropReader
  readonly page: Page
  readonly element: ElementRef
  /** `key` is the `storageKey`, or `null` if nothing may be stored. `storageOf` gives the entries. */
  readonly storage: {
    readonly key: Readonly<Ref<string | null>>
    entries?: Readonly<Ref<GameStorage>>
  }
  readonly settings: Settings
  readonly look: Look
  readonly texts: Texts
  readonly announcer: Announcer
  readonly notices: Notices
  /** The name of what is open in place of the panel, such as `settings`. */
  readonly dialog: Ref<string | undefined>
  /** What the props asked for when the game on screen was opened. */
  readonly request: Ref<GameRequest>
  /** Games that were left before a feature came to keep them. That feature empties this for good. */
  readonly unkept: Ref<readonly LeftGame[] | undefined>
}

export interface LeftGame {
  readonly request: GameRequest
  readonly save: string
  readonly isOver: boolean
}

/** A player's place in a match. */
export interface Seat extends PadSeat {
  keys(): KeyBindings
  /** These two are for a keyboard that two people share. */
  defaultKeys?(): KeyBindings | undefined
  isOpponentsKey?(code: string): boolean
  readonly opponent: GameStore
  opponentName(): string
  /** The rounds that each side has won. */
  score(): string
}

/** One player's store, controls and features. */
export interface Player {
  readonly store: GameStore
  readonly controller: Controller
  readonly features: FeatureHost
  readonly seat: Ref<Seat | undefined>
  readonly keys: Readonly<Ref<KeyBindings>>
  /** What to show or say for each command: the device in use, with the player's own keys first. */
  readonly shownKeys: Readonly<Ref<KeyBindings>>
  /** What `hint()` last found, while its piece is in play. */
  readonly hint: Ref<Placement | undefined>
}

export interface GameContext extends Root, Player {
  /** The public members, for template refs and slots. */
  readonly handle: TetrisHandle
  /** Runs `run` now if the game can be seen, and otherwise when it is next shown. */
  whenShown(run: () => void): void
  /** Closes the game on screen, and opens what the props ask for. */
  reopen(): void
}

/** The places where the parts show what features bring. `docs/architecture.md` says where each is. */
// prettier-ignore
export type OutletName =
  | 'squares' | 'grid' | 'well' | 'side' | 'duringPlay' | 'total' | 'best' | 'note' | 'panel' | 'dialog'
  | 'result' | 'details' | 'actions' | 'share' | 'layer' | 'bar' | 'buttons'

/** What a feature's composable returns. */
export interface FeatureHooks {
  readonly outlets?: Partial<Record<OutletName, Component>>
  /**
   * A game is being opened. Returning true says that the feature shows something in its place, and
   * later features are not asked. Unless `isFree`, the site has already chosen what to show.
   */
  open?(isFree: boolean): boolean
  /** The game is about to go. `wronglyQuit` was left by a `restart()` that was meant for the next. */
  close?(wronglyQuit?: Session): void
  /** The options of the next game, in place of the props' and the player's. */
  nextOptions?(): GameOptions | undefined
}

/** It runs in an effect scope of its own. `State` is what the feature that added it passed on. */
export type FeatureSetup<State = void> = (game: GameContext, state: State) => FeatureHooks | void

type Loader<Default> = () => { default: Default } | Promise<{ default: Default }>

/** A line in a list of features. Its module's default export is a composable, or a component. */
export type Feature<State = void> = {
  /** Reactive. The feature is mounted while this is true, which by default is always. */
  when?(game: GameContext): unknown
  /** Once it has been needed, it stays. */
  readonly stays?: boolean
  /** Whether its `open` may show something. A start and the features after it then wait for it. */
  opens?(game: GameContext): unknown
  /** The game offers this command at once, and its first use loads the feature. */
  readonly command?: Command
} & (
  | { readonly outlet?: undefined; readonly load: Loader<FeatureSetup<State>> }
  // It loads only once that outlet is on the page. It gets the state as its props.
  | { readonly outlet: OutletName; readonly load: Loader<Component> }
)

export type FeatureList<State = void> = Readonly<Partial<Record<string, Feature<State>>>>

export interface FeatureHost {
  /** The list that the root was made with. */
  readonly list: FeatureList
  /** Adds features until the calling scope ends. */
  add<State = void>(list: FeatureList<State>, state?: State): void
  /** Mounts a composable now, also on a server, for as long as the game lives. */
  mount<Hooks extends FeatureHooks>(setup: (game: GameContext) => Hooks): Hooks
  /** The hooks of the mounted features, in order. */
  mounted(): (FeatureHooks & { readonly key: symbol })[]
  /** How many outlets of each name are on the page. */
  readonly outlets: Partial<Record<OutletName, number>>
  /** Asks each `open` in turn, and then calls `done` with whether one showed something. */
  open(isFree: boolean, done: (isShown: boolean) => void): void
}

export const [provideGame, injectGameIfProvided] = createContext<GameContext>('game')

/** A public part gives its name, for the error. */
export function injectGame(part = 'Tetris…'): GameContext {
  const game = injectGameIfProvided()
  if (game) return game
  throw new Error(`[tetris-vue] <${part}> must be used inside <TetrisRoot> or <Tetris>.`)
}

/** The game's texts, with those of a feature, which brings its own English. */
export function injectTexts<Key extends MessageKey | PluralKey = never>(
  english?: Readonly<Record<Key, string>>,
): Texts<BaseKey | Key> {
  const { texts } = injectGame()
  return english ? texts.extend(english) : (texts as Texts<BaseKey | Key>)
}
