// @vitest-environment happy-dom
import { expect, it } from 'vitest'
import { mountGame } from '../../support/mount'
import { mountSite } from '../../support/site'

const TEMPLATE = `
  <TetrisRoot ref="game" seed="1" :columns="4" :shapes="['O']" :gravity="false" :replay="replay">
    <TetrisStats :show="show" />
  </TetrisRoot>`
const ALL = ['pps', 'apm', 'finesse']

async function open(data = {}) {
  const site = await mountSite(TEMPLATE, { replay: null, show: ALL, ...data })
  await site.settle()
  const figures = () => site.wrapper.findAll('.tvue-value').map((value) => value.text())
  return { ...site, figures }
}

/** Two pieces in four seconds, the first with two keys too many. They clear the well, for 10 attack. */
async function play({ type, wait }) {
  await type('Enter')
  await wait(2000)
  await type('ArrowRight ArrowLeft ArrowLeft Space')
  await wait(2000)
  await type('ArrowRight Space Escape')
}
const PLAYED = ['0.50', '150.0', '1']

it('counts as the game goes, and starts again with the next', async () => {
  const site = await open()
  expect(site.figures()).toEqual(['0.00', '0.0', '0'])
  await play(site)
  expect(site.figures()).toEqual(PLAYED)
  site.game.restart()
  await site.wait(1000)
  expect(site.figures()).toEqual(['0.00', '0.0', '0'])
})

it('counts what was played before it was shown', async () => {
  const site = await open({ show: ['score'] })
  await play(site)
  await site.set({ show: ALL })
  await site.settle()
  expect(site.figures()).toEqual(PLAYED)
})

it('goes on from the same figures after a resume', async () => {
  const first = await open()
  await play(first)
  first.wrapper.unmount()
  const { figures, type, settle } = await open()
  expect(figures()).toEqual(PLAYED)
  await type('Enter ArrowRight ArrowLeft ArrowLeft Space Escape')
  await settle()
  expect(figures()).toEqual(['0.75', '150.0', '2'])
})

it('counts in a replay only what has been shown', async () => {
  const first = await open()
  await play(first)
  const { figures, type } = await open({ replay: first.game.save() })
  expect(figures()).toEqual(['0.00', '0.0', '0'])
  await type('ArrowRight ArrowRight')
  expect(figures()).toEqual(PLAYED)
  await type('ArrowLeft')
  expect(figures()).toEqual(['0.50', '0.0', '1'])
})

it('leaves a piece that was undone out of the Tetris rate and the pieces since an I', async () => {
  const position = { queue: [...'ITOSZ'], board: Array(4).fill('XXXXX.XXXX') }
  const { type, text, wait, settle } = await mountGame({ rules: 'nes', gravity: false, position })
  const figures = () =>
    ['fourRate', 'drought'].map((name) => text(`[data-stat=${name}] .tvue-value`))
  await settle()
  for (const keys of ['Enter ArrowUp Space', 'KeyU ArrowUp Space', 'Space', 'Space']) {
    await type(keys)
    await wait(600)
  }
  expect(figures()).toEqual(['100%', '3'])
  await type('KeyU KeyU')
  expect(figures()).toEqual(['100%', '1'])
})
