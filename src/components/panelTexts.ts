import { enPanels, type PanelKey } from '../locales/enPanels'
import { createTranslator, type Translator } from '../locales/translator'
import { injectHost } from './context'

/** The texts of the parts that load on demand, whose English comes with them. */
export function injectPanelTexts(): Translator<PanelKey> {
  const { locale, translated } = injectHost()
  return createTranslator(
    () => locale.value,
    enPanels,
    () => translated.value,
  )
}
