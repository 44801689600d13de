/** What can be wrong with text that a player brings. A page shows it in the player's language. */
export type Problem = 'notFound' | 'cut' | 'damaged' | 'untrue' | 'newer' | 'tooLarge'

export class InputError extends Error {
  readonly problem: Problem

  constructor(problem: Problem, message: string) {
    super(message)
    this.problem = problem
  }
}
