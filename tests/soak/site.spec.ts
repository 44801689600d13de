// Uses the whole site at random, in three tabs of one profile. The first tab is never reloaded.
import { readFileSync } from 'node:fs'
import { DEFAULT_KEYS } from '../../src/input/keyBindings'
import { LOCALES } from '../../src/root/texts/language'
import { LESSONS } from '../../src/site/learn/course'
import { catchCopies, expect, settle, test } from '../browser/fixtures'
import { chooseLanguage, storedKeys } from '../browser/site'
import { createMutator } from '../support/mutate'
import { createRandom } from '../support/random'
import { checkNothingLost } from './nothingLost'
import { DURATION, expectNoLeak, playRounds, randomMove } from './rounds'
import { BACKUP_2, BOARDS, CHALLENGES, MATCHES, PUZZLES, SAVES } from './samples'
import { SEED } from './seed'

const TABS = 3
const PAGES = [
  ...['', 'continue', 'versus', 'learn', 'puzzles', 'puzzles/daily', 'puzzles/dig', 'drill'],
  ...['practice', 'records', 'daily', 'progress', 'ladder', 'ladder/blip', 'matches', 'embed'],
]
const KEYS = [
  ...['ArrowLeft', 'ArrowRight', 'ArrowDown', 'ArrowUp', 'KeyZ', 'KeyC', 'Space', 'Space', 'Space'],
  ...['Enter', 'Enter', 'Escape', 'KeyR', 'KeyU', 'KeyH', 'Digit1', 'Digit0'],
]
/** The backup's is the last on the page. */
const IMPORT = 'button + label input[type=file]'

async function open(tab, path) {
  await tab.evaluate((hash) => void (location.hash = hash), `#/${path}`)
  await tab.locator('main').waitFor()
  await settle(tab)
}

/** Uses a control that is on screen. Links that leave the site are left out. */
function useControl([index, option]) {
  const controls = [...document.querySelectorAll('button, a[href^="#"], summary, input, select')]
    .filter((each) => each.checkVisibility() && each.type !== 'file')
    .filter((each) => !each.closest('.masthead'))
  const control = controls[index % controls.length]
  if (control?.tagName !== 'SELECT') return control?.click()
  control.selectedIndex = option % control.length
  control.dispatchEvent(new Event('change', { bubbles: true }))
}

/** Playwright's `setInputFiles` keeps hold of the input, and so of its page, which looks like a leak. */
function chooseFile(input, text) {
  const chosen = new DataTransfer()
  chosen.items.add(new File([text], 'backup.json'))
  input.files = chosen.files
  input.dispatchEvent(new Event('change', { bubbles: true }))
}

/** Nothing may be deleted in this test, so that anything missing is a loss. */
function refuseDeleting() {
  addEventListener(
    'click',
    (event) => event.target.value === 'delete' && event.preventDefault(),
    true,
  )
}

function createVisitor(tabs, random) {
  const { below, pick } = random
  const mutate = createMutator(random)
  let [tab] = tabs
  /** One in four is damaged. */
  const given = (text, damage) => (below(4) ? text : damage(text).slice(0, 100_000))

  async function press(keys) {
    await tab.evaluate(() => document.querySelector('.tetris')?.focus())
    for (const key of keys) await tab.keyboard.press(key)
  }

  /** An opener has no set solution. */
  async function solve(path, solution = ['hardDrop']) {
    await open(tab, path)
    await press(solution.map((action) => DEFAULT_KEYS[action][0]))
  }

  async function playToTheEnd() {
    await open(
      tab,
      pick(['', '', 'daily', 'versus', 'ladder/blip', `challenge/${pick(CHALLENGES)}`]),
    )
    await press(['Enter'])
    await tab.waitForTimeout(pick([100, 1600]))
    await press(Array(25).fill('Space'))
  }

  async function importFile() {
    await open(tab, 'records')
    const text = given(JSON.stringify(BACKUP_2), mutate.json)
    await tab.locator(IMPORT).last().evaluate(chooseFile, text)
  }

  /** A small screen hides the header during play, and the language should change then too. */
  function changeLanguage() {
    return tab.locator('.masthead select').selectOption(pick(LOCALES), { force: true })
  }

  async function replaceTab() {
    const index = 1 + below(TABS - 1)
    const address = tabs[index].url()
    if (below(2)) {
      await tabs[index].close()
      tabs[index] = await tabs[0].context().newPage()
      await tabs[index].goto(address)
    } else {
      await tabs[index].reload()
    }
    await tabs[index].locator('main').waitFor()
    await switchTo(tabs[index])
  }

  /** A tab that is not in front draws only one frame a second. */
  function switchTo(other) {
    tab = other
    return tab.bringToFront()
  }

  const links = [
    () => `challenge/${given(pick(CHALLENGES), mutate.challenge)}`,
    () => `match/${given(pick(MATCHES), mutate.save)}`,
    () => `${pick(['replay', 'review', 'challenge'])}/${given(pick(SAVES), mutate.save)}`,
    () => `puzzles/${given(pick(PUZZLES)[0], mutate.text)}`,
    () => `practice/${given(pick(BOARDS), mutate.text)}`,
  ]
  const move = randomMove(random, [
    [30, () => press(Array.from({ length: 4 }, () => pick(KEYS)))],
    [40, () => tab.evaluate(useControl, [below(1000), below(1000)])],
    [6, () => tab.waitForTimeout(below(300))],
    [6, () => open(tab, pick(PAGES))],
    [4, () => open(tab, pick(links)())],
    [2, (lesson = pick(LESSONS)) => solve(`learn/${lesson.id}`, lesson.solution)],
    [1, ([code, { puzzle }] = pick(PUZZLES)) => solve(`puzzles/${code}`, puzzle.solution)],
    [2, playToTheEnd],
    [1, importFile],
    [2, changeLanguage],
    [6, () => switchTo(pick([tabs[0], ...tabs]))],
    [1, () => tab.setViewportSize({ width: 320 + below(1000), height: 400 + below(600) })],
    [1, replaceTab],
  ])

  async function act() {
    await move()
    expect(await tab.evaluate(findUnfilledText), `at ${tab.url().slice(0, 200)}`).toBeUndefined()
  }
  return { act, switchTo }
}

/** A placeholder or a missing value in the page's own words. Errors and code quote other things. */
function findUnfilledText() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode
    if (parentElement.closest('code, textarea, [role=alert]')) continue
    if (/\{\w+\}|undefined|NaN|\[object /.test(data)) return data
  }
}

async function exportFrom(tab) {
  await open(tab, 'records')
  const saving = tab.waitForEvent('download')
  await tab.locator('button:has(+ label input[type=file])').last().dispatchEvent('click')
  return JSON.parse(readFileSync(await (await saving).path(), 'utf8'))
}

test(`SEED=${SEED}, the site in ${TABS} tabs`, async ({ context, problems }) => {
  test.setTimeout(DURATION + 300_000)
  context.setDefaultTimeout(30_000)
  await catchCopies(context)
  await context.addInitScript(refuseDeleting)
  const tabs = []
  while (tabs.length < TABS) {
    tabs.push(await context.newPage())
    await tabs.at(-1).goto('./')
  }
  const visitor = createVisitor(tabs, createRandom(SEED))
  await visitor.switchTo(tabs[0])
  // Pages and languages load on demand, which would look like a leak later.
  for (const path of PAGES) await open(tabs[0], path)
  for (const locale of LOCALES) await chooseLanguage(tabs[0], locale)

  let kept = await exportFrom(tabs[0])
  async function check() {
    await visitor.switchTo(tabs[0])
    await open(tabs[0], 'nowhere')
    const backup = await exportFrom(tabs[0])
    checkNothingLost(kept, backup)
    kept = backup
    expect((await storedKeys(tabs[0])).filter((key) => key.includes(':damaged:'))).toEqual([])
    expect(problems).toEqual([])
    await open(tabs[0], 'nowhere')
  }

  const cdp = await context.newCDPSession(tabs[0])
  const heaps = await playRounds(cdp, visitor.act, check)
  const { finished, unfinished, matches, site } = kept
  const counts = Object.entries({ finished, unfinished, matches, ...site.progress })
  console.log(
    'Kept:',
    counts.map(([name, items]) => `${Object.keys(items).length} ${name}`).join(', '),
  )
  expectNoLeak(heaps)
})
