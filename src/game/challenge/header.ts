/** A challenge's options and result. `docs/formats.md` describes the text. It is released. */
import { checkInteger, checkList } from '../check'
import { resolveOptions, type ResolvedOptions } from '../options'
import { MAX_SCORE } from '../rules/scoring'
import { readJson, readNumber } from '../save/base64'
import { readEnvelope } from '../save/envelope'
import { wrapParseError } from '../save/errors'
import { MAX_GAME_TIME } from '../save/limits'
import { FIRST_RULES } from '../save/version1'
import type { EndReason } from '../state'

export interface ChallengeHeader {
  /** They have the default handling: a rival's is never used. */
  readonly options: ResolvedOptions
  /** As in a save, `limit` is written as `goal`. */
  readonly reason: EndReason
  /** The player had a hint, an undo or an edit, or took the game over from a replay. */
  readonly isHelped: boolean
  readonly score: number
  readonly lines: number
  readonly time: number
  /** Only version 2 has these: the steps that have no code. They are checked as they are played. */
  readonly extraSteps?: readonly unknown[]
}

// The format's own list, so that a new mode changes no old challenge.
export const MODES = ['endless', 'marathon', 'sprint', 'ultra', 'dig', 'zen']

/** The numbers at the start of the header, in order, and how many digits each has. */
// prettier-ignore
const WIDTHS = {
  rules: 1, mode: 1, flags: 1, previews: 1, level: 1, columns: 1, rows: 1,
  goal: 3, countdown: 3, time: 5, lines: 4, score: 7,
}
export type Numbers = Record<keyof typeof WIDTHS, number>
export const FIELDS = Object.entries(WIDTHS) as [keyof Numbers, number][]

export const NO_GRAVITY = 1
export const SRS_PLUS = 2
export const GOAL_REACHED = 4
export const HELPED = 8

function readHeader(text: string, version: number): ChallengeHeader {
  let offset = 0
  const entries = FIELDS.map(([name, width]) => [
    name,
    readNumber(text.slice(offset, (offset += width))),
  ])
  const { rules, mode, flags, previews, goal, time, lines, score, ...plain } = Object.fromEntries(
    entries,
  ) as Numbers
  const rest = checkList(
    'options',
    readJson(text.slice(offset)),
    version > 1 ? 7 : 1,
    version > 1 ? 7 : 3,
  )
  const [seed, shapes, position, ownRules, isEnded, ownScore = score, extraSteps] = rest
  checkInteger('flags', flags, 0, HELPED * 2 - 1)
  const options = resolveOptions({
    ...plain,
    rules: ownRules ?? FIRST_RULES[rules] ?? rules,
    mode: MODES[mode] ?? mode,
    goal: goal || undefined,
    previews: previews || undefined,
    gravity: !(flags & NO_GRAVITY),
    kicks: flags & SRS_PLUS ? 'srs+' : 'srs',
    seed,
    shapes: shapes ?? undefined,
    position: position ?? undefined,
  })
  return {
    options,
    reason: isEnded ? 'ended' : flags & GOAL_REACHED ? 'goal' : 'topOut',
    isHelped: (flags & HELPED) > 0,
    time: checkInteger('time', time, 0, MAX_GAME_TIME),
    score: checkInteger('score', ownScore, 0, MAX_SCORE),
    lines,
    ...(version > 1 && { extraSteps: checkList('steps', extraSteps, 0, Infinity) }),
  }
}

/** Finds the challenge in a link or a message, and checks all that can be checked without playing it. */
export function readChallenge(given: unknown): ChallengeHeader & { text: string; steps: string } {
  const { text, version, header, body } = readEnvelope(given, {
    noun: 'challenge',
    letter: 'c',
    newestVersion: 2,
  })
  return { ...wrapParseError(() => readHeader(header, version), 'challenge'), text, steps: body }
}
