import { execFileSync } from 'node:child_process'
import { cpSync } from 'node:fs'
import { join } from 'node:path'

export function run(cwd, command, ...args) {
  try {
    return execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' })
  } catch (error) {
    throw new Error(`${command} ${args.join(' ')}\n${error.stdout}${error.stderr}`, {
      cause: error,
    })
  }
}

/** A repository of the checkout as it stands, committed or not, with nothing built. */
export function copyCheckout(scratch) {
  const copy = join(scratch, 'checkout')
  const files = run('.', 'git', 'ls-files', '-coz', '--exclude-standard').split('\0')
  const deleted = run('.', 'git', 'ls-files', '-dz').split('\0')
  for (const file of files) if (!deleted.includes(file)) cpSync(file, join(copy, file))
  run(copy, 'git', 'init')
  run(copy, 'git', 'add', '.')
  run(
    copy,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '-m',
    'Copy',
  )
  return copy
}

const tarballOf = (copy) =>
  join(copy, run(copy, 'npm', 'pack', '--silent').trim().split('\n').at(-1))

/** Packs the library as a release would, and returns the path of the tarball. */
export function pack(scratch) {
  const copy = copyCheckout(scratch)
  run(copy, 'npm', 'ci', '--ignore-scripts')
  return tarballOf(copy)
}

/** Packs the library that is built already, which is much quicker. */
export function packBuilt(scratch) {
  const copy = copyCheckout(scratch)
  cpSync('dist/lib', join(copy, 'dist/lib'), { recursive: true })
  run(copy, 'npm', 'pkg', 'delete', 'scripts.prepare')
  return tarballOf(copy)
}
