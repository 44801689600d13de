import type { Action } from '../../game/actions'
import type { Target } from '../../input/focus'
import { step } from '../../input/step'
import type { GameContext } from '../../root/context'
import { onGameEvent } from '../../store/onGameEvent'
import { useEventListener } from '../../utils/useEventListener'
import { beginGesture, type Gesture, type Touch } from './gestures'

/** The controller's source for the soft drop that a flick holds down. */
const FLICK = 'flick'

const touchOf = (event: PointerEvent): Touch => ({
  x: event.clientX,
  y: event.clientY,
  time: event.timeStamp,
})

const canScroll = (target: EventTarget): boolean =>
  target instanceof Element && /auto|scroll/.test(getComputedStyle(target).overflow)

/** Its own `zoom` is not in an element's `clientWidth`, and in WebKit not in its rectangle either. */
function widthOnScreen(well: Element): number {
  const zoom = parseFloat(getComputedStyle(well).zoom) || 1
  // The page may scale the whole game too, as a slide show does.
  const parent = well.parentElement
  const scale = parent?.offsetWidth ? parent.getBoundingClientRect().width / parent.offsetWidth : 1
  return well.clientWidth * zoom * scale
}

/**
 * Turns drags, taps and flicks inside the game's element into moves. `wellAt` gives the well that a touch on an
 * element is for, or nothing if it is for none.
 */
export function useGestures(
  game: GameContext,
  wellAt: (touched: Element) => Element | null | undefined,
): void {
  const { store, controller, element } = game
  const { effective } = game.settings
  const root: Target = () => element.value
  /** The gesture of each finger that is down, by `pointerId`. */
  const gestures = new Map<number, Gesture>()
  /** Whether the latest touch began a gesture, and not in a box of the site's that may scroll. */
  let isOurs = false

  function onPointerDown(event: PointerEvent): void {
    isOurs = false
    const { pointerId } = event
    const target = event.target as Element
    const well = wellAt(target)
    const wellWidth = well && widthOnScreen(well)
    if (event.pointerType === 'mouse' || !wellWidth || target.closest('button, a, input')) return
    if (!store.isPlaying || !store.capabilities.acceptsInput) return
    const path = event.composedPath()
    isOurs = !path.slice(0, path.indexOf(root()!)).some(canScroll)
    controller.release(FLICK)

    function act(action: Action): boolean {
      const before = store.cubeList
      if (!gestures.has(pointerId)) return false
      // With no hard drop, a flick holds soft drop until the lock, or until the next touch.
      if (action === 'hardDrop' && !controller.offers(action)) controller.press(FLICK, 'softDrop')
      else step(game, action)
      return store.cubeList !== before
    }

    // A piece's elements are removed when it locks, and a touch on one would end with them.
    root()!.setPointerCapture(pointerId)
    const square = wellWidth / store.options.columns
    const { dragSensitivity: sensitivity, tapRotation } = effective.value
    const { left, right } = root()!.getBoundingClientRect()
    const isAnticlockwise =
      tapRotation === 'bySide'
        ? event.clientX < (left + right) / 2
        : tapRotation === 'anticlockwise'
    // Some rule sets rotate one way only.
    const rotation = isAnticlockwise && controller.offers('rotateCcw') ? 'rotateCcw' : 'rotateCw'
    gestures.set(pointerId, beginGesture(touchOf(event), { square, sensitivity, rotation, act }))
  }

  useEventListener(root, 'pointerdown', onPointerDown)
  useEventListener(root, 'pointermove', (event: PointerEvent) => {
    gestures.get(event.pointerId)?.move(touchOf(event))
  })
  useEventListener(root, 'pointerup', (event: PointerEvent) => {
    gestures.get(event.pointerId)?.end(touchOf(event))
    gestures.delete(event.pointerId)
  })
  useEventListener(root, 'pointercancel', (event: PointerEvent) => gestures.delete(event.pointerId))
  // Despite `touch-action`, Chromium takes a flick for a fling, and spends the next tap on stopping it.
  useEventListener(
    () => (store.isPlaying && store.capabilities.isLive ? element.value : undefined),
    'touchmove',
    (event) => isOurs && event.cancelable && event.preventDefault(),
    { passive: false },
  )

  function endGestures(): void {
    gestures.clear()
    controller.release(FLICK)
  }

  // A finger that comes down in the entry delay is for the next piece.
  let isBetweenPieces = false
  onGameEvent(store, 'lock', () => {
    endGestures()
    isBetweenPieces = true
  })
  onGameEvent(store, 'newShape', () => {
    if (!isBetweenPieces) endGestures()
    isBetweenPieces = false
  })
  onGameEvent(store, 'status', endGestures)
}
