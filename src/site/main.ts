import { createApp } from 'vue'
import { PAGE, type SharedStorage } from '../root/page'
import { createStorageState } from '../storage/gameStorage'
import '../styles/index.css'
import App from './App.vue'
import { useIsBusy } from './offline/useIsBusy'
import { workOffline } from './offline/workOffline'
import { createPageState, PAGE_STATE } from './pageState'
import { createSiteRouter } from './router'
import './styles/site.css'
import './styles/controls.css'
import './styles/play.css'

const app = createApp(App)
const router = createSiteRouter()
const sharedStorage: SharedStorage = { ...createStorageState(), reported: new Set() }
const pageState = createPageState()
app.provide(PAGE, { sharedStorage })
app.provide(PAGE_STATE, pageState)
app.use(router)
app.mount('#app')

if (import.meta.env.PROD) workOffline(useIsBusy(router, sharedStorage, pageState.backup))
