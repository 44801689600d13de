import type { TextTable } from './translator'
import type { ImportLanguage } from './useLanguage'

const FILES = import.meta.glob<{ default: TextTable }>([
  '../../locales/*.ts',
  '!**/{index,messages}.ts',
])

export const importLanguage: ImportLanguage = (locale) => FILES[`../../locales/${locale}.ts`]!()
