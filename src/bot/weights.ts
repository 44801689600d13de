/**
 * What the bot likes. They began as Cold Clear 2's, and `npm run tune:bot` evolved them; it prints
 * this object.
 */
export const WEIGHTS = {
  // The board.
  holes: -1.5,
  holeCover: -0.2,
  rowsWithHoles: -0.2,
  rowTransitions: -0.2,
  bumpiness: -0.05,
  bumpinessSquared: -0.01,
  height: -0.4,
  heightOverHalf: -1.5,
  heightOverThreeQuarters: -5,
  wellDepth: 0.3,
  wellAtWall: -0.05,
  slotForNone: 0.1,
  slotForSingle: 1.5,
  slotForDouble: 2,
  slotForTriple: 4,
  hasBackToBack: 0.8,
  holdsT: 0.2,
  holdsI: 0.1,

  // A lock.
  single: -2,
  double: -1.8,
  triple: -1.4,
  fourLines: 3.5,
  miniSpin: -1.5,
  spinSingle: 1,
  spinDouble: 4,
  spinTriple: 6,
  backToBack: 1,
  comboAttack: 1,
  perfectClear: 12,
  wastedT: -1.5,
}

export type Weights = Readonly<typeof WEIGHTS>
