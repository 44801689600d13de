import { enPanels, type PanelKey } from '../locales/enPanels'
import type { Translator } from '../locales/translator'
import { injectHost } from './context'

/** The texts of the parts that load on demand, whose English comes with them. */
export function injectPanelTexts(): Translator<PanelKey> {
  return injectHost().textsOf(enPanels)
}
