/** The entries of one `storageKey` in `localStorage`. `docs/formats.md` lists them. */
import { checkInteger, checkObject } from '../game/check'
import type { InputError } from '../game/inputError'
import { isNewerSave } from '../game/save/format'

const STORAGE_VERSION = 2

export type Entry = Record<string, unknown>
export type StorageProblem = 'cannotKeep' | 'storageFull' | 'setAside' | 'databaseFailed'

/**
 * If it throws, the entry is set aside, unless it is from a later release. `before` is what it gave
 * before the entry last changed.
 */
export type Check<T> = (entry: Entry, name: string, before?: T) => T | undefined

export interface CheckedEntry<T> {
  readonly name: string
  readonly text: string
  readonly value: T
}

/** What a storage holds in memory. Those of one page can share it. */
export interface StorageState {
  /** Entries that the browser refused, each with the stored text that it was to replace. */
  readonly memory: Map<string, { readonly text: string; readonly replaces: string | null }>
  /** What each check last gave, so that only an entry that has changed is parsed again. */
  readonly checked: WeakMap<object, Map<string, CheckedEntry<unknown>>>
}

export const createStorageState = (): StorageState => ({
  memory: new Map(),
  checked: new WeakMap(),
})

export interface GameStorage {
  /** The `storageKey`, or `null` if nothing may be stored. */
  readonly key: string | null
  report(problem: StorageProblem): void
  /** With this, a read whose database fails calls it and gives the journal's items. Without, it rejects. */
  onUnreadable?(error: unknown): void
  /** The names that start with `prefix`, sorted. */
  names(prefix: string): string[]
  readText(name: string): string | null
  read<T>(name: string, check: Check<T>): T | undefined
  /** Where the browser refused an entry, this gives both the stored one and the one in memory. */
  readAll<T>(prefixes: readonly string[], check: Check<T>): CheckedEntry<T>[]
  /** Returns whether the browser stored it. If not, it is held in memory until the page closes. */
  writeText(name: string, text: string): boolean
  write(name: string, entry: object): boolean
  /** Writes an entry if there is room. If not, it reports nothing and holds nothing in memory. */
  tryWrite(name: string, entry: object): boolean
  isOnlyInMemory(name: string): boolean
  /** With `text`, an entry that has changed since it was read stays. */
  remove(name: string, text?: string): void
  setAside(name: string, text: string): void
}

/** Without a `key`, or where the browser refuses to store them, entries are held in `memory`. */
export function createGameStorage(
  key: string | null,
  report: (problem: StorageProblem) => void,
  { memory, checked } = createStorageState(),
): GameStorage {
  let lastError: unknown

  /** Even reading `localStorage` throws where the browser denies it. */
  function attempt<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return key === null ? undefined : use(localStorage)
    } catch (error) {
      lastError = error
      return undefined
    }
  }

  function names(prefix: string): string[] {
    const all = new Set(memory.keys())
    attempt((storage) => {
      for (let index = 0; index < storage.length; index++) {
        const each = storage.key(index)
        if (each?.startsWith(`${key}:`)) all.add(each.slice(`${key}:`.length))
      }
    })
    return [...all].filter((name) => name.startsWith(prefix)).sort()
  }

  const readStored = (name: string): string | null =>
    attempt((storage) => storage.getItem(`${key}:${name}`)) ?? null

  /** What another tab has stored since ours was refused wins over ours. */
  function readText(name: string): string | null {
    const stored = readStored(name)
    const held = memory.get(name)
    return held && (stored === null || stored === held.replaces) ? held.text : stored
  }

  function remove(name: string, text?: string): void {
    const stored = readStored(name)
    if (text ? stored === text : !isNewer(stored)) {
      attempt((storage) => storage.removeItem(`${key}:${name}`))
    }
    if (!text || memory.get(name)?.text === text) memory.delete(name)
  }

  function put(name: string, text: string): boolean {
    lastError = undefined
    if (isNewer(readStored(name))) return false
    return attempt((storage) => storage.setItem(`${key}:${name}`, text) ?? true) ?? false
  }

  function writeText(name: string, text: string): boolean {
    const isStored = put(name, text)
    if (isStored) memory.delete(name)
    else memory.set(name, { text, replaces: readStored(name) })
    if (!isStored && key !== null) report(isQuotaError(lastError) ? 'storageFull' : 'cannotKeep')
    return isStored
  }

  function setAside(name: string, text: string): void {
    // It is removed first to make room for its copy, and is put back if the copy does not fit.
    remove(name, text)
    if (!put(`damaged:${name}`, text)) put(name, text)
    report('setAside')
  }

  function parse<T>(name: string, text: string | null, check: Check<T>, before?: T): T | undefined {
    try {
      return text === null ? undefined : check(parseEntry(text), name, before)
    } catch (error) {
      if (!isNewer(text) && (error as InputError).problem !== 'newer') setAside(name, text!)
      return undefined
    }
  }

  function readAll<T>(prefixes: readonly string[], check: Check<T>): CheckedEntry<T>[] {
    const before = checked.get(check) as Map<string, CheckedEntry<T>> | undefined
    const entries: CheckedEntry<T>[] = []
    for (const name of prefixes.flatMap((prefix) => names(`${prefix}:`))) {
      for (const text of [readStored(name), memory.get(name)?.text ?? null]) {
        const known = before?.get(name)
        const value = known?.text === text ? known.value : parse(name, text, check, known?.value)
        if (value) entries.push({ name, text: text!, value })
      }
    }
    checked.set(check, new Map(entries.map((entry) => [entry.name, entry])))
    return entries
  }

  return {
    key,
    report,
    names,
    readText,
    read: (name, check) => parse(name, readText(name), check),
    readAll,
    writeText,
    write: (name, entry) => writeText(name, entryText(entry)),
    tryWrite: (name, entry) => put(name, entryText(entry)),
    isOnlyInMemory: (name) => memory.has(name),
    remove,
    setAside,
  }
}

/** Writes the entries that `from` holds only in memory. */
export function storeWaiting(storage: GameStorage, from = storage): void {
  for (const name of from.names('')) {
    // Settings are merged field by field, when they move to another storage.
    if (!from.isOnlyInMemory(name) || (from !== storage && name === 'settings')) continue
    storage.writeText(name, from.readText(name)!)
  }
}

const entryText = (entry: object): string => JSON.stringify({ v: STORAGE_VERSION, ...entry })

export function isQuotaError(error: unknown): boolean {
  return (error as Error | undefined)?.name === 'QuotaExceededError'
}

export function parseEntry(text: string): Entry {
  const entry = checkObject('entry', JSON.parse(text))
  checkInteger('version', entry.v, 1, STORAGE_VERSION)
  return entry
}

/** Whether a later release wrote an entry, or the save in it. */
export function isNewer(text: string | null): boolean {
  try {
    const { v, save } = JSON.parse(text!) as Entry
    return Number(v) > STORAGE_VERSION || isNewerSave(save)
  } catch {
    return false
  }
}
