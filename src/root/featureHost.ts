/** Loads, mounts and unmounts one player's features. */
import { effectScope, h, shallowReactive, watch, type Component, type EffectScope } from 'vue'
import { onScopeEnd, untracked } from '../utils/lifetime'
import type {
  Feature,
  FeatureHooks,
  FeatureHost,
  FeatureList,
  FeatureSetup,
  GameContext,
} from './context'

interface Entry {
  readonly key: symbol
  hooks?: FeatureHooks
  scope?: EffectScope
  /** Whether the opening of a game must wait for it. */
  isAwaited?(): unknown
}

/** `getGame` is a getter, because the game holds its host. `end` unmounts every feature. */
export function createFeatureHost(
  list: FeatureList,
  getGame: () => GameContext,
): FeatureHost & { end(): void } {
  const entries = shallowReactive(new Set<Entry>())
  const outlets = shallowReactive<FeatureHost['outlets']>({})
  let opening: { waiting: Entry[]; isFree: boolean; done(isShown: boolean): void } | undefined
  let hasOpened = false

  function createEntry(): Entry {
    const entry = shallowReactive<Entry>({ key: Symbol() })
    entries.add(entry)
    return entry
  }

  function mount(entry: Entry, setup: FeatureSetup): void {
    const scope = (entry.scope = effectScope(true))
    untracked(() => {
      entry.hooks = scope.run(() => setup(getGame())) ?? {}
      if (hasOpened && !opening?.waiting.includes(entry)) entry.hooks.open?.(true)
    })
  }

  function unmount(entry: Entry): void {
    entry.hooks?.close?.()
    entry.scope?.stop()
    entry.hooks = entry.scope = undefined
  }

  function continueOpening(): void {
    const present = opening
    if (!present) return
    let isShown: boolean | undefined
    while (present.waiting[0] && !isShown) {
      if (present.waiting[0].isAwaited?.()) return
      isShown = present.waiting.shift()!.hooks?.open?.(present.isFree)
    }
    opening = undefined
    present.done(Boolean(isShown))
  }

  function addFeature<State>(feature: Feature<State>, state: State): void {
    const game = getGame()
    const { outlet, command } = feature
    const entry = createEntry()
    const status = shallowReactive({ isAsked: false, hasFailed: false })
    let setup: FeatureSetup | undefined

    const isNeeded = (): unknown =>
      game.look.isMounted &&
      entries.has(entry) &&
      (status.isAsked || (!command && (feature.when?.(game) ?? !feature.when)))
    entry.isAwaited = () => feature.opens?.(game) && !entry.hooks && !status.hasFailed && isNeeded()

    function update(): void {
      if (!isNeeded()) unmount(entry)
      else if (setup && !entry.scope) mount(entry, setup)
      continueOpening()
    }

    function use(module: Awaited<ReturnType<Feature<State>['load']>>): void {
      setup = outlet
        ? () => ({
            outlets: {
              [outlet]: state ? () => h(module.default as Component, state) : module.default,
            },
          })
        : () => (module.default as FeatureSetup<State>)(game, state)
      update()
    }

    function load(): Promise<void> | void {
      if (setup || !isNeeded()) return
      const module = feature.load()
      if (!(module instanceof Promise)) return use(module)
      return module.then(use, () => {
        status.hasFailed = true
        game.notices.reportLoad(retry)
        continueOpening()
      })
    }

    let askedPiece: number | undefined
    const fallingPiece = (): number | undefined => game.store.cubeList[0]?.id
    const retry = (): unknown => (command ? runCommand() : load())

    /** A command that had to wait for its code is dropped if its piece has gone. */
    async function runCommand(): Promise<unknown> {
      await load()
      return entry.hooks && fallingPiece() === askedPiece && game.controller.run(command!)
    }

    if (command) {
      game.controller.addCommand(command, () => {
        askedPiece = fallingPiece()
        status.isAsked = true
        return runCommand()
      })
    } else {
      // It is synchronous, so that a feature that stays does not miss a moment when it was needed.
      watch(
        () => Boolean(isNeeded() && (!outlet || outlets[outlet])),
        (isWanted) => {
          status.isAsked ||= isWanted && Boolean(feature.stays)
          if (isWanted) void load()
        },
        { immediate: true, flush: 'sync' },
      )
      watch(() => Boolean(isNeeded()), update)
    }
    onScopeEnd(() => {
      entries.delete(entry)
      unmount(entry)
    })
  }

  return {
    list,
    outlets,
    add(added, state) {
      for (const feature of Object.values(added)) if (feature) addFeature(feature, state!)
    },
    mount(setup) {
      const entry = createEntry()
      entry.scope = effectScope(true)
      return (entry.hooks = entry.scope.run(() => setup(getGame()))!)
    },
    mounted: () => [...entries].flatMap(({ key, hooks }) => (hooks ? { ...hooks, key } : [])),
    open(isFree, done) {
      hasOpened = true
      opening = { waiting: [...entries], isFree, done }
      continueOpening()
    },
    end() {
      const all = [...entries]
      entries.clear()
      opening = undefined
      all.forEach(unmount)
    },
  }
}
