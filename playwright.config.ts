import { defineConfig } from '@playwright/test'
import { chromiumOptions } from './scripts/browsers.js'

// The built site, served under a sub-path.
const PORT = Number(process.env.PORT ?? 4173)

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'dot',
  use: { baseURL: `http://127.0.0.1:${PORT}/site/`, launchOptions: chromiumOptions() },
  webServer: {
    command: `vite preview --outDir dist --host 127.0.0.1 --port ${PORT} --strictPort`,
    port: PORT,
  },
})
