import { createApp } from 'vue'
import { createVisit, VISIT } from '../player/visit'
import '../styles/index.css'
import App from './App.vue'
import './styles/site.css'
import './styles/controls.css'
import './styles/play.css'

createApp(App).provide(VISIT, createVisit()).mount('#app')
