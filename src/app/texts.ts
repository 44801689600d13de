import { createTranslator } from '../locales/translator'

/** The site's own texts. The game's are in `locales/`. */
const en = {
  title: 'Tetris',
  play: 'Play',
  pages: 'Pages',
  embed: 'Embed',
  embedAbout: 'Set the props, try the game, and copy the code into your own site.',
  props: 'Props',
  events: 'Events',
  noEvents: 'Play to see what the game emits.',
  code: 'Code',
  copy: 'Copy',
  copied: 'Copied',
  copyFailed: 'The browser refused. Select the text and copy it.',
  rules: 'Rules',
  guideline: 'Guideline',
  guidelineAbout: 'Today’s game: hold, ghost, wall kicks, T-spins and combos.',
  classic: 'Classic',
  classicAbout: 'Five shapes that turn on one square, and one preview.',
  arcade: 'Arcade',
  arcadeAbout: 'Seven shapes, each dealt in any colour and any way up.',
}

export const { t } = createTranslator(
  () => 'en',
  () => en,
)
