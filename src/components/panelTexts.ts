import { enPanels, type PanelKey } from '../locales/enPanels'
import { createTranslator, type Translator } from '../locales/translator'
import { injectGame } from './context'

/** The texts of the parts that load on demand, whose English comes with them. */
export function injectPanelTexts(): Translator<PanelKey> {
  injectGame()
  return createTranslator(
    () => 'en',
    () => enPanels,
  )
}
