/**
 * Every feature, with when it is needed. The order is that of `open`, and of what shares an outlet.
 * `docs/architecture.md` says how to add one.
 */
import { checkChoice } from '../game/check'
import type { FeatureList, GameContext } from '../root/context'
import { RENDERERS } from '../root/props/props'

const isStored = ({ storage }: GameContext): boolean => storage.key.value !== null
const isDemo = ({ props }: GameContext): unknown => props.flag('demo')
const isAlone = ({ seat }: GameContext): boolean => seat.value?.index() === undefined

/** What the first paint would show. `loaded.ts` has the same for the layouts that cannot wait. */
export const STORED_FEATURES: FeatureList = {
  storedSettings: {
    when: isStored,
    stays: true,
    opens: isStored,
    load: () => import('./storedSettings/useGameSettings'),
  },
  autosave: {
    when: (game) =>
      isStored(game) ||
      game.features.outlets.panel ||
      game.unkept.value?.some(({ isOver }) => !isOver),
    stays: true,
    opens: isStored,
    load: () => import('./autosave/useAutosave'),
  },
}

/** A one-player game has these, with or without markup. */
const GAME: FeatureList = {
  records: {
    when: (game) =>
      game.notices.shown.value === 'storageFull' ||
      (isStored(game) &&
        (game.store.state.status === 'over' ||
          // Finished games that wait in the journal.
          game.storage.entries?.value
            .names('')
            .some((name) => /^(result|record|replay):/.test(name)))),
    stays: true,
    load: () => import('./records/useRecords'),
  },
  hint: { command: 'hint', load: () => import('./hint/useHint') },
}

const INPUT: FeatureList = {
  touch: {
    when: (game) =>
      game.look.interactive &&
      (game.props.flag('touch') ?? (navigator.maxTouchPoints > 0 && isAlone(game))),
    load: () => import('./touch/useTouch'),
  },
  undo: {
    when: ({ controller }) => controller.offers('undo'),
    load: () => import('./undo/useUndoShortcut'),
  },
}

/** Whoever plays on a board has these: alone, in a match or in an exercise. */
export const BOARD_FEATURES: FeatureList = {
  ...INPUT,
  buttons: {
    when: ({ look, settings }) => look.interactive && settings.effective.value.buttons,
    outlet: 'buttons',
    load: () => import('./buttons/ButtonRows.vue'),
  },
  gamepad: {
    when: ({ look }) => look.interactive && look.hasPad,
    load: () => import('./gamepad/usePadPolling'),
  },
  sound: {
    // It loads before the game starts, so that no sound is missed.
    when: ({ look, settings }) => look.interactive && settings.effective.value.sound,
    load: () => import('./sound/useSoundEffects'),
  },
  speech: {
    when: ({ settings: { effective } }) =>
      effective.value.speech === 'full' || effective.value.voice,
    load: () => import('./speech/usePlayByEar'),
  },
  settings: {
    when: ({ dialog }) => dialog.value === 'settings',
    outlet: 'dialog',
    load: () => import('./settings/SettingsPanel.vue'),
  },
  patterns: {
    when: ({ look }) => look.patterns,
    load: () => import('./patterns/usePatterns'),
  },
  clears: {
    // Once one piece could fill a row.
    when: ({ look, store }) =>
      look.effects && store.state.matrix.some((row) => row.filter((cell) => !cell).length <= 4),
    stays: true,
    outlet: 'grid',
    load: () => import('./clears/ClearEffects.vue'),
  },
  incoming: {
    when: ({ store, seat }) => seat.value || store.state.incoming,
    outlet: 'grid',
    load: () => import('./incoming/IncomingMeter.vue'),
  },
  canvas: {
    when: ({ props }) =>
      props.read('renderer', (given) => checkChoice('renderer', given, RENDERERS)) === 'canvas',
    outlet: 'squares',
    load: () => import('./canvas/CanvasLayer.vue'),
  },
}

/** A one-player game with no markup has these, and the stored ones. */
export const HEADLESS_FEATURES: FeatureList = { ...GAME, ...INPUT }

/** A one-player game with markup has these, and the stored ones. */
export const SOLO_FEATURES: FeatureList = {
  ...GAME,
  ...BOARD_FEATURES,
  result: { outlet: 'result', load: () => import('./result/ResultSummary.vue') },
  review: {
    when: ({ features, store, look }) =>
      (features.outlets.result || features.outlets.actions) &&
      store.restrictions.canHint !== false &&
      !look.hidden.includes('review'),
    stays: true,
    load: () => import('./review/useReviewDialog'),
  },
  replay: {
    when: ({ features, request }) => request.value.replay || features.outlets.result,
    stays: true,
    opens: ({ request }) => request.value.replay,
    load: () => import('./replay/useReplay'),
  },
  demo: {
    when: isDemo,
    stays: true,
    opens: isDemo,
    load: () => import('./demo/useDemo'),
  },
  rival: {
    // A sprint is raced against the player's best, from its first lock.
    when: (game) =>
      game.props.text('rival') ||
      (game.features.outlets.result && !game.look.hidden.includes('share')) ||
      (isStored(game) && game.store.mode.best === 'time' && game.store.state.pieces > 0),
    stays: true,
    load: () => import('./rival/useRival'),
  },
  finesse: {
    when: ({ props }) => props.flag('finesse'),
    outlet: 'well',
    load: () => import('./finesse/FinesseNote.vue'),
  },
  faultRestart: {
    when: ({ settings, store }) =>
      settings.effective.value.onFault === 'restart' && store.mode.race,
    load: () => import('./finesse/useFaultRestart'),
  },
  finishLine: {
    when: ({ store: { mode, options, state } }) =>
      mode.best === 'time' &&
      mode.goal?.unit === 'lines' &&
      state.remaining &&
      state.remaining <= options.rows,
    outlet: 'grid',
    load: () => import('./finishLine/FinishLine.vue'),
  },
  best: {
    when: (game) =>
      isStored(game) &&
      game.store.capabilities.isRecorded &&
      game.store.state.pieces > 0 &&
      !game.store.options.position,
    outlet: 'best',
    load: () => import('./best/BestNote.vue'),
  },
  totals: {
    when: ({ features }) => features.outlets.total,
    load: () => import('./totals/useTotals'),
  },
}
