import { defineConfig } from '@playwright/test'
import { chromiumOptions } from './scripts/browsers.js'

// The built site, served under a sub-path.
const PORT = Number(process.env.PORT ?? 4173)

export default defineConfig({
  testMatch: '*.spec.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'dot',
  use: { baseURL: `http://127.0.0.1:${PORT}/site/`, launchOptions: chromiumOptions() },
  projects: [
    { name: 'chromium', testDir: 'tests/browser' },
    { name: 'package', testDir: 'tests/package', timeout: 600_000 },
  ],
  webServer: {
    command: `vite preview --outDir dist --host 127.0.0.1 --port ${PORT} --strictPort`,
    port: PORT,
  },
})
