/**
 * What the bot likes. They began as Cold Clear 2's, and `npm run tune:bot` evolved them; it prints
 * this object.
 */
export const WEIGHTS = {
  // The board.
  holes: -0.324,
  holeCover: -0.149,
  rowsWithHoles: -0.229,
  rowTransitions: -0.394,
  bumpiness: -0.035,
  bumpinessSquared: -0.0147,
  height: -0.279,
  heightOverHalf: -2.02,
  heightOverThreeQuarters: -6.4,
  wellDepth: 0.268,
  wellAtWall: -0.0966,
  slotForNone: 0.0686,
  slotForSingle: 1.94,
  slotForDouble: 2.15,
  slotForTriple: 3.24,
  hasBackToBack: 0.869,
  holdsT: 0.179,
  holdsI: 0.114,

  // A lock.
  single: -0.936,
  double: -1.64,
  triple: -0.929,
  fourLines: 0.876,
  miniSpin: -1.6,
  spinSingle: 1.2,
  spinDouble: 2.69,
  spinTriple: 5.07,
  backToBack: 1.22,
  comboAttack: 0.969,
  perfectClear: 12.7,
  wastedT: -1.61,
}

export type Weights = Readonly<typeof WEIGHTS>
