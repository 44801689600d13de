/** Every page reads a header, for the `rival` prop. Only a page that makes a challenge loads this. */
import { writeJson, writeNumber } from '../save/base64'
import { FIRST_RULES } from '../save/version1'
import {
  FIELDS,
  GOAL_REACHED,
  HELPED,
  MODES,
  NO_GRAVITY,
  SRS_PLUS,
  type ChallengeHeader,
  type Numbers,
} from './header'

export function writeHeader({
  options,
  reason,
  isHelped,
  extraSteps,
  ...result
}: ChallengeHeader): string {
  const { seed, shapes, position, goal = 0, previews = 0 } = options
  const numbers: Numbers = {
    ...options,
    ...result,
    goal,
    previews,
    rules: extraSteps ? 0 : FIRST_RULES.indexOf(options.rules),
    score: extraSteps ? 0 : result.score,
    mode: MODES.indexOf(options.mode),
    flags:
      (options.gravity ? 0 : NO_GRAVITY) +
      (options.kicks === 'srs+' ? SRS_PLUS : 0) +
      (reason === 'topOut' ? 0 : GOAL_REACHED) +
      (isHelped ? HELPED : 0),
  }
  const rest = extraSteps
    ? [seed, shapes, position, options.rules, reason === 'ended', result.score, extraSteps]
    : [seed, shapes, position].slice(0, position ? 3 : shapes ? 2 : 1)
  return FIELDS.map(([name, width]) => writeNumber(numbers[name], width)).join('') + writeJson(rest)
}
