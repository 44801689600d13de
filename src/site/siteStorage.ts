import { injectPage } from '../root/page'
import { createGameStorage, type GameStorage, type StorageProblem } from '../storage/gameStorage'

/** The storage that the site's games use. A page with a game needs no `report`: the game reports. */
export function useSiteStorage(report: (problem: StorageProblem) => void = () => {}): GameStorage {
  return createGameStorage('tetris', report, injectPage().sharedStorage)
}
