import { createSSRApp } from 'vue'
import { renderToString } from 'vue/server-renderer'
import App from './App.vue'

renderToString(createSSRApp(App)).then(console.log)
