// The veteran's taste. Values are in points of Vitality taken from an ordinary enemy.

export const STAKE = {
  /** For putting a character out, on top of its Vitality. */
  out: 22,
  /** A character whose fall, or escape, decides the battle counts this many times over. */
  decisive: 2.2,
  /** Extra for each point by which an enemy's side leads the other enemies. */
  perPointOfLead: 0.3,
  /** Extra for an enemy who stands on ground that scores. */
  holder: 0.2,
  /** Extra for a character at death's door, so that fire gathers on the wounded. */
  wounded: 0.3,
} as const;

export const CAUTION = {
  /** What the enemy's reply counts, against harm done now. */
  usual: 0.55,
  /** For a side that wins by lasting. */
  lasting: 0.9,
  /** The part of it that is gone by the round limit, for a side that must force the issue. */
  lostByTheLimit: 0.8,
  /** The least chance that an enemy who can attack a character picks that one. */
  leastAttention: 0.25,
  /** What a trap counts, as a share of its harm: if it does not spring on this one, it may on the next. */
  trap: 0.5,
} as const;

export const PROSPECT = {
  /** What next turn's attacks count, against this turn's. */
  nextTurn: 0.4,
  /** The share of that which is lost for each square by which the enemy is out of range. */
  fadePerSquare: 0.15,
} as const;

/** For each movement point still to go. */
export const PULL = { hold: 1.1, exit: 3, defeat: 0.7, hunt: 0.6, search: 0.4, waiting: 0.15 } as const;

export const GOAL = {
  /** For standing on ground that scores, and for being the one who tips the count there. */
  inZone: 3,
  tipsZone: 9,
  victory: 500,
  /** The movement that a stop at a lever is reckoned to cost. */
  leverDetour: 3,
  /** A goal that cannot be reached counts as this far away. */
  farthest: 60,
} as const;

export const CARD = {
  /** A card in the hand: what buying one gains, and what using one must beat. */
  held: 2.5,
  /** The same with a full hand, which can draw nothing. */
  surplus: 0.5,
  /** A face-down card, while a friend who might use it better is still to act. */
  sharedWithFriend: 1.5,
  /** An item, of which there is no second. */
  item: 7,
  healing: 0.9,
  /** The share of the enemy's reply that a step after attacking is reckoned to avoid. */
  sidestep: 0.2,
  /** The share of the first exchange that acting first is reckoned to win. */
  firstBlow: 0.25,
} as const;

export const KEPT_FOR_LATER: Readonly<Record<string, number>> = { misfire: 11, 'second-chance': 4.5, brace: 3.5 };

/** The cards on which a Sleight of Hand is well spent. */
export const WORTH_CANCELLING: readonly string[] = [
  'ambush',
  'riposte',
  'tripwire',
  'misfire',
  'overclock',
  'second-chance',
  'speed-loader',
  'quick-change',
  'field-dressing',
  'sleight-of-hand',
];

/** Breaks ties in favour of doing less. */
export const EFFORT = 0.02;

/** What a second move in one turn must gain, so that a character does not pace to and fro. */
export const SECOND_THOUGHTS = 5;

/** How many plans the elite plays out, and how far one may lie behind the best. */
export const RIVALS = { most: 4, behind: 8 } as const;
