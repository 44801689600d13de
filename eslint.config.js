import js from '@eslint/js'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import ts from 'typescript-eslint'

// prettier-ignore
const LAYERS = [
  'game', 'bot', 'fumen', 'locales', 'scope', 'store', 'input', 'player', 'feedback', 'props',
  'composables', 'components', 'versus', 'element', 'app',
]

const forbidImports = (regex, message) => ({
  'no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
})

export default defineConfig(
  { ignores: ['dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  vue.configs['flat/recommended'],
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    rules: {
      // Prettier lays the code out, and TypeScript knows the globals.
      ...vue.configs['no-layout-rules'].rules,
      'no-undef': 'off',
      eqeqeq: 'error',
      'vue/multi-word-component-names': ['error', { ignores: ['Tetris'] }],
      'vue/no-v-html': 'error',
      'vue/require-default-prop': 'off',
    },
  },
  {
    files: ['src/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src/*.ts'],
    rules: forbidImports('/app/', 'The site imports the library, never the other way.'),
  },
  LAYERS.slice(0, -1).map((folder, index) => ({
    files: [`src/${folder}/**`],
    rules: forbidImports(
      `^(\\.\\./)+(${LAYERS.slice(index + 1).join('|')})(/|$)`,
      'A folder imports only from those before it in LAYERS.',
    ),
  })),
  {
    files: ['src/game/**'],
    languageOptions: { globals: { console: 'readonly', atob: 'readonly', btoa: 'readonly' } },
    rules: {
      ...forbidImports('^(?!\\./)', 'The rules import nothing from outside game/.'),
      // No other global of a browser or of Node is declared here, so using one is an error.
      'no-undef': 'error',
      'no-restricted-globals': ['error', 'Date', 'globalThis'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Draw from the seed.' },
        { object: 'Math', property: 'pow', message: 'Engines round it differently.' },
      ],
    },
  },
)
