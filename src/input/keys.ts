import type { Action } from '../game/actions'

/** What a key or a button can be bound to. */
export type Command = Action | 'pause' | 'restart'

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
}

export const COMMANDS = Object.keys(DEFAULT_KEYS) as readonly Command[]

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
