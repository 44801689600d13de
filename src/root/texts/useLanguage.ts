import { computed, shallowRef, type Ref } from 'vue'
import type { Locale } from './language'
import type { TextTable } from './translator'

export interface Language {
  readonly locale: Locale
  readonly texts: TextTable
}

export type ImportLanguage = (locale: Locale) => Promise<{ default: TextTable }>

export const ENGLISH: Language = { locale: 'en', texts: {} }

/**
 * The language that `wanted` names, which loads when it is first read. Until it comes, and if it fails,
 * the language before it stays. Before the first there is none, so that English does not flash.
 */
export function useLanguage(
  wanted: () => Locale | undefined,
  importLanguage: ImportLanguage,
  onError: (retry: () => void) => void,
): Readonly<Ref<Language | undefined>> {
  let asked: Locale | undefined
  /** It has no texts if they failed to load. */
  const answer = shallowRef<Partial<Language>>({})

  async function load(): Promise<void> {
    const locale = asked
    if (!locale || locale === 'en') return
    const module = await importLanguage(locale).catch(() => undefined)
    if (locale !== asked) return
    if (!module) onError(load)
    answer.value = { locale, texts: module?.default }
  }

  function ask(locale: Locale | undefined, shown?: Language): void {
    if (locale === asked) return
    asked = locale
    if (locale !== shown?.locale) void load()
  }

  return computed((before) => {
    const locale = wanted()
    ask(locale, before)
    if (locale === 'en') return ENGLISH
    if (!locale || answer.value.locale !== locale) return before
    return answer.value.texts ? (answer.value as Language) : (before ?? ENGLISH)
  })
}
