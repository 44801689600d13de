/** A whole game as text. `docs/formats.md` describes it; changing it makes a new version. */
import { readJson, writeJson, writeNumber } from './base64'
import { checkInteger, checkList, refuse } from './check'
import { handlingFromList } from './handling'
import { InputError, type Problem } from './inputError'
import { OPTION_NAMES, resolveOptions, type ResolvedOptions } from './options'
import { unwrap } from './pasted'
import { hashText } from './random'
import { isUnderWay, type Play } from './state'

const VERSION = 1
/** Goes up with any change that would make old inputs play differently. */
const RULES_REVISION = 1

// A game ends at these limits, so that every game can be saved, and every save loaded in bounded time.
export const LONGEST_GAME = 24 * 60 * 60 * 1000
export const MOST_SELF_LOCKS = 200_000
const MOST_INPUTS = 1_000_000
const LONGEST_TAPE = 3_300_000
export const LONGEST_SAVE = 4 * 1024 * 1024

export function refuseSave(problem: Problem, cause: string): never {
  throw new InputError(problem, `Cannot load the save: ${cause}`)
}

/** A save, taken apart and checked, but not yet played. */
export interface Saved {
  /** The bare save. */
  readonly text: string
  readonly options: ResolvedOptions
  readonly tape: string
  readonly hinted: boolean
  readonly forked: boolean
  readonly isStarted: boolean
  readonly isOver: boolean
  /** The game's clock when it was saved. */
  readonly now: number
}

export function isJournalFull({ journal }: Play): boolean {
  return journal.inputs >= MOST_INPUTS || journal.tape.length >= LONGEST_TAPE
}

export function withChecksum(body: string): string {
  return `${body}.${writeNumber(hashText(body), 6)}`
}

export function writeSave({ options, state, memory, journal, help }: Play): string {
  const header = [
    RULES_REVISION,
    OPTION_NAMES.map((name) =>
      name === 'handling' ? Object.values(options.handling) : options[name],
    ),
    Number(help.hinted) + 2 * Number(help.forked),
    isUnderWay(state) ? 'underWay' : (state.endReason ?? 'ready'),
    memory.now,
    state.score,
    state.lines,
    state.pieces,
  ]
  return withChecksum(`tv${VERSION}.${writeJson(header)}.${journal.tape}`)
}

/** Runs `read`, and turns whatever goes wrong in it into an error of our own. */
export function asDamage<T>(read: () => T): T {
  try {
    return read()
  } catch (error) {
    if (error instanceof InputError) throw error
    const { name, message } = error as Error
    return refuseSave('damaged', name === 'Error' ? `it is damaged. ${message}` : 'it is damaged.')
  }
}

/** Whether a bare save needs a later release, as its version or its rules' revision says. */
export function isNewerSave(text: unknown): boolean {
  try {
    const [version, header] = (text as string).split('.', 2)
    return (
      Number(version!.slice(2)) > VERSION || (readJson(header!) as [number])[0] > RULES_REVISION
    )
  } catch {
    return false
  }
}

function refuseNewer(): never {
  refuseSave('newer', 'it was made by a newer version of the game.')
}

// White space may fall anywhere, as mail and chat wrap long lines.
const START = /t\s*v\s*(\d[\d\s]*)\./
const WHOLE = /t\s*v\s*1\s*\.[\w\s-]*\.[\w\s-]*\.(\s*[\w-]){6}(?![\w-])/

/** Finds the save in a link or a message, and checks all that can be checked without playing it. */
export function readSave(given: unknown): Saved {
  if (typeof given !== 'string') refuse('save', given, 'text')
  if (given.length > LONGEST_SAVE) refuseSave('tooLarge', 'it is larger than 4 MB.')
  const pasted = unwrap(given)
  const text = WHOLE.exec(pasted)?.[0].replace(/\s/g, '')
  if (!text) {
    const version = START.exec(pasted)?.[1]?.replace(/\s/g, '')
    if (Number(version) > VERSION) refuseNewer()
    if (version) refuseSave('cut', 'it is cut short or damaged.')
    refuseSave('notFound', 'the text holds no save.')
  }
  if (withChecksum(text.slice(0, -7)) !== text) {
    refuseSave('damaged', 'it is damaged: its checksum does not match.')
  }

  const [, header, tape] = text.split('.') as [string, string, string]
  return asDamage(() => {
    const [revision, values, help, phase, now] = checkList('header', readJson(header), 1, 99)
    if (checkInteger('revision', revision, 1, Infinity) > RULES_REVISION) refuseNewer()
    const list = checkList('options', values, OPTION_NAMES.length, OPTION_NAMES.length)
    const named = OPTION_NAMES.map((name, index) => [
      name,
      name === 'handling' ? handlingFromList(list[index]) : (list[index] ?? undefined),
    ])
    const options = resolveOptions(Object.fromEntries(named))
    const flags = checkInteger('help', help, 0, 3)
    return {
      text,
      options,
      tape,
      hinted: flags % 2 === 1,
      forked: flags >= 2,
      isStarted: phase !== 'ready',
      isOver: phase !== 'ready' && phase !== 'underWay',
      now: checkInteger('time', now, -options.countdown, LONGEST_GAME),
    }
  })
}
