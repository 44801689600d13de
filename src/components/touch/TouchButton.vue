<script setup lang="ts">
import type { Command } from '../../input/keyBindings'
import { step } from '../../input/step'
import { enCommands } from '../../locales/en/shared'
import { injectGame, injectTexts } from '../../root/context'
import iconStyles from '../common/moveIcons.css?inline'
import { useStyles } from '../useStyles'
import styles from './touch.css?inline'

const { command } = defineProps<{ command: Command }>()

/** A click this soon after a pointer's release, in milliseconds, belongs to that pointer. */
const CLICK_DELAY = 300

const player = injectGame()
const { t } = injectTexts(enCommands)
useStyles(iconStyles, styles)
let releasedAt = -Infinity

function capture({ currentTarget, pointerId }: PointerEvent): boolean {
  const button = currentTarget as Element
  try {
    button.setPointerCapture(pointerId)
    return button.hasPointerCapture(pointerId)
  } catch {
    return false
  }
}

function press(event: PointerEvent): void {
  // A screen reader's pointer is not a real one. It cannot be captured, and it cannot be held.
  if (capture(event)) player.controller.press(`touch${event.pointerId}`, command, event.timeStamp)
  else step(player, command)
}

function release(event: PointerEvent): void {
  releasedAt = event.timeStamp
  player.controller.release(`touch${event.pointerId}`, event.timeStamp)
}

/** A switch, and some screen readers, send a click with no pointer events before it. */
function onClick({ detail, timeStamp }: MouseEvent): void {
  if (detail === 0 && timeStamp - releasedAt > CLICK_DELAY) step(player, command)
  releasedAt = -Infinity
}

/** If the move has stopped the game, the touch must not click what has appeared under the finger. */
function onTouchEnd(event: TouchEvent): void {
  if (!player.store.isPlaying && event.cancelable) event.preventDefault()
}
</script>

<template>
  <button
    type="button"
    class="tvue-button"
    tabindex="-1"
    :data-icon="command"
    :aria-label="t(`${command}Command`)"
    @pointerdown="press"
    @pointerup="release"
    @pointercancel="release"
    @lostpointercapture="release"
    @touchend="onTouchEnd"
    @click="onClick"
  />
</template>
