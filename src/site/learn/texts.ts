import { watchEffect } from 'vue'
import type { TextTable } from '../../root/texts/translator'
import { useLanguage } from '../../root/texts/useLanguage'
import { learnTexts } from '../locales/en/learn'
import { lessonTexts } from '../locales/en/lessons'
import { failedLocale, locale, pageTexts } from '../texts'

const FILES = import.meta.glob<{ default: TextTable }>('../locales/lessons/*.ts')

/** The lessons are long, so their translation is a file of its own that loads with them. */
export const lessonLanguage = useLanguage(
  () => locale.value,
  (wanted) => FILES[`../locales/lessons/${wanted}.ts`]!(),
  () => (failedLocale.value = locale.value),
)
// It follows the site's language on other pages too, so that a return to Learn shows no old one.
watchEffect(() => lessonLanguage.value)

export const { t, number, list } = pageTexts(
  { ...learnTexts, ...lessonTexts },
  () => lessonLanguage.value?.texts,
)
