// @vitest-environment happy-dom
import { expect, it } from 'vitest'
import { mountGame } from '../../support/mount'

const SPRINT = { mode: 'sprint', goal: 8, columns: 4, shapes: ['I'], countdown: 0 }

async function finish(game, pace) {
  await game.type('Enter')
  while (game.state.status === 'playing') {
    await game.wait(pace)
    await game.type('ArrowLeft Space')
  }
  await game.settle()
}

it('the result gives the figures, the clears, the pace and the ranking', async () => {
  const game = await mountGame(SPRINT)
  await finish(game, 250)
  expect(game.text('.tvue-facts').replace(/\s+/g, '')).toMatch(
    /^Pieces\/s4.00Keys\/piece2.00Finessefaults\d$/,
  )
  expect([game.count('.tvue-panel button'), game.count('.tvue-best')]).toEqual([6, 0])
  await game.click('Details')
  expect(game.text('.tvue-dialog .tvue-facts').replace(/\s+/g, '')).toMatch(
    /Time0:02.00Lines8Level1Pieces8Pieces\/s4.00Keys\/piece2.00/,
  )
  expect(game.text('.tvue-chips')).toContain('Single ×8')
  expect(game.count('.tvue-chart')).toBe(1)
  await game.click('Done')

  await finish(game, 500)
  expect(game.text('.tvue-panel')).toContain('No. 2, 0:02.00 off your best of 0:02.00.')
  expect(game.count('.tvue-best')).toBe(0)

  await finish(game, 125)
  expect(game.text('.tvue-best')).toBe('New best!')
})

it('the details leave out a clear that was undone', async () => {
  const game = await mountGame({ ...SPRINT, goal: 2, gravity: false })
  await game.type('Enter Space KeyU Space Space')
  await game.settle()
  await game.click('Details')
  expect(game.text('.tvue-chips')).toContain('Single ×2')
})

it('Share holds the challenge, the replay and the file, and goes with its result', async () => {
  const game = await mountGame(SPRINT)
  await finish(game, 250)
  await game.click('Share')
  expect(game.text('.tvue-dialog-body')).toBe('Challenge a friendCopy replaySave file')
  game.wrapper.vm.reset()
  await finish(game, 250)
  expect(game.count('.tvue-dialog')).toBe(0)
})

it('watching one’s own game emits nothing again, and comes back to the result', async () => {
  const game = await mountGame(SPRINT)
  await finish(game, 250)
  await game.click('Details')
  await game.click('Watch')
  await game.settle()
  await game.wait(1000)
  expect(game.state).toMatchObject({ status: 'playing', pieces: 4 })
  await game.wait(2000)
  await game.click('Close')
  await game.settle()
  expect([game.text('.tvue-ranking'), game.wrapper.emitted('gameOver').length]).toEqual([
    'Your first record for this game.',
    1,
  ])
})

it('the result says why a game set no record', async () => {
  const game = await mountGame({ ...SPRINT, position: { queue: ['I'] } })
  await finish(game, 250)
  expect(game.text('.tvue-panel')).toContain('No record, because it began from a prepared')
  expect(game.count('.tvue-best')).toBe(0)
})

it('says how far a failed sprint got, and not its points', async () => {
  const position = { board: ['XXX....XXX'], queue: ['I'] }
  const game = await mountGame({ mode: 'sprint', countdown: 0, position, seed: 1 })
  await game.type(`Enter${' Space'.repeat(25)}`)
  expect(game.text('.tvue-headline')).toBe('1 / 40')
})
