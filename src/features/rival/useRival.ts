import { computed, h, shallowRef } from 'vue'
import type { OpenedChallenge } from '../../game/challenge/loadChallenge'
import type { FeatureHooks, GameContext } from '../../root/context'
import { runWhile } from '../../utils/runWhile'
import ChallengeButton from './ChallengeButton.vue'
import LiveSplit from './LiveSplit.vue'
import { loadBest, loadRival } from './loadRival'
import RaceGhost from './RaceGhost.vue'
import RaceSummary from './RaceSummary.vue'
import SplitTable from './SplitTable.vue'

/** Races the `rival` prop, or in a sprint the player's best, and lets the player send a challenge. */
export default function useRival(game: GameContext): FeatureHooks {
  const { props, store, storage, look } = game
  const given = computed(() => props.text('rival'))
  const isRace = (): boolean => Boolean(given.value)
  /** The rival's game, or the player's best. It is empty while it loads. */
  const opened = shallowRef<OpenedChallenge>()
  const error = shallowRef<unknown>()
  loadRival(given, opened, error)

  function hasSplits(): boolean {
    const { goal, best } = store.mode
    const isSprint = best === 'time' && goal?.unit === 'lines' && !store.options.position
    if (!isSprint || isRace() || storage.key.value === null) return false
    const { isRecorded, returnsToResult } = store.capabilities
    // They stay while the player watches or reviews that game.
    return returnsToResult ? Boolean(opened.value) : isRecorded && store.state.pieces > 0
  }
  runWhile(hasSplits, () => loadBest(game, opened))

  return {
    outlets: {
      side: () =>
        opened.value &&
        h(isRace() ? RaceGhost : LiveSplit, { key: opened.value.text, rival: opened.value }),
      note: () => h(RaceSummary, { isRace: isRace(), opened: opened.value, error: error.value }),
      details: () => opened.value && !isRace() && h(SplitTable, { best: opened.value }),
      share: () =>
        store.capabilities.isLive &&
        !look.hidden.includes('share') &&
        h(ChallengeButton, { isRace: isRace() }),
    },
  }
}
