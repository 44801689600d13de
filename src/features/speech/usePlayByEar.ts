import { nextTick, watch } from 'vue'
import { columnHeights } from '../../game/landing'
import { isInProgress } from '../../game/state'
import { hasFocus } from '../../input/focus'
import { COMMANDS } from '../../input/keyBindings'
import { speechTexts } from '../../locales/en/speech'
import type { GameContext } from '../../root/context'
import { runWhile } from '../../utils/runWhile'
import { announceMoves } from './announceMoves'
import { announceOpponent } from './announceOpponent'
import { describePiece } from './describePiece'
import { useBrowserVoice } from './useBrowserVoice'

/** Speaks each piece and move, and answers the player's questions about the board. */
export default function usePlayByEar(game: GameContext): void {
  const { announcer, element, dialog, texts, store, controller, shownKeys } = game
  const { effective } = game.settings
  const { state } = store
  const translator = texts.extend(speechTexts)
  const { t, list, formatTime } = translator
  const say = (text: string): void => announcer.say(t('sentence', { text }))
  const describeMatch = game.seat.value && announceOpponent(game, game.seat.value)

  function sayPiece(): void {
    const text = describePiece(store, translator, true)
    if (text) say(text)
  }

  function sayQueue(): void {
    if (store.isCovered) return
    // Nothing follows an exercise's last piece.
    say(t('labelled', { label: t('next'), value: list(state.queue) || t('noPiece') }))
    if (state.hold) say(t('labelled', { label: t('hold'), value: state.hold }))
  }

  function sayHeights(): void {
    if (!store.isCovered) say(t('heights', { heights: list(columnHeights(state).map(String)) }))
  }

  function sayScore(): void {
    const { goal, levelRises } = store.mode
    const remaining = state.remaining ?? 0
    if (goal?.unit === 'lines') say(t('sayLinesLeft', { lines: remaining }))
    if (goal?.unit === 'garbage') say(t('sayRowsLeft', { rows: remaining }))
    if (goal?.unit === 'seconds') say(t('sayTimeLeft', { time: formatTime(remaining) }))
    if (state.incoming > 0) say(t('incoming', { rows: state.incoming }))
    say(t('sayScore', { score: state.score, lines: state.lines, time: formatTime(state.time) }))
    if (levelRises) say(t('levelUp', { level: state.level }))
    describeMatch?.().forEach(say)
  }

  function sayGravity(): void {
    const stays = isInProgress(state) && store.options.gravity && !effective.value.gravity
    if (stays && store.capabilities.isLive) say(t('gravityStays'))
  }

  function sayHelp(): void {
    const entries = COMMANDS.filter(controller.offers).flatMap((command) =>
      shownKeys.value[command].slice(0, 1).map((code) => {
        const key = code.startsWith('Arrow') ? t(code as 'ArrowUp') : texts.keyLabel(code)
        return t('labelled', { label: t(`${command}Command`), value: key })
      }),
    )
    if (game.settings.isGravityForced.value) announcer.say(t('contestGravity'))
    sayGravity()
    say([t('earHelp'), ...entries].join('; '))
  }

  controller.addCommand('sayPiece', sayPiece)
  controller.addCommand('sayHeights', sayHeights)
  controller.addCommand('sayQueue', sayQueue)
  controller.addCommand('sayScore', sayScore)
  controller.addCommand('sayHelp', sayHelp)

  /** A game without the focus stays silent. */
  function greet(): void {
    if (hasFocus(element.value) && !texts.isLoading.value) void nextTick(sayHelp)
  }

  announceMoves(game)
  runWhile(
    () => effective.value.voice,
    () => useBrowserVoice(game),
  )
  // The help says it for the button. This is for the checkbox in the settings.
  watch(
    () => effective.value.gravity,
    () => dialog.value && sayGravity(),
  )
  watch(texts.isLoading, greet, { immediate: true })
  // With one of the two settings on already, this code does not start again for the other.
  watch(
    () => effective.value.speech === 'full' && effective.value.voice,
    (hasBoth) => hasBoth && greet(),
  )
}
