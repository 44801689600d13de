/** The bot at the controls of a running game, at a pace that can be watched. */
import type { Action } from '../game/actions'
import type { Game } from '../game/game'
import { findWayTo, type Placement } from './placements'
import { SKILLS, type Strength } from './strengths'
import { think } from './suggest'
import { viewOf, type View } from './view'

/** Runs a search, at once or in slices, and hands its result over. Returns a way to call it off. */
export type Thinker = (
  search: Generator<void, Placement | null>,
  done: (placement: Placement | null) => void,
) => () => void

export interface BotPlayer {
  /** Milliseconds of the game's time until it wants to act. */
  timeToNextStep(): number
  /** Does what is due. Call it whenever the game's time has moved. */
  act(): void
  /** Stops thinking. The next `act` takes the piece up again. */
  rest(): void
}

const LONGEST_TAP = 110
const SOFT_DROP_TAP = 8
/** How soon to look again while a search is still running. */
const WAITING = 10

export function createBotPlayer(game: Game, strength: Strength, thinker: Thinker): BotPlayer {
  const { state } = game
  const skill = SKILLS[strength]
  const pieceTime = 1000 / skill.pace
  const tapTime = Math.min(pieceTime / 10, LONGEST_TAP)
  const timeFor = (action: Action): number => (action === 'softDrop' ? SOFT_DROP_TAP : tapTime)

  let view: View | undefined
  let callOff: (() => void) | undefined
  /** The lock count that the plan is for. */
  let turn = -1
  let turnStart = 0
  let target: Placement | null = null
  let actions: Action[] = []
  /** Where its own last action left the piece. Anywhere else, gravity has had a hand. */
  let expected = state.cubeList
  let dueAt = 0

  function plan(): void {
    callOff?.()
    target = null
    expected = state.cubeList
    view = viewOf(game, view)
    callOff = thinker(think(view, skill), (placement) => {
      target = placement
      actions = [...(placement?.actions ?? [])]
      // It waits before it moves, but no longer than gravity would take to bring the piece halfway.
      const busy = actions.reduce((time, action) => time + timeFor(action), 0)
      dueAt =
        turnStart + Math.min(pieceTime - busy + tapTime, pieceTime / (1 + (state.level / 9) ** 3))
    })
  }

  function act(): void {
    if (state.status !== 'playing') return
    if (turn !== state.pieces) {
      turn = state.pieces
      turnStart = state.time
      plan()
    }
    if (!target || state.time < dueAt) return

    if (state.cubeList !== expected && actions[0] !== 'hold') {
      view = viewOf(game, view)
      const way = findWayTo(view, target)
      if (!way) return plan()
      actions = [...way.actions]
    }
    const isFumbled = actions.length === 2 && skill.fumbles && (turn + 1) % skill.fumbles === 0
    const action = isFumbled ? 'hardDrop' : (actions[0] ?? 'hardDrop')
    // A hard drop that the drop guard ignores is tried again.
    if (action !== 'hardDrop') actions.shift()
    game.tap(action)
    expected = state.cubeList
    dueAt = state.time + timeFor(action)
    if (turn !== state.pieces) act()
  }

  return {
    act,
    timeToNextStep: () =>
      target && turn === state.pieces ? Math.max(Math.ceil(dueAt - state.time), 1) : WAITING,
    rest() {
      callOff?.()
      if (!target) turn = -1
    },
  }
}
