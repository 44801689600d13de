import { ref, type App } from 'vue'

/** Gives the app a Pinia with a store named like the game's, and returns a way to inspect it. */
export async function addHostPinia(app: App, version: string) {
  const loaders = { 2: () => import('pinia2'), 3: () => import('pinia3'), 4: () => import('pinia') }
  const { createPinia, defineStore, getActivePinia } = await loaders[version as '4']()
  const pinia = createPinia()
  const plugged: string[] = []
  pinia.use(({ store }) => void plugged.push(store.$id))
  app.use(pinia)
  const useHostStore = defineStore('game', () => ({ user: ref('') }))
  useHostStore().user = 'signed in'

  return () => ({
    isActive: getActivePinia() === pinia,
    user: useHostStore().user,
    state: JSON.stringify(pinia.state.value),
    plugged,
  })
}
