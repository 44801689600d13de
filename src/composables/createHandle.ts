import type { TetrisHandle } from '../props/handle'
import type { GameStore } from '../store/gameStore'

/** Each call is wrapped, so that a click's event is never taken for an input's time. */
export function createHandle(
  store: GameStore,
  target: () => HTMLElement | null | undefined,
  hint: TetrisHandle['hint'],
): TetrisHandle {
  return {
    state: store.state,
    start: () => store.start(),
    pause: () => store.pause(),
    resume: () => store.resume(),
    restart: () => store.restart(),
    reset: () => store.reset(),
    press: (action) => store.press(action),
    release: (action) => store.release(action),
    tap: (action) => store.tap(action),
    undo: () => store.undo(),
    hint,
    save: () => store.save(),
    load: (text) => store.load(text),
    focus: () => target()?.focus({ preventScroll: true }),
  }
}
