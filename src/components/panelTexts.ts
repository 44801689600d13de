import type { Texts } from '../composables/useTexts'
import { enPanels, type PanelKey } from '../locales/enPanels'
import { createTranslator, type Translator } from '../locales/translator'
import { injectHost } from './context'

/** The texts of the parts that load on demand, whose English comes with them. */
export function panelTextsOf({ locale, translated }: Texts): Translator<PanelKey> {
  return createTranslator(
    () => locale.value,
    enPanels,
    () => translated.value,
  )
}

export function injectPanelTexts(): Translator<PanelKey> {
  return panelTextsOf(injectHost())
}
