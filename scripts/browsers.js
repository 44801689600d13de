import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** The browser that the environment variable `setting` names, or else the first found on PATH. */
function findBrowser(setting, names) {
  const onPath = names.flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  )
  const found = process.env[setting] ?? onPath.find(existsSync)
  if (!found) throw new Error(`No ${names[0]} on PATH. Install it, or set ${setting} to its path.`)
  return found
}

export const chromiumOptions = () => ({
  executablePath: findBrowser('CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome']),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync'],
})
