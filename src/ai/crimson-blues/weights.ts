/** The veteran's judgement. Values are in points of Threat: a rifleman at full strength is worth 10. */
export const WEIGHTS = {
  /** The share of a figure's worth that it keeps down to its last HP. */
  standing: 0.45,
  /** How many times its Threat a figure is worth when the battle is won or lost with it. */
  keyFigure: 4,
  /** Harm to friends by our own blasts, against harm to enemies. */
  friendlyFire: 1.5,
  /** What it costs to use up a grenade, a shell or a smoke grenade that could be kept for a better moment. */
  scarceRound: 0.8,
  smokeGrenade: 1.2,
  ap: 0.03,
  stamina: 0.05,

  /** The enemy's reply, against our own attack. */
  caution: 0.8,
  /** An enemy shoots at one of us only: how much of a danger is discounted when it has another target as good. */
  sharedDanger: 0.4,
  /** A shot for which the enemy must first move, against one that it has already. */
  replyAfterMoving: 0.7,
  /** For each friend near enough to share a blast, while the enemy has explosives. */
  bunching: 0.3,
  /** Next turn's shot from a square, against a shot now. */
  prospect: 0.3,
  /** Being in cover, beyond this round's reply: it lasts. */
  dugIn: 0.25,

  /** The share of an enemy's next attack that Suppressing it prevents, and what the lost movement is worth. */
  suppressedAttack: 0.6,
  suppressedMovement: 0.3,
  /** The share of that which is left when a leader can Rally it first. */
  despiteRally: 0.5,
  /** The share of a friend's gain from a flanking shot that is owed to whoever fixed the target. */
  fixing: 0.6,
  /** The chances that an enemy walks into Overwatch when it has ground to gain, and when it has none. */
  enemyAdvances: 0.7,
  enemyShifts: 0.25,
  /** A full magazine against an empty one. */
  magazine: 1.5,
  /** The shares of a friend's worth that each kind of help gives back. */
  revival: 0.5,
  stabilising: 0.08,
  affliction: 0.12,
  rally: 0.25,

  /** For each movement point nearer to the mission's goal. */
  pace: { hold: 0.22, exit: 0.6, defeat: 0.15, hunt: 0.12, search: 0.1 },
  /** How much keener a side is at the round limit than at the start, when waiting does not win. */
  impatience: 3,
  /** The share of the pace kept by those who do their work from afar, and by those whom time favours. */
  supportPace: 0.25,
  defenderPace: 0.3,
  /** How much keener a hunter is that has no gun: holding back only gets it shot. */
  brawlerPace: 3,
  /** Standing in a zone when that decides who scores, and when it only adds to the numbers. */
  decidingHolder: 2,
  spareHolder: 0.8,
  /** How much more a zone matters when somebody is about to win by it. */
  matchPoint: 2,
  victory: 100,
};
