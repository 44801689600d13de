// @vitest-environment happy-dom
import { expect, it } from 'vitest'
import { lockSound } from '../../src/features/sound/sounds'
import { keyLabel } from '../../src/input/keyBindings'
import { stubDatabase } from '../support/database'
import { mountGame } from '../support/mount'
import { repeat } from '../support/play'

async function started(props) {
  const game = await mountGame({ countdown: 0, ...props })
  await game.settle()
  await game.type('Enter')
  return game
}

const WELL = repeat('XXXXX.XXXX', 4)

it('leads with a perfect clear, and bursts the squares in their own colours', async () => {
  const game = await started({ position: { board: ['SSS....ZZZ'], queue: ['I'] } })
  await game.type('Space')
  await game.wait(40)
  expect(game.text('.tvue-callout')).toBe('Perfect clearSingle+900')
  expect(game.wrapper.get('.tvue-burst').attributes('data-kind')).toBe('perfectClear')
  const colors = game.wrapper
    .get('.tvue-burst')
    .html()
    .match(/(?<=var\(--_)\w+/g)
  expect(colors.sort()).toEqual([...repeat('cyan', 4), ...repeat('green', 3), ...repeat('red', 3)])
})

it('ends the burst when an undo brings the rows back', async () => {
  const game = await started({ mode: 'zen', position: { board: ['SSS....ZZZ'], queue: ['I'] } })
  await game.type('Space')
  await game.wait(40)
  expect(game.count('.tvue-burst')).toBe(1)
  await game.type('KeyU')
  expect(game.count('.tvue-burst')).toBe(0)
})

it('keeps a count of back-to-back clears, flashes at most three times a second, and shows a new level', async () => {
  const game = await started({
    position: { board: [...WELL, ...WELL, ...WELL, '.....X....'], queue: [...'IIIO'] },
  })
  await game.type('ArrowUp Space ArrowUp Space')
  await game.wait(40)
  expect(game.count('.tvue-burst[data-kind=fourLines]:not([data-flash])')).toBe(1)
  await game.wait(5000)
  expect(game.text('.tvue-back-to-back')).toBe('Back-to-back ×1')
  await game.type('ArrowUp Space')
  expect(game.text('.tvue-back-to-back')).toBe('Back-to-back ×2')
  expect(game.text('.tvue-new-level')).toBe('Level 2')
})

it('gives each rare clear a sound of its own', () => {
  const plain = { lines: 4, spin: 'none', combo: 0, perfectClear: false }
  const kinds = [{}, { lines: 3 }, { spin: 'full' }, { lines: 3, combo: 3 }, { perfectClear: true }]
  const endings = kinds.map((kind) => JSON.stringify(lockSound({ ...plain, ...kind }).at(-1)))
  expect(new Set(endings).size).toBe(kinds.length)
})

it('shows a sprint its pace, keys, faults and finish line, and no points', async () => {
  const game = await started({
    mode: 'sprint',
    goal: 3,
    position: { board: ['XXX....XXX', '...X......'], queue: ['I'] },
  })
  await game.settle()
  await game.wait(485)
  await game.type('ArrowLeft ArrowRight Space')
  expect(game.text('.tvue-stat-list')).toMatch(
    /Lines left2Pieces\/s2.00Keys\/piece3.0Finesse faults1$/,
  )
  expect(game.text('.tvue-callout')).toBe('Single')
  expect(game.wrapper.get('.tvue-finish-line').element.style.bottom).toBe('40px')
})

it.each([
  ['sprint', 0],
  ['endless', 1],
])('with the setting, a finesse fault in %s leaves %i pieces', async (mode, pieces) => {
  localStorage.setItem('tetris:settings', JSON.stringify({ v: 1, onFault: 'restart' }))
  const game = await started({ mode })
  await game.type('ArrowLeft ArrowRight Space')
  expect(game.state).toMatchObject({ status: 'playing', pieces })
})

it('shows the fault that restarted a race until the countdown ends', async () => {
  localStorage.setItem('tetris:settings', JSON.stringify({ v: 1, onFault: 'restart' }))
  const game = await started({ mode: 'sprint', countdown: 900 })
  await game.wait(1000)
  await game.type('ArrowLeft ArrowRight Space')
  expect(game.text('.tvue-advice')).toBe('Keys used: 2, needed: 0')
  await game.wait(1000)
  expect(game.count('.tvue-advice')).toBe(0)
})

it('shows the best under the score until it is passed, and says that a hint costs the record', async () => {
  stubDatabase()
  const game = await started({ rows: 4 })
  await game.type('Space')
  await game.settle()
  expect(game.count('.tvue-best-note')).toBe(0)
  while (game.state.status !== 'over') await game.type('Space')
  const best = game.state.score
  await game.settle()
  game.wrapper.vm.restart()
  await game.type('ArrowLeft ArrowLeft ArrowLeft Space')
  await game.settle()
  expect(game.text('.tvue-best-note')).toBe(`Best ${best}`)
  await game.type('ArrowRight ArrowRight ArrowRight ArrowRight Space')
  while (game.state.score <= best) await game.type('ArrowDown Space')
  expect(game.text('.tvue-best-note')).toBe('New best!')

  game.wrapper.vm.restart()
  await game.type('KeyH')
  await game.settle()
  await game.wait(500)
  expect(game.text('.tvue-hint-note')).toContain('can no longer set a record')
})

it('shows the number of rows that wait', async () => {
  const game = await started()
  game.wrapper.vm.receiveGarbage(7)
  await game.settle()
  expect(game.text('.tvue-incoming')).toBe('7')
})

it('names keys as people do', () => {
  const codes = [
    'NumpadEnter',
    'Numpad0',
    'NumpadAdd',
    'ControlRight',
    'ShiftLeft',
    'PageDown',
    'BracketLeft',
    'F12',
  ]
  expect(codes.map((code) => keyLabel(code)).join()).toBe(
    'Num Enter,Num 0,Num +,Ctrl R,Shift,Page Down,[,F12',
  )
})
