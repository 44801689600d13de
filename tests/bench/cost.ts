// `npm run bench -- [runs] [measure…]`: what the built package costs, beside its peer and a floor.
import { chromium } from '@playwright/test'
import { chromiumOptions } from '../../scripts/browsers.js'
import { countIdleCallbacks, weighFirstPiece } from './atRest'
import { coreSpeeds, loadCosts } from './inNode'
import { clearCost, dropCosts, keyCosts, wideKeyCosts } from './inPage'
import { installPeer, median, servePages } from './rig'

async function restCosts(browser, { urlOf }) {
  const pages = [await browser.newPage(), await browser.newPage()]
  const kilobytes = (await weighFirstPiece(pages[0], urlOf('ours'))) / 1000
  const idle = Math.max(...Object.values(await countIdleCallbacks(pages[1], urlOf('ours'))))
  for (const page of pages) await page.close()
  return { kilobytes, idle }
}

const MEASURES = { keyCosts, wideKeyCosts, dropCosts, clearCost, restCosts, coreSpeeds, loadCosts }

/** A figure, or the ratio of two, with its goal. */
const ROWS = [
  ['A key press, ms, against the peer', 'key/peerKey', { most: 0.65 }],
  ['A key press, ms, against the floor', 'key/floorKey', { most: 1.6 }],
  ['A key press with sound, ms, against the peer', 'keyWithSound/peerKey', {}],
  ['A key press on 1,500 squares, ms, against none', 'fullWideKey/emptyWideKey', { most: 1.15 }],
  ['A hard drop, ms, against the peer', 'drop/peerDrop', { most: 1.3 }],
  ['Longest task of a four-line clear, ms', 'laterClear', { most: 50 }],
  ['The same as a page’s very first lock, ms', 'firstClear', { most: 50 }],
  ['Callbacks when ready, paused or over', 'idle', { most: 0 }],
  ['Fetched until the first piece falls, kB', 'kilobytes', { most: 28 }],
  ['Pieces a second, against the peer', 'pieces/peerPieces', { least: 3 }],
  ['Loading ten times the game, ms', 'longLoad/shortLoad', { most: 12 }],
  ['Loading ten times the game, MB', 'longMemory/shortMemory', { most: 12 }],
]

const [runCount = 3, ...chosen] = process.argv.slice(2)
installPeer()
const pages = await servePages(['ours', 'peer', 'floor'])
const runs = []
for (let number = 1; number <= runCount; number++) {
  const browser = await chromium.launch(chromiumOptions())
  const run = {}
  for (const name of chosen.length > 0 ? chosen : Object.keys(MEASURES)) {
    console.log(`Run ${number} of ${runCount}: ${name}`)
    Object.assign(run, await MEASURES[name](browser, pages))
  }
  runs.push(run)
  await browser.close()
}
await pages.close()

const rounded = (value) => Number(value.toPrecision(3))
console.table(
  ROWS.filter(([, names]) => names.split('/')[0] in runs[0]).map(
    ([measure, names, { least, most }]) => {
      const [ours, other] = names.split('/')
      const values = runs.map((run) => run[ours] / (other ? run[other] : 1))
      const value = median(values)
      return {
        measure,
        figures: names
          .split('/')
          .map((name) => rounded(median(runs.map((run) => run[name]))))
          .join(' / '),
        runs: values.map(rounded).join(' '),
        median: rounded(value),
        goal: least ? `≥ ${least}` : most === undefined ? '' : `≤ ${most}`,
        met: value >= (least ?? 0) && value <= (most ?? Infinity),
      }
    },
  ),
)
