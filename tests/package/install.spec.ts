import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test, type } from '../browser/fixtures'
import { copyCheckout, pack, packBuilt, run } from './pack'

const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'))
const TOOLS = [
  'vue',
  'vite',
  '@vitejs/plugin-vue',
  'typescript',
  'vue-tsc',
  'pinia',
  '@types/node',
].map((name) => `${name}@${devDependencies[name]}`)
const OLDER_PINIAS = ['pinia2@npm:pinia@2', 'pinia3@npm:pinia@3']

let scratch
test.beforeEach(() => (scratch = mkdtempSync(join(tmpdir(), 'tetris-vue-'))))
test.afterEach(() => rmSync(scratch, { recursive: true }))

const SOURCES = {
  'npm pack': () => pack(scratch),
  'a git URL': () => `git+${pathToFileURL(copyCheckout(scratch))}`,
}

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, it type-checks, renders on a server and plays`, async ({
    page,
  }) => {
    const app = join(scratch, 'app')
    cpSync('tests/package/app', app, { recursive: true })
    writeFileSync(join(app, 'package.json'), '{ "private": true, "type": "module" }')
    run(app, 'npm', 'install', source(), ...TOOLS, ...OLDER_PINIAS)

    run(app, 'npx', 'vue-tsc')
    run(app, 'npx', 'vite', 'build')
    run(app, 'npx', 'vite', 'build', '--ssr', 'src/server.ts', '--outDir', 'server')
    const rendered = run(app, 'node', 'server/server.js').trim()
    expect(rendered).toContain('tetris-well')

    await page.route('**/assets/*', (route) =>
      route.fulfill({ path: join(app, 'dist', new URL(route.request().url()).pathname) }),
    )
    await page.route('**/?pinia=*', (route) =>
      route.fulfill({
        contentType: 'text/html; charset=utf-8',
        headers: { 'content-security-policy': "default-src 'self'; img-src data:" },
        body: readFileSync(join(app, 'dist/index.html'), 'utf8').replace('<!--app-->', rendered),
      }),
    )

    page.setDefaultTimeout(30_000)
    await page.addInitScript(() => {
      localStorage.clear()
      indexedDB.deleteDatabase('tetris-vue:tetris')
    })
    for (const pinia of ['', '2', '3', '4']) {
      await page.goto(`/?pinia=${pinia}`)
      await expect(page.locator('canvas')).toBeVisible()
      await page.getByRole('button', { name: 'Play', exact: true }).click()
      await type(page, 'Space Escape')
      await expect(page.locator('output')).toHaveText('900 points, 1 locked, 5 to come')
      await expect(page.getByText('Paused at 1')).toBeVisible()
      if (!pinia) continue
      expect(await page.evaluate(() => window.inspectPinia())).toEqual({
        isActive: true,
        user: 'signed in',
        state: '{"game":{"user":"signed in"}}',
        plugged: ['game'],
      })
    }
  })
}

test('publint and attw find nothing', () => {
  const tarball = packBuilt(scratch)
  run(scratch, 'npm', 'install', '--prefix', scratch, 'publint@0.3', '@arethetypeswrong/cli@0.18')
  expect(run(scratch, 'npx', 'publint', 'run', tarball, '--strict')).toContain('All good')
  run(
    scratch,
    'npx',
    'attw',
    tarball,
    '--profile',
    'esm-only',
    '--exclude-entrypoints',
    'style.css',
  )
})
