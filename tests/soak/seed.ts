/** Each run tries new ground, unless `SEED` asks for one that has failed. */
export const SEED = Number((process.env.SEED ??= String(Date.now() % 1e9)))

export function fail(seed, error) {
  console.error(error)
  console.error(`Failed. To see it again: SEED=${seed} npm run soak`)
  process.exit(1)
}
