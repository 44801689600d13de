import { refAutoReset } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import { explain } from '../root/texts/explain'
import { matchLocale, type Locale } from '../root/texts/language'
import { createTranslator, type TextTable, type Translator } from '../root/texts/translator'
import { useLanguage } from '../root/texts/useLanguage'
import { en, type TextKey } from './locales/en/base'

const NOTICE_TIME = 8000
const FILES = import.meta.glob<{ default: TextTable }>('./locales/*.ts')

/** The default language, used until the player picks one. */
export const browserLocale = navigator.languages.map(matchLocale).find(Boolean) ?? 'en'

// Module state is safe here: the site is never rendered on a server.
export const wantedLocale = shallowRef<Locale>()
/** A language that has just failed to load, for as long as that is shown. */
export const failedLocale = refAutoReset<Locale | undefined>(undefined, NOTICE_TIME)
export const language = useLanguage(
  () => wantedLocale.value,
  (wanted) => FILES[`./locales/${wanted}.ts`]!(),
  () => {
    // A second failure of the same language must reach the watchers too.
    failedLocale.value = undefined
    failedLocale.value = wantedLocale.value
  },
)
/** The language on screen. */
export const locale = computed(() => language.value?.locale ?? 'en')

/** A translator for the site's texts and for those of a page, which brings its own English. */
export function pageTexts<Key extends string>(
  english: Readonly<Record<Key, string>>,
  moreTexts?: () => TextTable | undefined,
): Translator<TextKey | Key> {
  return createTranslator<TextKey | Key>(
    () => locale.value,
    { ...en, ...english },
    { tables: () => [moreTexts?.() ?? {}, language.value?.texts ?? {}] },
  )
}

export const { t, number, list, formatTime } = pageTexts({})

export const explainError = (error: unknown): string => explain(error, t)
