// @vitest-environment happy-dom
import { describe, expect, it } from 'vitest'
import { suggest } from '../../../src/bot'
import { loadGame } from '../../../src/core'
import { mountGame } from '../../support/mount'
import { cells, repeat } from '../../support/play'

const outlined = ({ wrapper }) =>
  cells(
    wrapper.findAll('.tvue-outline').map(({ element: { style } }) => ({
      left: parseInt(style.left),
      top: parseInt(style.top),
    })),
  )

describe('a hint', () => {
  const position = { board: repeat('XXXXXXXXX.', 4), queue: ['S'], hold: 'I' }

  it('is outlined and spoken, outlasts the hold that it asks for, and goes with its piece', async () => {
    const game = await mountGame({ position })
    await game.type('Enter KeyH')
    await game.settle()
    const wanted = cells(suggest(loadGame(game.wrapper.vm.save())).cubeList)
    expect(outlined(game)).toBe(wanted)
    expect(game.text('.tvue-advice')).toMatch(/^C Hold.*Space Hard drop$/)
    expect(game.text('.tvue-speech')).toBe(
      'Hint: I in column 10. Hold, Turn right, Move right 4 times, Hard drop.',
    )
    await game.type('KeyC')
    expect([outlined(game), game.count('.tvue-advice')]).toEqual([wanted, 0])
    await game.type('Space')
    expect(outlined(game)).toBe('')
  })

  it.each([
    [4, 0],
    [13, 1],
  ])('keeps its steps off the outline, on a stack of %i rows', async (height, low) => {
    const board = [...repeat('XXXXXXXXX.', 4), ...repeat('.XXXXXXXXX', height - 4)]
    const game = await mountGame({ position: { ...position, board } })
    await game.type('Enter KeyH')
    await game.settle()
    expect([game.count('.tvue-advice'), game.count('.tvue-advice[data-low]')]).toEqual([1, low])
  })

  it('keeps its steps out of the way of a falling piece', async () => {
    const game = await mountGame({ position, gravity: true })
    const side = () => game.wrapper.get('.tvue-advice').attributes('data-side')
    await game.type('Enter KeyH')
    await game.settle()
    expect(side()).toBe('below')
    await game.wait(6000)
    expect(side()).toBe('above')
  })

  it('names gestures, and says which step has none', async () => {
    localStorage.setItem('tetris:settings', '{"v":1,"buttons":false}')
    const game = await mountGame({ position, finesse: true })
    await game.type('Enter KeyH')
    await game.wrapper.trigger('click', { pointerType: 'touch' })
    await game.settle()
    expect(game.text('.tvue-advice')).toMatch(/^Flick up\s*Tap\s*Drag right\s×4\s*Flick down$/)
    await game.type('KeyJ KeyJ KeyJ Space')
    expect(game.text('.tvue-advice')).toContain('Long-press left (needs the touch buttons)')
  })

  it('comes from the button and from the template ref, and marks the game', async () => {
    const game = await mountGame()
    expect(await game.wrapper.vm.hint()).toBeNull()
    await game.type('Enter')
    expect(loadGame(game.wrapper.vm.save()).help.hinted).toBe(false)
    await game.click('hint')
    await game.settle()
    const asked = game.wrapper.vm.hint()
    await game.settle()
    expect(cells((await asked).cubeList)).toBe(outlined(game))
    expect(loadGame(game.wrapper.vm.save()).help.hinted).toBe(true)
  })

  it.each([
    ['its piece locks', (game) => game.type('Space')],
    ['the game pauses', (game) => game.type('Escape')],
    ['the component goes', (game) => game.wrapper.unmount()],
  ])('is given up when %s', async (_, interrupt) => {
    const game = await mountGame()
    await game.type('Enter')
    const asked = game.wrapper.vm.hint()
    await game.settle()
    expect(await asked).not.toBeNull()
    const again = game.wrapper.vm.hint()
    await interrupt(game)
    expect(await again).toBeNull()
  })

  it('is not for the next piece, when the bot has first to be fetched', async () => {
    const game = await mountGame()
    await game.type('Enter')
    const asked = game.wrapper.vm.hint()
    await game.type('Space')
    await game.settle()
    expect(await asked).toBeNull()
  })

  it('gives the way from where the piece is by then', async () => {
    const game = await mountGame({ rules: 'classic' })
    const { hint, tap } = game.wrapper.vm
    await game.type('Enter KeyH')
    await game.settle()
    const asked = hint()
    tap('left')
    await game.settle()
    const { actions, cubeList } = await asked
    actions.forEach(tap)
    expect(game.state.allList).toEqual(cubeList)
  })
})
