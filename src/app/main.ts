import { createApp } from 'vue'
import '../styles/index.css'
import App from './App.vue'
import './site.css'

createApp(App).mount('#app')
