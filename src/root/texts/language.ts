import { computed, shallowRef, type ComputedRef } from 'vue'
import { throwInvalid } from '../../game/check'
import { ancestorsOf } from '../../utils/ancestors'
import type { PropReader } from '../props/propReader'
import type { LookProps } from '../props/props'

/** The built-in languages. Each but English has a file of this name in every `locales` folder. */
export const LOCALES = [
  'en',
  'zh-CN',
  'zh-TW',
  'ja',
  'ko',
  'es',
  'fr',
  'de',
  'pt-BR',
  'ru',
] as const
export type Locale = (typeof LOCALES)[number]

/** People also write tags as `de_AT`. */
function parseTag(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag.trim().replaceAll('_', '-'))
  } catch {
    return undefined
  }
}

/** The built-in language with the same language and script as a tag, if there is one. */
export function matchLocale(tag: string): Locale | undefined {
  // Most tags are one of ours as they are, and `Intl` is slow to start.
  if (LOCALES.includes(tag as Locale)) return tag as Locale
  const wanted = parseTag(tag)?.maximize()
  return LOCALES.find((locale) => {
    const { language, script } = new Intl.Locale(locale).maximize()
    return language === wanted?.language && script === wanted.script
  })
}

/** With messages of its own, a site can name any language, and its tag is kept whole. */
function checkLocale(given: unknown, hasMessages: boolean): string {
  if (typeof given !== 'string') throwInvalid('locale', given, 'a language tag, such as "de"')
  return (hasMessages ? parseTag(given)?.toString() : matchLocale(given)) ?? 'en'
}

function languageAround(element: HTMLElement): string {
  const marked =
    ancestorsOf(element).find((each) => each.hasAttribute('lang')) ?? document.documentElement
  return matchLocale(marked.getAttribute('lang') ?? '') ?? 'en'
}

export interface SiteLocale {
  /** The `locale` prop, or else the built-in language for the `lang` around the observed element. */
  readonly locale: ComputedRef<string>
  observe(element: HTMLElement): MutationObserver
}

export function createSiteLocale(
  props: Pick<PropReader<Pick<LookProps, 'locale' | 'messages'>>, 'raw' | 'read'>,
): SiteLocale {
  const language = shallowRef('en')
  return {
    locale: computed(
      () =>
        props.read('locale', (tag) => checkLocale(tag, Boolean(props.raw('messages')))) ??
        language.value,
    ),
    observe(element) {
      const update = (): string => (language.value = languageAround(element))
      update()
      const observer = new MutationObserver(update)
      observer.observe(document.documentElement, { attributeFilter: ['lang'], subtree: true })
      return observer
    },
  }
}
