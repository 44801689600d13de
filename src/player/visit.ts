import { hasInjectionContext, inject, type InjectionKey } from 'vue'

/** What stands in for storage where that fails. An app that provides one keeps it across routes. */
export interface Visit {
  readonly memory: Map<string, string>
  /** The problems that the player has been told of. */
  readonly reported: Set<string>
}

export const VISIT: InjectionKey<Visit> = Symbol('tetris visit')

export function createVisit(): Visit {
  return { memory: new Map(), reported: new Set() }
}

export function injectVisit(): Visit | undefined {
  return hasInjectionContext() ? inject(VISIT, undefined) : undefined
}
