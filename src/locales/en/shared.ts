/** English texts that several features use. They load with the first of those features. */
export const enCommands = {
  leftCommand: 'Move left',
  rightCommand: 'Move right',
  softDropCommand: 'Soft drop',
  hardDropCommand: 'Hard drop',
  rotateCwCommand: 'Turn right',
  rotateCcwCommand: 'Turn left',
  rotate180Command: 'Half turn',
  holdCommand: 'Hold',
  pauseCommand: 'Pause',
  restartCommand: 'Restart',
  undoCommand: 'Undo',
  hintCommand: 'Hint',
  muteCommand: 'Mute',
  sayPieceCommand: 'Say the piece',
  sayHeightsCommand: 'Say the heights',
  sayQueueCommand: 'Say the queue',
  sayScoreCommand: 'Say the score',
  sayHelpCommand: 'Say the help',
}

export const enColumns = {
  inColumn: 'column {first}',
  inColumns: 'columns {first} to {last}',
}

export const enCopying = {
  copied: 'Copied',
  copyFailed: 'Not allowed to copy',
}
