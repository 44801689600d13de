import type { Placement } from '../bot/placements'
import { ACTIONS } from '../game/actions'
import { checkChoice } from '../game/check'
import { CONTEXT } from '../game/game'
import { focusInPlace } from '../input/focus'
import { movesOf } from '../input/moves'
import type { Player, Root } from './context'
import type { TetrisHandle } from './props/handle'
import type { Opening } from './useOpening'

/** The store's public members. Extra arguments are dropped, so a click event is never an `at`. */
export function createHandle(
  { store, controller, element, settings }: Root & Player,
  { call, catchUp, change }: Opening,
): TetrisHandle {
  const moves = movesOf(store)
  return {
    state: store.state,
    help: store.help,
    get options() {
      return store.options
    },
    get muted() {
      return !settings.effective.value.sound
    },
    start: () => call('start'),
    pause: () => call('pause'),
    resume: () => call('resume'),
    restart: () => call('restart'),
    reset: () => call('reset'),
    load: (text) => call('load', text),
    press: (action) => moves[checkChoice('action', action, ACTIONS)](),
    release: (action) => store.release(action),
    tap: (action) => store.tap(action),
    undo: () => store.undo(),
    receiveGarbage: (rows) => change(() => store.steer((game) => game.receiveGarbage(rows))),
    edit: (changes) => change(() => store.steer((game) => game.edit(changes))),
    end: () => store.steer((game) => game.end()),
    async hint() {
      const found = store.isPlaying && controller.offers('hint') && (await controller.run('hint'))
      return (found as Placement) || null
    },
    save() {
      catchUp()
      return store.save()
    },
    focus: () => focusInPlace(element.value),
    // For the bot, which counts the moves of the lock delay.
    ...{ [CONTEXT]: () => store.session?.engine?.context },
  }
}
