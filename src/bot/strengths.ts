export const STRENGTHS = [1, 2, 3, 4, 5] as const
export type Strength = (typeof STRENGTHS)[number]

export interface Skill {
  /** How many boards the search keeps at each piece. */
  readonly width: number
  /** How many pieces it plans. */
  readonly depth: number
  readonly holds: boolean
  /** Pieces a second, where it plays in real time. */
  readonly pace: number
  /** In real time, it drops one piece in so many one move too soon, as a beginner might. */
  readonly fumbles?: number
}

export const SKILLS: Readonly<Record<Strength, Skill>> = {
  1: { width: 1, depth: 1, holds: false, pace: 0.4, fumbles: 6 },
  2: { width: 1, depth: 1, holds: true, pace: 0.75 },
  3: { width: 4, depth: 2, holds: true, pace: 1.1 },
  4: { width: 6, depth: 4, holds: true, pace: 1.6 },
  5: { width: 32, depth: 7, holds: true, pace: 2.4 },
}
