import vue from '@vitejs/plugin-vue'
import { defineConfig, type ViteUserConfig } from 'vitest/config'

// The first browsers with `zoom` and `light-dark()`, which the styles rest on.
const BROWSERS = ['chrome123', 'firefox126', 'safari17.5']

const site: ViteUserConfig = {
  build: { target: BROWSERS, outDir: 'dist/site' },
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/setup.ts'],
  },
}

// Everything but Vue is bundled. For Pinia that is the point: see `store/privateStore.ts`.
const library: ViteUserConfig = {
  define: { 'process.env.NODE_ENV': '"production"', __VUE_PROD_DEVTOOLS__: 'false' },
  build: {
    target: BROWSERS,
    outDir: 'dist/lib',
    cssCodeSplit: true,
    lib: {
      entry: { index: 'src/index.ts', core: 'src/core.ts', style: 'src/styles/index.css' },
      formats: ['es'],
    },
    rolldownOptions: { external: ['vue'] },
  },
}

export default defineConfig(({ mode }) => ({
  base: './',
  plugins: [vue()],
  ...(mode === 'library' ? library : site),
}))
