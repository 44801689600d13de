/** The collection of games that can go on. */
import { checkInteger, checkText } from '../game/check'
import type { GameOptions } from '../game/options'
import { hashText } from '../game/rules/random'
import { continuesFrom } from '../game/save/continuesFrom'
import { readCheckedSave, readSave } from '../game/save/format'
import {
  idOf,
  latestFirst,
  latestThatFit,
  MAX_DATE,
  mergeByPlay,
  rootOf,
  type Collection,
  type DatedItem,
} from './collection'
import { resultOf, type Database } from './database'
import type { Entry, GameStorage } from './gameStorage'
import { listItems, readDatabase } from './items'

/** Which component a game comes back in. */
export interface GameOwner {
  /** A hash of the options in the component's props. */
  readonly optionsKey: string
  /** Among components on one page with those options, its place in the order of mounting. */
  readonly slot: number
  /** The `rival` prop, so that a race can be continued with its ghost. */
  readonly rival?: string
}

export interface UnfinishedGame extends GameOwner, DatedItem {
  readonly save: string
  /** The id of the component that has it open, if one has. */
  readonly holder: unknown
  /** The player left it with Quit or Restart. It is deleted at the next game's first lock. */
  readonly isQuit: boolean
}

/** Finished games are in it too, so that one transaction can turn a game into its result. */
export const GAMES_DATABASE: Database = {
  name: 'tetris-vue',
  create(database) {
    const finished = database.createObjectStore('finished', { keyPath: 'id' })
    finished.createIndex('rank', 'rank')
    finished.createIndex('gameId', 'gameId')
    database.createObjectStore('replays')
    const unfinished = database.createObjectStore('unfinished', { keyPath: 'id' })
    unfinished.createIndex('owner', ['optionsKey', 'slot'])
  },
}

export const unfinishedGames: Collection<UnfinishedGame> = {
  database: GAMES_DATABASE,
  name: 'unfinished',
  prefixes: ['game'],
  check: checkUnfinishedGame,
  merge: /* @__PURE__ */ mergeByPlay((later, earlier) => continuesFrom(later.save, earlier.save)),
  keep: (games) => [
    // The next lock finds the games that were quit there.
    ...games.filter(({ isQuit }) => isQuit),
    ...latestThatFit(games, ({ save, rival = '' }) => save.length + rival.length),
  ],
}

/**
 * It reads version 1 too, whose entries were named by their options. That name is then the id. An
 * entry with a finished game belongs to the history.
 */
function checkUnfinishedGame(
  entry: Entry,
  name: string,
  before?: UnfinishedGame,
): UnfinishedGame | undefined {
  const id = idOf(name)
  const { at, date = at, optionsKey = id, slot = 0, holder = null, isQuit, rival } = entry
  // The checksum of a long game takes milliseconds, and many changes leave its save as it is.
  const { text, isOver } =
    before && before.save === entry.save ? readCheckedSave(before.save) : readSave(entry.save)
  if (isOver) return undefined
  return {
    id,
    save: text,
    date: checkInteger('date', date, 0, MAX_DATE),
    optionsKey: checkText('optionsKey', optionsKey),
    slot: checkInteger('slot', slot, 0, 9999),
    holder,
    isQuit: isQuit === true,
    ...(typeof rival === 'string' && { rival }),
  }
}

/** Stored keys depend on this list and its order. */
export function optionsKeyOf(options: GameOptions, replay?: string): string {
  const { rules, mode, goal, seed, level, columns, rows, gravity, countdown, shapes, position } =
    options
  // prettier-ignore
  const list = [
    rules, mode, goal, seed, level, columns, rows, gravity, countdown, shapes, position, replay,
  ]
  if (options.kicks || options.previews) list.push(options.kicks, options.previews)
  return hashText(JSON.stringify(list)).toString(36)
}

export function belongsTo(game: GameOwner, owner: GameOwner): boolean {
  return game.optionsKey === owner.optionsKey && game.slot === owner.slot
}

/**
 * Those of `games` that are only an earlier state of a finished game, as a crash can leave. Each has
 * whether that finished game is on disk.
 */
export async function findEnded(
  storage: GameStorage,
  games: readonly UnfinishedGame[],
): Promise<Map<UnfinishedGame, boolean>> {
  const ended = new Map<UnfinishedGame, boolean>()
  if (games.length === 0) return ended
  const results = storage.readAll(['result'], asItIs)
  const replays = await readDatabase(storage, GAMES_DATABASE, (transaction) =>
    Promise.all(games.map(({ id }) => readEndings(transaction, rootOf(id)))),
  )
  games.forEach((game, index) => {
    const endsIt = (save?: string): unknown => save && continuesFrom(save, game.save)
    const waiting = results
      .filter(({ value }) => String(value.gameId).startsWith(rootOf(game.id)))
      .map(({ name }) => storage.read(name, (entry) => readSave(entry.save).text))
    if (replays?.[index]!.some(endsIt)) ended.set(game, true)
    else if (waiting.some(endsIt)) ended.set(game, false)
  })
  return ended
}

const asItIs = (entry: Entry): Entry => entry

async function readEndings(
  transaction: IDBTransaction,
  root: string,
): Promise<(string | undefined)[]> {
  const index = transaction.objectStore('finished').index('gameId')
  // The range also has the branches of earlier releases, whose ids go on with a hyphen.
  const ids = await resultOf(index.getAllKeys(IDBKeyRange.bound(root, `${root}.`)))
  return Promise.all(ids.map((id) => resultOf(transaction.objectStore('replays').get(id))))
}

/** The latest comes first. */
export async function listUnfinishedGames(storage: GameStorage): Promise<UnfinishedGame[]> {
  const games = await listItems(storage, unfinishedGames)
  const ended = await findEnded(storage, games)
  return games.filter((game) => !ended.has(game)).sort(latestFirst)
}
