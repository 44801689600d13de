import { createSSRApp } from 'vue'
import App from './App.vue'
import { addHostPinia } from './hostPinia'

const app = createSSRApp(App)
const version = new URLSearchParams(location.search).get('pinia')
if (version) Object.assign(window, { inspectPinia: await addHostPinia(app, version) })
app.mount('#app')
