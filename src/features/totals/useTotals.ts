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
}

/** What one lock adds. Its time lets a replay count only what has been shown. */
interface Addition extends Partial<Totals> {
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

  const soFar = (): Addition[] => additions.value.filter(({ time }) => time <= store.state.time)
  const sum = (name: keyof Totals): number =>
    soFar().reduce((total, addition) => total + (addition[name] ?? 0), 0)

  /** The locks so far that no undo has taken back. */
  function standing(): Pick<Lock, 'shape' | 'lines'>[] {
    const locks = []
    for (const { locked } of soFar()) if (locked) locks[locked.index] = locked
    return locks.slice(0, store.state.pieces).filter(Boolean)
  }

  const percent = computed(() => new Intl.NumberFormat(texts.locale.value, { style: 'percent' }))
  const figures = {
    apm: () => texts.number((sum('attack') * 60_000) / (store.state.time || Infinity), 1),
    kpp: () => texts.number(sum('keys') / (store.state.pieces || Infinity), 1),
    finesse: () => texts.number(sum('finesseFaults')),
    fourRate() {
      const fours = standing().reduce((total, { lines }) => total + (lines >= 4 ? lines : 0), 0)
      return store.state.lines ? percent.value.format(fours / store.state.lines) : '–'
    },
    drought() {
      const shapes = [...standing().map(({ shape }) => shape), store.state.shape].filter(Boolean)
      return texts.number(shapes.length - 1 - shapes.lastIndexOf('I'))
    },
  }
  const Total = ({ stat, label }: { stat: keyof typeof figures; label: string }): unknown =>
    h(StatValue, { name: stat, label, read: figures[stat] })
  return { outlets: { total: Total } }
}
