import { computed, shallowRef, watch, type ComputedRef, type Ref } from 'vue'
import type { BotPlayer } from '../../bot/player'
import type { Game } from '../../game/game'
import { commandsByCode, NO_KEYS } from '../../input/keyBindings'
import { versusTexts } from '../../locales/en/versus'
import { addPlayer } from '../../root/addPlayer'
import type { FeatureHooks, GameContext } from '../../root/context'
import { SHARED_KEYS, sharedKeysOf } from '../../root/settings/sharedKeys'
import { storageOf } from '../../root/storageOf'
import { computedByValue } from '../../utils/computedByValue'
import { runWhile } from '../../utils/runWhile'
import { announceMatch } from './announce'
import { createLabels, type VersusLabels } from './labels'
import { createMatch, createScore } from './match'
import { injectMatchHost } from './matchHost'
import type { OnlineMatch, OnlineSetup, Score } from './matchTypes'
import { SEATS, type Seat } from './round'
import { useMatchAutosave } from './useMatchAutosave'
import { useMatchOptions } from './useMatchOptions'

export interface Versus extends FeatureHooks {
  readonly score: Readonly<Score>
  readonly isOnline: ComputedRef<boolean>
  /** It is there once the code for it has loaded. */
  readonly online: Readonly<Ref<OnlineMatch | undefined>>
  readonly players: readonly [GameContext, GameContext]
  readonly labels: VersusLabels
  readonly hasTwoPeople: ComputedRef<boolean>
  readonly firstTo: ComputedRef<number>
  /** Where the finished match can be watched, if the page has a place for that. */
  readonly watchLink: ComputedRef<string | undefined>
  /** Where each person at this device can review the last round, likewise. By seat. */
  readonly reviewLinks: ComputedRef<string[]>
  /** Starts what comes next. Online, it says that this player is ready. */
  start(): void
  /** Leaves the match to the history, and sets up a new one. */
  quit(): void
}

/** Shows a match in place of a root's game. The root's own player is on the left. */
export function useVersus(left: GameContext, onRoundOver: (winner: Seat | null) => void): Versus {
  const { settings, store, features } = left
  const host = injectMatchHost()
  const { opponent, kind, options, connection, room, name } = useMatchOptions(
    left.props,
    settings,
    host,
  )
  const isOnline = computed(() => opponent.value === 'online')
  const hasTwoPeople = computed(() => opponent.value === 'human')
  const right = addPlayer(left, features.list)
  const players = [left, right] as const

  const bots = shallowRef<typeof import('../../bot/slicedPlayer')>()
  features.add({
    computer: {
      when: () => options.value.hasBot,
      async load() {
        bots.value = await import('../../bot/slicedPlayer')
        return { default: () => match.retryStart() }
      },
    },
  })
  function createBot(game: Game): BotPlayer | undefined {
    const { value } = opponent
    if (value === 'human' || value === 'online') return undefined
    return bots.value?.createSlicedBotPlayer(game, typeof value === 'object' ? value.skill : value)
  }

  const stores = [store, right.store] as const
  const score = createScore()
  const match = createMatch(stores, score, {
    options: () => options.value,
    createBot,
    startsElsewhere() {
      if (isOnline.value) start()
      return isOnline.value
    },
    onPause: () => autosave.save(),
    onRoundOver(winner) {
      autosave.save()
      onRoundOver(winner)
    },
    onPlayAgain() {
      if (nextStep.value) return nextStep.value.run()
      autosave.quit()
      match.start()
    },
  })
  const autosave = useMatchAutosave(match, { storage: storageOf(left), kind, store, score })

  const online = shallowRef<OnlineMatch>()
  const onlineSetup: OnlineSetup = {
    stores,
    score,
    online,
    onRoundOver,
    options: () => options.value,
    isOnline: () => isOnline.value,
    connection: () => connection.value,
    room: () => room.value,
    name: () => name.value,
  }
  features.add(
    {
      online: {
        when: () => isOnline.value,
        opens: () => true,
        load: () => import('./online/useOnline'),
      },
    },
    onlineSetup,
  )
  /** A player can be ready before the code for it has come. */
  const isEarly = shallowRef(false)
  watch(online, (loaded) => {
    if (isEarly.value) loaded?.start()
    isEarly.value = false
  })

  function start(): void {
    if (!isOnline.value) match.start()
    else if (online.value) online.value.start()
    else isEarly.value = true
  }

  function open(): boolean {
    if (!isOnline.value) return autosave.open()
    match.reset()
    return false
  }

  const text = (): string => (online.value ?? autosave).text()!
  function firstTo(): number {
    const { hasBegun, firstTo: theirs = Infinity } = online.value?.view ?? {}
    return hasBegun ? theirs : Math.min(options.value.firstTo, theirs)
  }

  function reviewLinks(): string[] {
    if (!host || !score.isOver) return []
    const saves = score.rounds.at(-1)!.saves.slice(0, hasTwoPeople.value ? 2 : 1)
    return saves.map((save) => host.linkTo('review', save))
  }

  const nextStep = computed(() =>
    score.isOver && score.winner === 0 ? host?.afterWin?.() : undefined,
  )
  const labels = createLabels(score, opponent, online, nextStep, left.texts.extend(versusTexts))

  const sharedKeys = computedByValue(() => sharedKeysOf(settings.stored.value))
  const pads: (number | undefined)[] = []
  for (const seat of SEATS) {
    const other = seat === 0 ? 1 : 0
    players[seat].seat.value = {
      pads,
      index: () => (hasTwoPeople.value ? seat : undefined),
      keys() {
        if (hasTwoPeople.value) return sharedKeys.value[seat]
        return seat === 0 ? settings.keys.value : NO_KEYS
      },
      defaultKeys: () => (hasTwoPeople.value ? SHARED_KEYS[seat] : undefined),
      isOpponentsKey: (code) =>
        hasTwoPeople.value && commandsByCode(sharedKeys.value[other]).has(code),
      opponent: players[other].store,
      opponentName: () => labels.name(other),
      score: labels.score,
    }
  }
  // The panels, the touch controls and the speech belong to the left player.
  const { canvas, gamepad, sound } = features.list
  right.features.add({ canvas })
  runWhile(
    () => hasTwoPeople.value,
    () => right.features.add({ gamepad, sound }),
  )
  announceMatch(left, score, labels, hasTwoPeople)

  watch(kind, () => left.reopen())
  // These settings apply from the next round. A match that has not started counts as that.
  watch(
    (['gravity', 'kicks', 'previews'] as const).map((name) => () => settings.stored.value[name]),
    () =>
      !isOnline.value &&
      right.store.session &&
      store.state.status === 'ready' &&
      !autosave.text() &&
      match.reset(),
    { flush: 'sync' },
  )

  return {
    open,
    close: autosave.close,
    score,
    isOnline,
    online,
    start,
    players,
    labels,
    hasTwoPeople,
    firstTo: computed(firstTo),
    watchLink: computed(() => (score.isOver ? host?.linkTo('match', text()) : undefined)),
    reviewLinks: computed(reviewLinks),
    quit: () => (isOnline.value ? online.value?.quit() : autosave.quit()),
  }
}
