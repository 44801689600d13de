import { readdirSync } from 'node:fs'
import { parse } from 'node:path'
import { fileURLToPath } from 'node:url'
import vue from '@vitejs/plugin-vue'
import { defineConfig, type ViteUserConfig } from 'vitest/config'
import { linkPreview } from './scripts/linkPreview.js'
import { offlineSite } from './scripts/offlineSite.js'
import { relay } from './scripts/relay.js'
import { splitVueUse } from './scripts/splitVueUse.js'
import { wrapTexts } from './scripts/wrapTexts.js'

// The first browsers with `zoom` and `light-dark()`, which the styles rest on.
const BROWSERS = ['chrome123', 'firefox126', 'safari17.5']

// Pinia's default entry keeps a kilobyte of its devtools even in a production bundle.
const PINIA_PRODUCTION = fileURLToPath(
  new URL('dist/pinia.esm-browser.prod.js', import.meta.resolve('pinia/package.json')),
)

// The Embed page's examples import the library by its name, as another site would.
const OWN_PACKAGE = [
  { find: /^tetris-vue$/, replacement: inSource('index.ts') },
  { find: 'tetris-vue/core', replacement: inSource('core.ts') },
  { find: 'tetris-vue/style.css', replacement: inSource('styles/index.css') },
]

const COMPILER_OPTIONS = {
  nodeTransforms: [wrapTexts],
  // Hoisting adds half a kilobyte to the download, and our templates have little that is static.
  hoistStatic: false,
}

// `<Tetris>` brings some files with it that `<TetrisRoot>` or a diagram loads on demand.
const CHECKS = { ineffectiveDynamicImport: false }

function inSource(path: string): string {
  return fileURLToPath(new URL(`src/${path}`, import.meta.url))
}

const site: ViteUserConfig = {
  define: { __VUE_OPTIONS_API__: 'false' },
  build: {
    target: BROWSERS,
    modulePreload: { polyfill: false },
    outDir: 'dist/site',
    rolldownOptions: {
      checks: CHECKS,
      output: {
        chunkFileNames({ facadeModuleId }) {
          // The first screen lists every file, and a shared file's name would tell a reader little.
          if (!facadeModuleId) return 'assets/[hash].js'
          // The service worker treats languages apart.
          const folder = /\/locales\/(?!en)/.test(facadeModuleId) ? 'languages/' : ''
          return `assets/${folder}[name]-[hash].js`
        },
      },
    },
  },
  // By default Vite scans every HTML file, and the pages under tests/ import what is not installed.
  optimizeDeps: { entries: ['index.html'] },
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/setup.ts'],
    // Only a hang should fail by time, however slow the machine.
    testTimeout: 60_000,
    // The default leaves one core free, which is half of a small machine.
    maxWorkers: '100%',
  },
}

// A site's bundler loads a file whole, at once or on demand. As entries, these get files of their
// own, so what one of them needs at once can stay on demand for another.
const PARTS = Object.fromEntries(
  readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((path) => /(Tetris\w*\.(vue|ts)|^locales.\w\w(-\w\w)?\.ts)$/.test(path))
    .map((path) => [`parts/${parse(path).name}`, `src/${path}`]),
)

// Everything but Vue is bundled. For Pinia that is the point: see `store/privateStore.ts`.
const library: ViteUserConfig = {
  publicDir: false,
  define: { 'process.env.NODE_ENV': '"production"', __VUE_PROD_DEVTOOLS__: 'false' },
  build: {
    target: BROWSERS,
    outDir: 'dist/lib',
    cssCodeSplit: true,
    license: { fileName: 'THIRD-PARTY.md' },
    lib: {
      entry: {
        index: 'src/index.ts',
        core: 'src/core.ts',
        bot: 'src/bot.ts',
        fumen: 'src/fumen.ts',
        locales: 'src/locales/index.ts',
        style: 'src/styles/index.css',
        ...PARTS,
      },
      formats: ['es'],
    },
    // A site's bundler adds its own hashes.
    rolldownOptions: {
      external: ['vue'],
      // A site's bundler would keep each named number as a variable.
      optimization: { inlineConst: { mode: 'all', pass: 2 } },
      output: { chunkFileNames: 'parts/[name].js' },
    },
  },
}

// One folder that a page with no bundler can serve as it is: Vue and the styles are inside.
const element: ViteUserConfig = {
  publicDir: false,
  define: { ...library.define, __VUE_OPTIONS_API__: 'false' },
  build: {
    target: BROWSERS,
    outDir: 'dist/lib/element',
    license: { fileName: 'THIRD-PARTY.md' },
    lib: {
      entry: { element: 'src/element.ts', diagram: 'src/element/diagram.ts' },
      formats: ['es'],
    },
    rolldownOptions: { checks: CHECKS, output: { minify: true } },
  },
}

const PACKAGE_BUILDS: Partial<Record<string, ViteUserConfig>> = { library, element }

export default defineConfig(({ command, mode }) => ({
  base: './',
  plugins: [
    vue({ template: { compilerOptions: COMPILER_OPTIONS } }),
    PACKAGE_BUILDS[mode]
      ? []
      : [
          splitVueUse(),
          offlineSite(),
          linkPreview(process.env.SITE_URL),
          relay(process.env.RELAY_URL),
        ],
  ],
  resolve: {
    alias: [
      ...OWN_PACKAGE,
      ...(command === 'build' ? [{ find: 'pinia', replacement: PINIA_PRODUCTION }] : []),
    ],
  },
  ...(PACKAGE_BUILDS[mode] ?? site),
}))
