/** The collection of finished games: the history. */
import { continuesFrom } from '../../game/save/continuesFrom'
import { readSave } from '../../game/save/format'
import { batchesOf } from '../../utils/batchesOf'
import { idOf, rootOf, tableOf, type Collection, type Table } from '../collection'
import { readInPages, resultOf } from '../database'
import type { Entry } from '../gameStorage'
import { GAMES_DATABASE, unfinishedGames } from '../unfinishedGames'
import { kindKeyOf, rankValueOf } from './bestGames'
import { checkFinishedGame, finishedIdOf, summarize, type FinishedGame } from './finishedGame'
import { checkMeasures, measuresOf } from './measures'

/** The replay is absent from a list, and from a game whose replay was deleted to make room. */
export type StoredGame = FinishedGame & { readonly save?: string }

export const finishedGames: Collection<StoredGame> = {
  database: GAMES_DATABASE,
  name: 'finished',
  prefixes: ['result', 'record', 'replay', 'game'],
  check,
  // The first copy's date stays. Another copy only adds what that one lacks.
  merge: (stored, incoming) => ({
    ...stored,
    gameId: stored.gameId ?? incoming.gameId,
    seed: stored.seed ?? incoming.seed,
    save: stored.save ?? incoming.save,
    ...measuresOf(incoming),
  }),
  table,
}

function check(entry: Entry, name: string): StoredGame | undefined {
  // Version 1 named a record and its replay by the date and the hash of the save, in base 36.
  const [dateInName = '', hash = dateInName] = idOf(name).split('-')
  if (entry.save === undefined) {
    const game = checkFinishedGame({ id: idOf(name), ...entry })
    const hasOwnId = 'id' in entry || !name.startsWith('record:')
    return hasOwnId ? game : { ...game, id: finishedIdOf(hash, game.time, game.score) }
  }
  const isGameEntry = name.startsWith('game:')
  if (isGameEntry && !readSave(entry.save).isOver) return undefined
  const { at = parseInt(dateInName, 36) || 0, date = at } = entry
  const { game, save } = summarize(
    entry.save,
    date,
    entry.gameId ?? (isGameEntry ? idOf(name) : undefined),
  )
  return { ...game, ...checkMeasures(entry), save }
}

/** A query for every game with its replay. */
export async function readWithReplays(finished: IDBObjectStore): Promise<StoredGame[]> {
  const replays = finished.transaction.objectStore('replays')
  const games: StoredGame[] = []
  for (const batch of batchesOf(await readInPages<FinishedGame>(finished), 100)) {
    // Both stores are in the order of the ids. A request for each replay would take far longer.
    const range = IDBKeyRange.bound(batch[0]!.id, batch.at(-1)!.id)
    const [ids, saves] = await Promise.all([
      resultOf(replays.getAllKeys(range)),
      resultOf(replays.getAll(range)),
    ])
    games.push(...batch.map((game) => ({ ...game, save: saves[ids.indexOf(game.id)] })))
  }
  return games
}

/** Replays have a store of their own, so that a list reads none. */
function table(transaction: IDBTransaction): Table<StoredGame> {
  const finished = transaction.objectStore('finished')
  const replays = transaction.objectStore('replays')
  const unfinished = tableOf(unfinishedGames, transaction)
  return {
    async get(id) {
      const [game, save] = await Promise.all([
        resultOf(finished.get(id)),
        resultOf(replays.get(id)),
      ])
      return game ? [{ ...game, save }] : []
    },
    async put({ save, ...game }) {
      // Only a game that can set a record has a `rank`, so only those are in that index.
      const rank = game.unranked ? undefined : [kindKeyOf(game), rankValueOf(game), game.date]
      finished.put({ ...game, rank })
      if (!save) return
      replays.put(save, game.id)
      for (const earlier of game.gameId ? await unfinished.get(rootOf(game.gameId)) : []) {
        if (continuesFrom(save, earlier.save)) await unfinished.delete(earlier.id)
      }
    },
    delete: (id) => Promise.all([resultOf(finished.delete(id)), resultOf(replays.delete(id))]),
  }
}
