// The veteran's judgement, in points of worth. A fresh skirmisher is worth about 40, and a commando about 70.
export const WEIGHTS = {
  /** Below 1, the last IP of a figure are worth more than the first, which concentrates fire. */
  ipExponent: 0.7,
  /** Multiplies the worth of a figure that an objective names, or that is at a terminal that it means to hack. */
  keyFigure: 3,
  /** Harm suffered, against harm done. It fades from turn to turn, so that nobody hides for long. */
  caution: 0.35,
  cautionLostEachTurn: 0.025,
  leastCaution: 0.15,
  /** For a side that wins by lasting. */
  survivorsCaution: 0.9,
  /** How much of a threat is discounted when the enemy has as good a shot at a friend. */
  sharedThreat: 0.75,
  /** The chance that an enemy comes on rather than stands. */
  enemyAdvances: 0.6,
  /** One more cycle, fought from where the turn ends. */
  nextTurn: 0.7,
  /** A shot that is not in prospect, but might turn up. */
  hope: 0.05,
  /** For each movement point still to go. The first grows with every turn. */
  huntingPace: 0.25,
  errandPace: 1.5,
  /** For each movement point walked, so that nobody fidgets. */
  step: 0.08,
  /** The same, when far squares are sifted before their routes are played through. */
  remoteness: 0.2,
  /** For ending beside a friend, if the enemy has bursts. */
  crowding: 2.5,
  hack: 40,
  force: 30,
  mendedPart: 6,
  /** The price of a PU when there are `ampleShot` for each shot that the battle should still take. */
  power: 0.35,
  ampleShot: 8,
  mostForPower: 1,
  damageOfAShot: 14,
  /** The price of a grenade or rocket. */
  lastingUse: 0.8,
  /** What it must gain to set out, to give up a route that it is on, and to revise. */
  firstRoute: 0.8,
  newRoute: 3.5,
  revision: 1,
} as const;

/** How many routes the elite plays out, how far one may lie behind the best, and how far apart two must end. */
export const RIVALS = { most: 3, behind: 6, apart: 4 } as const;
