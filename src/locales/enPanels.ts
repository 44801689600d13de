/** The texts of the parts that load on demand. With `en.ts` they make one table, `Messages`. */
export const enPanels = {
  piecesASecond: 'Pieces/s',
  keysAPiece: 'Keys/piece',
  bestCombo: 'Best combo',
  pace: 'Pace, at best {peak} pieces a second',
  newBest: 'New best!',
  firstRecord: 'Your first record for this game.',
  beatBest: '{gap} better than {best}.',
  ranked: 'No. {rank}, {gap} off your best of {best}.',
  yourBest: 'Your best is {best}.',

  replay: 'Replay',
  watch: 'Watch',
  copy: 'Copy replay',
  copyLink: 'Copy link',
  copied: 'Copied',
  copyFailed: 'Not allowed to copy',
  saveFile: 'Save file',
  previousPiece: 'Previous piece',
  nextPiece: 'Next piece',
  seek: 'Place in the replay',
  speed: 'Speed',
  takeOver: 'Take over',
  loading: 'Loading…',
}

export type PanelKey = keyof typeof enPanels
