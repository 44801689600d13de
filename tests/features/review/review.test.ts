// @vitest-environment happy-dom
import { expect, it } from 'vitest'
import { reviewGame, suggest } from '../../../src/bot'
import { loadGame } from '../../../src/core'
import { mountGame } from '../../support/mount'
import { playAtStrength } from '../../support/reviewedGames'

const hasButton = (game, label) =>
  game.wrapper.findAll('button').some((each) => each.text() === label)

async function finish(props) {
  const game = await mountGame(props)
  await game.type('Enter')
  while (game.state.status === 'playing') await game.type('Space')
  await game.settle()
  return game
}

async function openReview(game) {
  await game.click('Review')
  await game.settle()
}

it('a retry refuses the same move, accepts the better one, and leaves the game untouched', async () => {
  const game = await finish()
  const save = game.wrapper.vm.save()
  const before = { state: { ...game.state }, stored: { ...localStorage } }
  const eventCount = () =>
    ['lock', 'status', 'gameOver'].map((name) => game.wrapper.emitted(name).length)
  const events = eventCount()
  const { moves, worst } = reviewGame(save)

  await openReview(game)
  const sentence = game.text('.tvue-review-sentence')
  expect(sentence).toMatch(/^This /)
  expect(game.count('.tvue-review-board')).toBe(2)

  await game.click('Try again')
  await game.wait(5000)
  expect(game.state).toMatchObject({ status: 'playing', pieces: worst[0] })
  expect(game.count('.tvue-outline')).toBe(0)
  await game.type('Space')
  await game.settle()
  expect(game.text('.tvue-review-sentence')).toBe(`${sentence} The answer begins with hold.`)
  expect(game.count('.tvue-review-board [data-marked]')).toBe(4)

  await game.click('Try again')
  await game.click('Show answer')
  await game.settle()
  expect(game.count('.tvue-outline')).toBe(4)
  for (const action of moves[worst[0]].better.actions) game.wrapper.vm.tap(action)
  await game.settle()
  expect(game.text('.tvue-review-sentence')).toMatch(/^Yes, that is a good move\./)
  expect(game.count('.tvue-outline')).toBe(0)

  await game.type('Escape')
  await game.settle()
  expect({ state: { ...game.state }, stored: { ...localStorage } }).toEqual(before)
  expect([game.wrapper.vm.save(), eventCount()]).toEqual([save, events])
  expect(hasButton(game, 'Details')).toBe(true)
})

it('the hint key shows the answer of a second try, and gives hints again afterwards', async () => {
  const game = await mountGame({ replay: playAtStrength({ seed: 1 }, 6, 0) })
  await game.settle()
  await openReview(game)
  await game.click('Try again')
  await game.type('KeyH')
  await game.settle()
  expect(game.count('.tvue-retry [aria-pressed=true]')).toBe(1)
  expect(game.count('.tvue-outline')).toBe(4)

  await game.type('Escape Escape')
  await game.wrapper.setProps({ replay: undefined })
  await game.settle()
  await game.type('Enter KeyH')
  await game.settle()
  await game.wait(500)
  await game.settle()
  expect([game.count('.tvue-retry'), game.count('.tvue-outline')]).toEqual([0, 4])
})

it('a review of a replay goes back to the same place in it', async () => {
  const game = await mountGame({ replay: playAtStrength({ seed: 1 }, 6, 0) })
  await game.settle()
  await game.type('ArrowRight ArrowRight')
  await openReview(game)
  await game.click('Try again')
  await game.type('Escape')
  expect(game.count('.tvue-review')).toBe(1)
  await game.click('Close')
  await game.settle()
  expect(game.state).toMatchObject({ status: 'paused', pieces: 2 })
  expect(hasButton(game, 'Take over')).toBe(true)
})

it('going back from a second retry says the last verdict again', async () => {
  const game = await finish()
  await openReview(game)
  await game.click('Try again')
  await game.type('Space')
  await game.settle()
  await game.click('Try again')
  await game.settle()
  await game.type('Escape')
  await game.settle()
  expect(game.text('.tvue-speech')).toContain(game.text('.tvue-review-sentence'))
})

it('a digger is told to work on digging, and never on stacking', async () => {
  const game = await mountGame({
    replay: playAtStrength({ seed: 1, mode: 'dig', countdown: 0 }, 5, 0),
  })
  await game.settle()
  await openReview(game)
  expect(game.text('.tvue-slow-piece')).toMatch(/^Piece \d took 0.40 s/)
  await game.click('Moves')
  expect(game.text('.tvue-review-sentence')).toMatch(/^This covers/)
  expect(game.text('.tvue-review-study')).toContain('Work on digging')
})

it('a retry in a timed game has no limit, and shows no goal', async () => {
  const options = { seed: 1, mode: 'ultra', goal: 10, countdown: 0 }
  const game = await mountGame({ replay: playAtStrength(options, 6, 0) })
  await game.settle()
  await openReview(game)
  await game.click('Try again')
  await game.wait(11_000)
  expect(game.state.status).toBe('playing')
  expect(game.wrapper.text()).not.toMatch(/Lines left|Time left/)
})

it('a new game closes the review', async () => {
  const game = await finish()
  await openReview(game)
  game.wrapper.vm.restart()
  await game.settle()
  expect(game.count('.tvue-review')).toBe(0)
  expect(game.state).toMatchObject({ status: 'playing', pieces: 0 })
})

it('it says when it cannot judge a game', async () => {
  const game = await finish({ columns: 6 })
  await openReview(game)
  expect(game.text('.tvue-review')).toContain('This game cannot be reviewed.')
})

it.each([{ hints: false }, { contest: true }, { hide: ['details'] }])(
  '%o takes it away',
  async (props) => {
    const game = await finish(props)
    expect(hasButton(game, 'Review')).toBe(false)
    await game.wrapper.setProps({ replay: game.wrapper.vm.save() })
    await game.settle()
    expect([game.count('.tvue-range'), hasButton(game, 'Review')]).toEqual([1, false])
  },
)

it('a soft drop that stays down ends a retry, under rules with no hard drop', async () => {
  const game = await mountGame({ rules: 'nes' })
  await game.type('Enter')
  while (game.state.status === 'playing') await game.wait(5000)
  await game.settle()
  await openReview(game)
  await game.click('Try again')
  await game.type('Space')
  expect(game.state.status).toBe('playing')
  game.down('ArrowDown')
  await game.wait(2000)
  await game.settle()
  expect(game.text('.tvue-review-board')).toBe('Your try')
})

it('a sprint’s finesse figure opens its review, with the splits beside the best', async () => {
  const game = await mountGame({ mode: 'sprint', goal: 2, countdown: 0 })
  async function race(pause) {
    await game.type('Enter')
    while (game.state.status === 'playing') {
      await game.wait(pause)
      const { actions } = suggest(loadGame(game.wrapper.vm.save()), { strength: 2 })
      for (const action of actions) game.wrapper.vm.tap(action)
    }
    await game.wait(2000)
    await game.settle()
    return (game.state.time / 1000).toFixed(1)
  }
  const best = await race(100)
  await race(800)
  if (game.count('[data-link]') === 0) await game.click('Details')
  await game.settle()
  await game.wrapper.get('[data-link]').trigger('click')
  await game.settle()
  await game.settle()
  expect(game.text('.tvue-pace-splits')).toMatch(new RegExp(`This game.*Best.*${best}$`))
})
