import { createTranslator } from '../locales/translator'

/** The site's own texts. The game's are in `locales/`. */
const en = {
  title: 'Tetris',
  play: 'Play',
  rules: 'Rules',
  guideline: 'Guideline',
  guidelineAbout: 'Today’s game: hold, ghost, wall kicks, T-spins and combos.',
  classic: 'Classic',
  classicAbout: 'Five shapes and one preview. Pieces lock as they land.',
  arcade: 'Arcade',
  arcadeAbout: 'Seven shapes, each dealt in any colour and any way up.',
}

export const { t } = createTranslator(
  () => 'en',
  () => en,
)
