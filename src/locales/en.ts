/** Every text of the game. `{name}` stands for a value. */
export const en = {
  gameLabel: 'Tetris game',

  hold: 'Hold',
  next: 'Next',
  score: 'Score',
  lines: 'Lines',
  level: 'Level',
  time: 'Time',

  readyTitle: 'Ready?',
  pausedTitle: 'Paused',
  overTitle: 'Game over',
  play: 'Play',
  pause: 'Pause',
  resume: 'Resume',
  restart: 'Restart',
  playAgain: 'Play again',
  quit: 'Quit',
  close: 'Close',
  restarting: 'Keep holding to restart',

  single: 'Single',
  double: 'Double',
  triple: 'Triple',
  fourLines: 'Tetris',
  spin: 'T-spin',
  miniSpin: 'Mini T-spin',
  backToBack: 'Back-to-back',
  combo: 'Combo ×{count}',
  perfectClear: 'Perfect clear',
  levelUp: 'Level {level}',

  keysLabel: 'Keys',
  keyMove: 'move',
  keySoftDrop: 'soft drop',
  keyHardDrop: 'drop',
  keyRotateCw: 'turn right',
  keyRotateCcw: 'turn left',
  keyRotate180: 'half turn',
  keyHold: 'hold',
  keyPause: 'pause',
  keyRestart: 'restart',
}

export type MessageKey = keyof typeof en

/** A whole language: a missing text is a type error. */
export type Messages = Readonly<Record<MessageKey, string>>
