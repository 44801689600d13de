import { computed, shallowRef } from 'vue'
import { checkObject, throwInvalid } from '../../game/check'
import { matchLocale, type Locale } from './language'
import { BLANK, type Placeholders, type TextSources, type TextTable } from './translator'
import { ENGLISH, useLanguage, type ImportLanguage } from './useLanguage'

/** The site's messages and the built-in language behind them. */
export interface Translations extends TextSources {
  /** The language on screen. */
  locale(): string
  /** The texts are blank, so what is said now must be said again. */
  isLoading(): boolean
  /** The texts are in a page now, so their language is needed. A served page shows English meanwhile. */
  show(isServed: boolean): void
}

function checkMessages(given: unknown): TextTable {
  if (typeof given === 'function') return {}
  const entries = Object.entries(checkObject('messages', given)).filter(
    ([, text]) => text !== undefined,
  )
  for (const [key, text] of entries) {
    if (typeof text !== 'string') throwInvalid(`messages.${key}`, text, 'text')
  }
  return Object.fromEntries(entries) as TextTable
}

function askMessages(given: unknown, key: string, values: Placeholders): string | undefined {
  const text: unknown = typeof given === 'function' ? (given(key, values) ?? undefined) : undefined
  if (text === undefined || typeof text === 'string') return text
  return throwInvalid(`messages("${key}")`, text, 'text or undefined')
}

/** If `readMessages` gives every text of `english`, no language is loaded. */
export function useTranslations(
  wanted: () => string,
  readMessages: <Value>(check: (given: unknown) => Value) => Value | undefined,
  english: TextTable,
  importLanguage: ImportLanguage,
  onError: (retry: () => void) => void = () => {},
): Translations {
  const messages = computed(() => readMessages(checkMessages))
  const shown = shallowRef<{ isServed: boolean }>()
  function builtIn(): Locale | undefined {
    const isWhole = messages.value && Object.keys(english).every((key) => key in messages.value!)
    return shown.value && ((!isWhole && matchLocale(wanted())) || 'en')
  }
  const loaded = useLanguage(builtIn, importLanguage, onError)
  // Cached, so that English before `show` and after it is no change, and no text renders again.
  const language = computed(
    () => loaded.value ?? (shown.value?.isServed === false ? undefined : ENGLISH),
  )
  return {
    locale: () => (messages.value ? wanted() : (language.value?.locale ?? wanted())),
    isLoading: () => !language.value,
    ask: (key, values) =>
      messages.value && readMessages((given) => askMessages(given, key, values)),
    tables: () => [messages.value ?? {}, language.value?.texts ?? BLANK],
    show: (isServed) => (shown.value = { isServed }),
  }
}
