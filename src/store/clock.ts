/** Anything that real time can drive. */
export interface Timed {
  isRunning(): boolean
  advance(ms: number): void
  /** How long the clock may sleep. */
  timeToNextStep(): number
  pause(): void
  /** Nobody is playing, so a stall is skipped and pauses nothing. */
  readonly isUnattended?: boolean
}

export interface Clock {
  /**
   * Brings the game up to the instant `at` (by default now), makes a change there, and sleeps
   * until the next deadline. Everything that may start, stop or hurry the game goes through here.
   */
  run(change?: () => void, at?: number): void
  stop(): void
}

/** A longer gap between two wakings means that nobody could play, so the game pauses. */
const LONGEST_STALL = 1000
const LONGEST_SLEEP = 250

/** One timer to the next deadline, and none while the game is still. */
export function createClock(current: () => Timed | undefined): Clock {
  let timer: ReturnType<typeof setTimeout> | undefined
  let wakeAt = Infinity
  let reached = 0
  // On some systems `performance.now()` stands still while the machine sleeps; the date does not.
  let lastDate = 0
  let isBusy = false
  let isStopped = false

  function catchUp(at: number): void {
    const timed = current()
    const now = performance.now()
    const date = Date.now()
    const stalled = Math.max(now - reached, date - lastDate) > LONGEST_STALL
    const from = reached
    lastDate = date
    if (stalled || !timed?.isRunning()) {
      reached = now
      if (timed?.isRunning() && !timed.isUnattended) timed.pause()
    } else {
      reached = Math.min(Math.max(at, from), now)
      timed.advance(reached - from)
    }
  }

  function cancel(): void {
    clearTimeout(timer)
    wakeAt = Infinity
  }

  function sleep(): void {
    const timed = current()
    if (isStopped || !timed?.isRunning()) return cancel()
    const due = reached + Math.min(timed.timeToNextStep(), LONGEST_SLEEP)
    if (due >= wakeAt) return
    clearTimeout(timer)
    wakeAt = due
    timer = setTimeout(wake, Math.ceil(due - performance.now()))
  }

  function wake(): void {
    wakeAt = Infinity
    run()
  }

  function run(change?: () => void, at = Infinity): void {
    // A listener that calls the game acts at the instant of its event.
    if (isBusy) return change?.()
    isBusy = true
    try {
      catchUp(at)
      change?.()
    } finally {
      isBusy = false
      sleep()
    }
  }

  return {
    run,
    stop() {
      isStopped = true
      cancel()
    },
  }
}
