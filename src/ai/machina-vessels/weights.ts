// The veteran's taste. Values are in points of Hull taken from an ordinary enemy.

export const SEAMANSHIP = {
  /** On top of the damage: a captain does not run aground to win a shot. */
  aground: 150,
  offTheField: 400,
  /** On top of the damage, for being stopped dead by any collision. */
  stopped: 14,
  /** What its own damage in a collision counts: that is certain, and the enemy could be shot for nothing. */
  ownDamage: 1.6,
  /** For a move after which no course is clear, one after which it can only stop or back, and one that needs the whole rudder. */
  doomed: 100,
  cornered: 10,
  tight: 4,
  /** The turns ahead for which a course must stay clear. */
  turnsAhead: 2,
  /** For ending so near another vessel that one of them may have no way round. */
  crowding: 2.5,
} as const;

export const CAUTION = {
  /** What the enemy's reply counts, against harm done now. */
  usual: 0.5,
  /** The part of it that is gone by the turn limit, for a side that must force the issue. */
  lostByTheLimit: 0.9,
  /** How far the enemy is reckoned to find its best move, and not just any. */
  enemySkill: 0.6,
} as const;

/** What next turn's attacks count, against this turn's. */
export const NEXT_TURN = 0.45;

/** For each ruler length still to go. */
export const PULL = { exit: 5, hold: 1.6, hunt: 1, search: 0.6, escort: 0.5 } as const;

export const GOAL = {
  inZone: 6,
  victory: 500,
  /** How far ahead of its bow a vessel looks, in ruler lengths, so that a good heading counts as progress. */
  lookAhead: 4,
  /** For lying still while there is a way to go: a ship that does not move cannot turn. */
  idling: 2,
  /** The shares of a zone's radius, and of a weapon's reach, that are near enough. */
  wellInside: 0.5,
  closeRange: 0.45,
  /** In ruler lengths from the vessel that it guards, and in steps off her bow, so as not to be in her way. */
  escortStation: 6,
  offTheBow: 3,
} as const;

export const UPKEEP = {
  /** For each shot that a reload makes ready. */
  shot: 1.2,
  emptyWeapon: 3,
  fire: 8,
  engine: 2.5,
  rudder: 4,
  weapon: 4,
  /** For being submerged, or high, whatever is known to threaten. */
  submerged: 8,
  high: 3,
  /** For each turn of air that surfacing wins back. */
  air: 0.4,
} as const;

export const CARD_SHARE = {
  /** Of the enemy's reply, what smoke and Evasive Action are reckoned to save. */
  smoke: 0.25,
  evasion: 0.3,
  /** Of a volley at a passing enemy, what the one shot of Hold Fire does. */
  heldFire: 0.5,
} as const;

export const KEPT_FOR_LATER: Readonly<Record<string, number>> = {
  misfire: 10,
  'second-chance': 4.5,
  'brace-for-impact': 4,
};

export const WORTH_CANCELLING: readonly string[] = [
  'hold-fire',
  'double-shot',
  'powder-monkeys',
  'damage-control',
  'misfire',
  'second-chance',
  'brace-for-impact',
  'sleight-of-hand',
];

/** How many of the most promising moves are weighed in full. */
export const SHORTLIST = { sailing: 12, ringing: 5 } as const;
