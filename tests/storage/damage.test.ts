// @vitest-environment happy-dom
import { expect, it } from 'vitest'
import { readJournal } from '../../src/storage/journal'
import { unfinishedGames } from '../../src/storage/unfinishedGames'
import settings from '../fixtures/settings-v1.json'
import { storage } from '../fixtures/storage-v1.json'
import version2 from '../fixtures/storage-v2.json'
import { saveAfter } from '../support/backups'
import { stubDatabase } from '../support/database'
import { openStorage } from '../support/kept'
import { mountGame } from '../support/mount'
import { createMutator } from '../support/mutate'
import { createRandom } from '../support/random'
import { stubStorage } from '../support/storage'

const STORED = Object.entries({
  ...storage,
  ...version2.storage,
  'tetris:settings': JSON.stringify(settings),
})

it('plays to a result, with no error, whatever has happened to what is stored', async () => {
  for (let seed = 0; seed < 40; seed++) {
    const mutate = createMutator(createRandom(seed))
    stubStorage(Object.fromEntries(STORED.map(([key, text]) => [key, mutate.json(text)])))
    if (seed % 2 === 0) stubDatabase()
    const { wrapper, state, settle } = await mountGame({ seed: undefined })
    await settle()
    wrapper.vm.start()
    wrapper.vm.resume()
    for (let piece = 0; piece < 30; piece++) wrapper.vm.tap('hardDrop')
    await settle()
    expect(state.status, `seed ${seed}`).toBe('over')
    wrapper.unmount()
  }
})

it('follows an entry that changes after it was read, and sets it aside once it is damaged', () => {
  stubStorage()
  const kept = openStorage()
  const save = saveAfter({ seed: 1 }, 3)
  function readAfter(entry) {
    kept.write('game:a', { date: 1, ...entry })
    return readJournal(kept, unfinishedGames)
  }
  expect(readAfter({ save })).toMatchObject([{ save, holder: null }])
  expect(readAfter({ save, holder: 'tab' })).toMatchObject([{ save, holder: 'tab' }])
  expect(readAfter({ save: save.slice(0, -1) })).toEqual([])
  expect(kept.problems).toEqual(['setAside'])
})
