import { createEngine, type Engine, type Game, type Home } from './game'
import { asDamage, readSave, refuseSave, type Saved } from './save'
import { readInput } from './tape'
import { finish } from './work'

/** The most game time that one stride of a playback covers, so that none takes long. */
const STRIDE = 5000

/** A game at the start of a save, ready to be played back. */
export function openSaved(saved: Saved, home?: Home): Engine {
  const engine = createEngine(saved.options, home)
  Object.assign(engine.play.help, { hinted: saved.hinted, forked: saved.forked })
  if (saved.isStarted) engine.game.start()
  return engine
}

/**
 * Plays the next input, or a stretch of time, but nothing after `until`. Returns whether it could.
 * The game writes each input down again, so the length of its own tape is its place in the save's.
 */
export function stride({ game, play }: Engine, { tape }: Saved, until: number): boolean {
  const { memory, journal } = play
  const [offset, before] = [journal.tape.length, memory.now]
  const next = offset < tape.length ? readInput(tape, offset) : undefined
  const dueAt = next ? journal.lastInputAt + next.wait : Infinity

  if (next && dueAt <= before) {
    const [call, value] = next.input
    Reflect.apply(game[call], game, [value])
    return journal.tape.length === next.end
  }
  game.advance(Math.max(Math.min(dueAt, until, before + STRIDE) - before, 0))
  return memory.now > before
}

/** Plays a save to its end and checks its result, pausing after each stride. */
export function* playThrough(engine: Engine, saved: Saved): Generator<void, void> {
  while (asDamage(() => stride(engine, saved, saved.now))) yield
  if (engine.game.save() !== saved.text) {
    refuseSave('untrue', 'its inputs do not give the result that it claims.')
  }
}

export function loadEngine(text: string): Engine {
  const saved = readSave(text)
  const engine = openSaved(saved)
  finish(playThrough(engine, saved))
  engine.game.pause()
  return engine
}

/**
 * The game at the instant of a save: paused if it was under way, else ready or over as it was.
 * White space is ignored, and the save may be inside a link. Throws an error that names the cause.
 */
export function loadGame(text: string): Game {
  return loadEngine(text).game
}
