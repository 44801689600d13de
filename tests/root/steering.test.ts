// @vitest-environment happy-dom
import { describe, expect, it, onTestFinished } from 'vitest'
import { effectScope, nextTick, watchEffect } from 'vue'
import { useTetris } from '../../src'
import { findPlacements, outcomeOf, suggest } from '../../src/bot'
import { toFumen } from '../../src/fumen'
import { mountGame } from '../support/mount'
import { mountSite } from '../support/site'
import { boardOf, column, repeat, row } from '../support/play'

it('gives the bot and toFumen a template ref, or what useTetris returns', async () => {
  const options = { seed: 1, position: { queue: [...'IOTSZJLI'] } }
  const scope = effectScope()
  onTestFinished(() => scope.stop())
  for (const game of [(await mountGame(options)).wrapper.vm, scope.run(() => useTetris(options))]) {
    game.start()
    expect([game.options.rows, game.muted]).toEqual([20, false])
    expect(findPlacements(game)).toHaveLength(17)
    expect(decodeURIComponent(toFumen(game))).toMatch(/^v115@/)
    const placement = suggest(game)
    const { matrix } = outcomeOf(game, placement)
    placement.actions.forEach(game.tap)
    expect(game.state.matrix).toEqual(matrix)
  }
})

it('keeps held keys held through garbage and an edit, and says what help the game had', async () => {
  const { wrapper, state, down, type, wait } = await mountGame()
  const { help } = wrapper.vm
  await type('Enter')
  down('ArrowLeft')
  wrapper.vm.receiveGarbage(2)
  wrapper.vm.edit({ score: 9 })
  await wait(500)
  expect([column(state.cubeList), state.incoming, state.score]).toEqual([0, 2, 9])
  expect(help).toMatchObject({ edited: true, receivedGarbage: true })
  wrapper.vm.end()
  expect(wrapper.emitted('gameOver')[0][0].reason).toBe('ended')
  wrapper.vm.restart()
  expect(help.edited).toBe(false)
})

it('stores an edit to a paused game', async () => {
  const game = await mountGame()
  await game.type('Enter Space Escape')
  game.wrapper.vm.edit({ board: ['XX........'] })
  await game.wait(10)
  expect(JSON.stringify({ ...localStorage })).toContain(game.wrapper.vm.save())
})

it('has a muted that is reactive', async () => {
  const { wrapper, type } = await mountGame()
  const seen = []
  onTestFinished(watchEffect(() => seen.push(wrapper.vm.muted)))
  await type('KeyM')
  expect(seen).toEqual([false, true])
})

it('shows and says the lives, and an equal object of rules starts no new game', async () => {
  const { wrapper, state, type, text, wait } = await mountGame({ rules: { lives: 3 } })
  await type('Enter')
  while (state.lives === 3) await type('Space')
  await wrapper.setProps({ rules: { extends: 'guideline', lives: 3 } })
  await wait(300)
  expect(text('.tvue-stat-list')).toContain('Lives2')
  expect(wrapper.text()).toContain('Lives left: 2')
  expect(wrapper.emitted('lifeLost')).toEqual([[{ lives: 2 }]])
})

it('carries a soft drop over from before the countdown', async () => {
  const { state, down, type, wait } = await mountGame({ mode: 'sprint' })
  await type('Enter')
  down('ArrowDown')
  await type('KeyR')
  await wait(2000)
  expect(row(state.cubeList)).toBeGreaterThan(8)
})

it('under nes, shows the share of fours, the pieces since an I, and only its own keys', async () => {
  const position = { board: repeat('XXXXX.XXXX', 4), queue: [...'IOO'] }
  const game = await mountGame({ rules: 'nes', position })
  await game.settle()
  await game.type(`Enter ArrowUp ${repeat('ArrowDown', 19).join(' ')}`)
  expect([game.count('.tvue-wipe'), game.count('.tetris-settled .tetris-cube')]).toEqual([4, 40])
  await game.wait(600)
  expect([game.count('.tvue-wipe'), game.count('.tetris-settled .tetris-cube')]).toEqual([0, 0])
  expect(game.text('.tvue-stat-list')).toMatch(/Tetris rate100%Since I1$/)
  expect(game.wrapper.text()).not.toMatch(/hold|half turn|Space/)
})

describe('in the tick of new rules', () => {
  async function open() {
    const site = await mountSite('<Tetris ref="game" :rules="rules" seed="1" />', { rules: {} })
    await site.type('Enter Space')
    return site
  }

  it('gives their game what was done after the restart, once', async () => {
    const { game, set, settle } = await open()
    void set({ rules: { lives: 2 } })
    game.edit({ score: 7 })
    game.restart()
    game.edit({ board: ['XXXXXXXXX.'] })
    game.receiveGarbage(2)
    game.pause()
    await settle()
    expect(game.state).toMatchObject({ lives: 2, score: 0, incoming: 2, status: 'paused' })
    expect(boardOf(game.state)).toEqual(['XXXXXXXXX.'])
  })

  it('keeps an edit through a pause and a resume', async () => {
    const { game, set, settle } = await open()
    void set({ rules: { lives: 2 } })
    game.restart()
    game.edit({ score: 5 })
    game.pause()
    game.resume()
    await settle()
    expect(game.state).toMatchObject({ lives: 2, score: 5, status: 'playing' })
  })

  it('does not repeat what a listener does for each game', async () => {
    const { game, type, settle } = await mountSite(
      `<Tetris ref="game" :rules="rules"
        @game-over="rules = { lives: 2 }; $refs.game.restart(); $refs.game.edit({ score: 5 })"
        @status="$event.status === 'playing' && $refs.game.receiveGarbage(2)" />`,
      { rules: {} },
    )
    await type('Enter')
    game.end()
    await settle()
    expect(game.state).toMatchObject({ lives: 2, score: 5, incoming: 2 })
  })

  it.each([
    ['paused', (game) => [game.restart(), game.pause()]],
    ['played', (game) => [game.pause(), game.restart(), game.tap('hardDrop')]],
  ])('leaves their game ready, if the one before was begun and %s', async (_, calls) => {
    const { game, set } = await open()
    calls(game)
    await set({ rules: { lives: 2 } })
    expect(game.state).toMatchObject({ lives: 2, status: 'ready' })
  })

  it.each([
    ['load', 'resume'],
    ['pause', 'load'],
    ['load', 'start'],
  ])('sets up their game, if %s and %s came before them', async (...names) => {
    const { game, set } = await open()
    const save = game.save()
    for (const name of names) game[name](save)
    await set({ rules: { lives: 2 } })
    expect(game.state).toMatchObject({ lives: 2, pieces: 0 })
  })

  it('keeps a loaded game, though a reset came before them', async () => {
    const { game, set, settle } = await open()
    const save = game.save()
    game.reset()
    void set({ rules: { lives: 2 } })
    game.load(save)
    await settle()
    expect(game.state).toMatchObject({ lives: 1, pieces: 1 })
  })

  it.each([
    ['resume', 'playing'],
    ['pause', 'paused'],
  ])('starts their game, though %s follows the start', async (name, status) => {
    const { game, set, settle } = await open()
    void set({ rules: { lives: 2 } })
    game.start()
    game[name]()
    await settle()
    expect(game.state).toMatchObject({ lives: 2, status })
  })

  it('starts their game within the tick, in a bare root that stores nothing', async () => {
    const { game, data, settle } = await mountSite(
      '<TetrisRoot ref="game" :persist="false" :rules="rules" />',
      { rules: {} },
    )
    game.start()
    game.tap('hardDrop')
    await settle()
    data.rules = { lives: 2 }
    game.start()
    await nextTick()
    expect(game.state).toMatchObject({ lives: 2, status: 'playing' })
  })

  it.each(['pause', 'reset', 'restart'])('restarts, though %s came before them', async (name) => {
    const { game, set, settle } = await open()
    game[name]()
    void set({ rules: { lives: 2 } })
    game.restart()
    await settle()
    expect(game.state).toMatchObject({ lives: 2, status: 'playing' })
  })
})
