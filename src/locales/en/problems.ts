/** Why a save or a link does not open. English shows the error's own, fuller message. */
export const enProblems = {
  notFoundProblem: '{message}',
  cutProblem: '{message}',
  damagedProblem: '{message}',
  untrueProblem: '{message}',
  newerProblem: '{message}',
  tooLargeProblem: '{message}',
}
