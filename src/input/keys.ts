import type { Action } from '../game/actions'
import { checkList, checkObject, refuse } from '../game/check'

/** What a key or a button can be bound to. */
export type Command = Action | 'pause' | 'restart' | 'undo'

/** For each command, `KeyboardEvent.code` values: places on the keyboard, whatever its layout. */
export type KeyBindings = Readonly<Record<Command, readonly string[]>>

export const DEFAULT_KEYS: KeyBindings = {
  left: ['ArrowLeft', 'KeyJ'],
  right: ['ArrowRight', 'KeyL'],
  softDrop: ['ArrowDown', 'KeyK'],
  hardDrop: ['Space'],
  rotateCw: ['ArrowUp', 'KeyX', 'KeyI'],
  rotateCcw: ['KeyZ'],
  rotate180: ['KeyA'],
  hold: ['KeyC', 'ShiftLeft', 'ShiftRight'],
  pause: ['Escape', 'KeyP'],
  restart: ['KeyR'],
  undo: ['KeyU'],
}

export const COMMANDS = Object.keys(DEFAULT_KEYS) as readonly Command[]

const MOST_KEYS = 16

function checkCodes(name: string, codes: unknown): string[] {
  return checkList(name, typeof codes === 'string' ? [codes] : codes, 0, MOST_KEYS).map((code) =>
    typeof code === 'string' && /^[A-Z]\w{1,30}$/.test(code)
      ? code
      : refuse(name, code, 'KeyboardEvent.code values, such as "KeyW" or "ArrowUp"'),
  )
}

/** `base`, with the commands that `changes` binds. A key that they take leaves its old command. */
export function mergeKeys(base: KeyBindings, changes: unknown): KeyBindings {
  const given = Object.entries(checkObject('keys', changes, COMMANDS))
    .filter(([, codes]) => codes !== undefined)
    .map(([command, codes]) => [command, checkCodes(`keys.${command}`, codes)] as const)
  const taken = given.flatMap(([, codes]) => codes)
  const kept = COMMANDS.map((command) => [
    command,
    base[command].filter((code) => !taken.includes(code)),
  ])
  return Object.fromEntries([...kept, ...given]) as KeyBindings
}

const KEY_LABELS: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  Comma: ',',
  Period: '.',
  Slash: '/',
}

export function keyLabel(code: string): string {
  return KEY_LABELS[code] ?? code.replace(/^(Key|Digit)|(Left|Right)$/, '')
}
