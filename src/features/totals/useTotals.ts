import { computed, h, shallowRef, watch } from 'vue'
import { countKeys, watchFinesse } from '../../bot/finesse'
import StatValue from '../../components/sides/StatValue.vue'
import type { Lock } from '../../game/events'
import type { Engine } from '../../game/game'
import { readSave } from '../../game/save/format'
import { createPlayback, playThrough } from '../../game/save/load'
import type { FeatureHooks, GameContext } from '../../root/context'
import { runInSlices } from '../../utils/runInSlices'

/** Figures that the game's state does not count. */
interface Totals {
  readonly attack: number
  readonly keys: number
  readonly finesseFaults: number
  /** The lines that were cleared four at once. */
  readonly fours: number
  /** The pieces that have locked since the last I. */
  readonly sinceI: number
}

/** What one lock adds. Its time lets a replay count only what has been shown. */
interface Addition extends Partial<Pick<Totals, 'attack' | 'keys' | 'finesseFaults'>> {
  readonly time: number
  readonly locked?: Pick<Lock, 'shape' | 'lines'> & { readonly index: number }
}

/** Reports what each lock of a game adds. Returns a function that stops it. */
function watchLocks(
  engine: Engine,
  inputLog: () => string,
  add: (addition: Addition) => void,
): () => void {
  const { state, events } = engine.game
  const { log } = engine.context
  let counted = log.inputLog.length
  function onLock({ attack, lines, shape }: Lock): void {
    const keys = countKeys(inputLog().slice(counted, log.inputLog.length), () => true)
    counted = log.inputLog.length
    add({ time: state.time, attack, keys, locked: { shape, lines, index: state.pieces - 1 } })
  }
  events.listen('lock', onLock)
  const stopFinesse = watchFinesse(engine, inputLog, (fault) => {
    if (fault) add({ time: state.time, finesseFaults: 1 })
  })
  return () => {
    events.remove('lock', onLock)
    stopFinesse()
  }
}

/** Plays a save again, for the locks that came before the counting began. */
function* readAdditions(save: string): Generator<void, Addition[]> {
  const saved = readSave(save)
  const engine = createPlayback(saved)
  const additions: Addition[] = []
  watchLocks(
    engine,
    () => saved.inputLog,
    (addition) => additions.push(addition),
  )
  yield* playThrough(engine, saved)
  return additions
}

/** Effort counts even if it was undone. Of the locks, only the `pieces` that still stand do. */
function sumUp(additions: readonly Addition[], pieces: number): Totals {
  const totals = { attack: 0, keys: 0, finesseFaults: 0, fours: 0, sinceI: 0 }
  const locks = []
  for (const { attack = 0, keys = 0, finesseFaults = 0, locked } of additions) {
    totals.attack += attack
    totals.keys += keys
    totals.finesseFaults += finesseFaults
    if (locked) locks[locked.index] = locked
  }
  for (const { shape, lines } of locks.slice(0, pieces).filter(Boolean)) {
    if (lines >= 4) totals.fours += lines
    totals.sinceI = shape === 'I' ? 0 : totals.sinceI + 1
  }
  return totals
}

/** Shows the stats that the state does not count, in a new game, a resumed one or a replay. */
export default function useTotals({ store, texts }: GameContext): FeatureHooks {
  const additions = shallowRef<readonly Addition[]>([])
  const add = (addition: Addition): unknown => (additions.value = [...additions.value, addition])
  let reading: AbortController | undefined

  /** Replaces all that has been counted so far with what the game's save shows. */
  function recount(): void {
    reading?.abort()
    reading = new AbortController()
    const counted = additions.value.length
    void runInSlices(readAdditions(store.session!.save()), reading.signal).then((earlier) => {
      additions.value = earlier.concat(additions.value.slice(counted))
    })
  }

  watch(
    () => store.session,
    (session, _, onCleanup) => {
      additions.value = []
      if (!session) return
      onCleanup(() => reading?.abort())
      const { engine } = session
      if (!engine) return recount()
      onCleanup(watchLocks(engine, () => engine.context.log.inputLog, add))
      if (store.state.pieces === 0 && store.state.time === 0) return
      recount()
      // Finesse is judged from a piece's spawn, so only the save can judge the piece now falling.
      onCleanup(watch(() => store.state.pieces, recount, { once: true }))
    },
    { immediate: true, flush: 'sync' },
  )

  // The time changes with every key. The sums follow only this count, or a long game would stutter.
  const count = computed(() => {
    const { time } = store.state
    return additions.value.findLastIndex((each) => each.time <= time) + 1
  })
  const totals = computed(() => sumUp(additions.value.slice(0, count.value), store.state.pieces))

  const percent = computed(() => new Intl.NumberFormat(texts.locale.value, { style: 'percent' }))
  const figures = {
    apm: () => texts.number((totals.value.attack * 60_000) / (store.state.time || Infinity), 1),
    kpp: () => texts.number(totals.value.keys / (store.state.pieces || Infinity), 1),
    finesse: () => texts.number(totals.value.finesseFaults),
    fourRate: () =>
      store.state.lines ? percent.value.format(totals.value.fours / store.state.lines) : '–',
    drought() {
      const { shape } = store.state
      return texts.number(shape === 'I' ? 0 : totals.value.sinceI + (shape ? 1 : 0))
    },
  }
  const Total = ({ stat, label }: { stat: keyof typeof figures; label: string }): unknown =>
    h(StatValue, { name: stat, label, read: figures[stat] })
  return { outlets: { total: Total } }
}
