import { enPlayback } from './playback'
import { enProblems } from './problems'

export const replayTexts = {
  ...enProblems,
  ...enPlayback,
  watch: 'Watch',
  copy: 'Copy replay',
  share: 'Share',
  copyLink: 'Copy link',
  saveFile: 'Save file',
  takeOver: 'Take over',
  loading: 'Loading…',
}
