// @vitest-environment happy-dom
import { mount } from '@vue/test-utils'
import { expect, it, vi } from 'vitest'
import { h, nextTick, onScopeDispose, reactive, ref } from 'vue'
import { Tetris, useTetris } from '../../src'
import Outlet from '../../src/components/Outlet.vue'
import RootElement from '../../src/components/root/RootElement.vue'
import { createRoot } from '../../src/root/createRoot'
import { createPropReader } from '../../src/root/props/propReader'
import { keptGames } from '../support/kept'
import { mountSite } from '../support/site'
import '../support/mount'

async function mountRoot(features, props = {}, slot = () => h(Outlet, { name: 'bar' })) {
  let game
  const wrapper = mount({
    setup() {
      game = createRoot(
        createPropReader((name) => props[name]),
        features,
      )
      return () => h(RootElement, { game }, slot)
    },
  })
  await nextTick()
  return { wrapper, game }
}

/** A feature whose code comes when the test says. */
function slowFeature(setup, rest) {
  let arrive
  const code = new Promise((resolve) => (arrive = () => resolve({ default: setup })))
  const load = vi.fn(() => code)
  const settle = async () => {
    arrive()
    await vi.advanceTimersByTimeAsync(0)
  }
  return { feature: { ...rest, load }, load, settle }
}

it('loads a feature once it is needed, and ends its scope when it is not', async () => {
  const isOn = ref(false)
  const onEnd = vi.fn()
  const setup = () => {
    onScopeDispose(onEnd)
    return { outlets: { bar: () => h('p', 'Here') } }
  }
  const { feature, load, settle } = slowFeature(setup, { when: () => isOn.value })
  const { wrapper } = await mountRoot({ feature })
  expect(load).not.toHaveBeenCalled()

  for (const times of [1, 2]) {
    isOn.value = true
    await settle()
    expect(wrapper.find('p').exists()).toBe(true)
    isOn.value = false
    await nextTick()
    expect([wrapper.find('p').exists(), onEnd.mock.calls.length]).toEqual([false, times])
  }
  expect(load).toHaveBeenCalledOnce()
})

it('loads a component only for an outlet that is on the page', async () => {
  const { feature, load } = slowFeature(() => h('p'), { outlet: 'result' })
  await mountRoot({ feature })
  expect(load).not.toHaveBeenCalled()
})

it.each([
  [false, 'playing'],
  [true, 'ready'],
])('holds autostart until a late `open` has answered %s', async (isShown, status) => {
  const later = vi.fn()
  const { feature, settle } = slowFeature(() => ({ open: () => isShown }), { opens: () => true })
  const second = { load: () => ({ default: () => ({ open: later }) }) }
  const { game } = await mountRoot({ feature, second }, { autostart: true })
  expect([game.store.state.status, later.mock.calls.length]).toEqual(['ready', 0])
  await settle()
  expect([game.store.state.status, later.mock.calls.length]).toEqual([status, Number(!isShown)])
})

it('starts without a feature that does not load, and says so', async () => {
  const feature = { opens: () => true, load: () => Promise.reject(new TypeError('Offline')) }
  const { game, wrapper } = await mountRoot({ feature }, { autostart: true })
  await vi.advanceTimersByTimeAsync(0)
  expect(game.store.state.status).toBe('playing')
  expect(wrapper.text()).toContain('A part of the game did not load')
})

it('stores what a bare root played while `persist` was off, once it comes on', async () => {
  const { game, data, state, settle } = await mountSite(
    '<TetrisRoot ref="game" :persist="persist" :mode="mode"><TetrisWell /></TetrisRoot>',
    { persist: false, mode: 'endless' },
  )
  game.start()
  while (state.status === 'playing') game.tap('hardDrop')
  game.start()
  game.tap('hardDrop')
  data.mode = 'zen'
  await settle()
  data.mode = 'endless'
  await settle()
  expect(state).toMatchObject({ status: 'paused', pieces: 1 })

  data.persist = true
  await settle()
  const { finished, unfinished } = await keptGames()
  expect([finished.length, unfinished.length]).toEqual([1, 1])
})

it('starts only the game of the new options, where it can see them at once', async () => {
  const options = reactive({ mode: 'endless' })
  const statuses = []
  let game
  mount({ setup: () => ((game = useTetris(options)), () => null) })
  game.events.listen('status', ({ status }) => statuses.push([game.options.value.mode, status]))
  options.mode = 'sprint'
  game.start()
  await nextTick()
  expect(statuses).toEqual([['sprint', 'countdown']])
})

it('keeps a game that was loaded in the tick of new props, without loading it again', async () => {
  const wrapper = mount(Tetris, { props: { seed: 1, autostart: true } })
  wrapper.vm.tap('hardDrop')
  const save = wrapper.vm.save()
  wrapper.vm.reset()
  await nextTick()

  void wrapper.setProps({ mode: 'zen' })
  wrapper.vm.load(save)
  const { allList } = wrapper.vm.state
  await nextTick()
  expect(allList).toHaveLength(4)
  expect(wrapper.vm.state.allList).toBe(allList)
})
