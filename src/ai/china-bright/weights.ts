// The veteran's judgement, in numbers. Values are in points, of which an unhurt extra is worth 10.

export const WORTH = { extra: 10, named: 22, masterDie: 6, namedByObjective: 1.6 } as const;

/** Shares of a character's worth. */
export const FITNESS = {
  /** What is left of it. */
  dying: 0.04,
  down: 0.15,
  leastStanding: 0.25,
  /** Lost for the first, second… filled box of each tier. */
  boxes: { soft: [0.06, 0.08, 0.14], serious: [0.14, 0.2], severe: [0.28], critical: [0.4] },
  die: 0.055,
  burn: 0.16,
  burnForEachBox: 0.04,
  /** Lost for each point by which an injury hampers. */
  hampered: { awareness: 0.012, defence: 0.05, attacks: 0.04, movement: 0.015 },
  /** Added by each point of Protection × Cover. */
  armour: 0.008,
  /** A trauma can be taken only once, so it must give back this share. */
  keptTrauma: 0.18,
  /** Lost for each point of Awareness that a rest takes from the first round. */
  drowsy: 0.02,
} as const;

/** What shooting off the best armour is worth, as a share of its wearer. */
export const STRIPPED = 1.1;
/** One who falls has a long way back, whatever the fall does. */
export const FALLEN = 0.15;

/** That an enemy who has yet to declare will still be there for a gun, and for an arm. */
export const STAYS = { shot: 0.9, touch: 0.7 } as const;
/** The weight of next round's attacks, which fades so that nobody hides for ever. */
export const CAUTION = { first: 0.55, fading: 0.85 } as const;
/** The share of an attack that counts when the enemy must first walk to make it. */
export const AFTER_WALKING = 0.55;
/** That an enemy beside a ledge or a hazard comes to shove. */
export const SHOVE_RISK = 0.3;

/** For each movement point still to go. */
export const PULL = { exit: 0.55, hold: 0.45, defeat: 0.2, hunt: 0.14, search: 0.14 } as const;
/** The pull grows by this share in every round. */
export const IMPATIENCE = 0.12;
export const IN_ZONE = 2.5;
export const AT_EXIT = 12;
export const BARRING_THE_WAY = 6;

/** For each enemy that declares first. */
export const FORESIGHT = 0.12;
/** A clause or a move must gain this much. */
export const LEAST_GAIN = 0.05;

/** The squares, and the targets from each, that are planned in full. */
export const BREADTH = { squares: 3, targets: 3 } as const;
/**
 * The lowest boxes that drop an extra and that lead to Dying. Calling the Critical box wounds no worse, and Master Dice
 * reach these without a call.
 */
export const CALLED_BOXES: readonly number[] = [5, 8, 9];
