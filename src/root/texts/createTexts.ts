import { computed, shallowRef, type ComputedRef } from 'vue'
import { keyLabel } from '../../input/keyBindings'
import { padLabel } from '../../input/padLabel'
import { en, type BaseKey } from '../../locales/en/base'
import type { MessageKey, PluralKey } from '../../locales/messages'
import type { Notices } from '../notices'
import type { PropReader } from '../props/propReader'
import type { Settings } from '../settings/useSettings'
import { importLanguage } from './importLanguage'
import { matchLocale } from './language'
import { createTranslator, type Translator } from './translator'
import { useTranslations, type Translations } from './useTranslations'

/** The game's texts, in the language that applies now. */
export interface Texts<Key extends string = BaseKey>
  extends Translator<Key>, Pick<Translations, 'show'> {
  readonly locale: ComputedRef<string>
  readonly isLoading: ComputedRef<boolean>
  /** Whether the texts on screen are built in, and so run from left to right. */
  readonly isBuiltIn: ComputedRef<boolean>
  /** What is printed on the key or pad button with this `code`. */
  keyLabel(code: string): string
  /** These texts with those of a feature, which brings its own English. */
  extend<More extends MessageKey | PluralKey>(
    english: Readonly<Record<More, string>>,
  ): Texts<BaseKey | More>
}

type KeyboardNavigator = { keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> } }

export function createTexts(props: PropReader, settings: Settings, notices: Notices): Texts {
  const language = useTranslations(
    () => settings.effective.value.locale,
    // The site's messages are in the site's language, so they do not apply to one the player picks.
    (check) => (settings.stored.value.locale ? undefined : props.read('messages', check)),
    en,
    importLanguage,
    notices.reportLoad,
  )
  const locale = computed(language.locale)
  const isLoading = computed(language.isLoading)
  const isBuiltIn = computed(() => matchLocale(locale.value) !== undefined)
  const layout = shallowRef<ReadonlyMap<string, string>>()

  function show(isServed: boolean): void {
    language.show(isServed)
    // An iframe may not be allowed to ask. The keys then have their names on a US keyboard.
    ;(navigator as KeyboardNavigator).keyboard?.getLayoutMap?.().then(
      (map) => (layout.value = map),
      () => {},
    )
  }

  const extend: Texts['extend'] = (english) => {
    const translator = createTranslator(() => locale.value, { ...en, ...english }, language)
    const label = (code: string): string =>
      code === 'Space'
        ? translator.t('space')
        : (padLabel(code) ?? keyLabel(code, layout.value?.get(code)))
    return { ...translator, locale, isBuiltIn, isLoading, keyLabel: label, show, extend }
  }
  return extend({})
}
