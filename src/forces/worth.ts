// The parts of the points formula that all systems share. docs/forces.md explains it.

/** From 0.68 for an arm's length, through 1 at 8 squares, to 1.21 at 16, beyond which a map is seldom open. */
export function reachFactor(reach: number): number {
  return 0.5 + 0.5 * Math.sqrt(Math.min(16, Math.max(1, reach)) / 8);
}

/** Four uses are enough for a battle. */
export function supplyFactor(uses: number | null): number {
  return Math.sqrt(Math.min(4, uses ?? 4) / 4);
}

export function paceFactor(pace: number, usual: number): number {
  return Math.sqrt(pace / usual);
}

/** The best weapon counts in full, and each after it for a share of the one before. */
export function firepowerOf(weapons: readonly number[], share = 0.2): number {
  return weapons.toSorted((a, b) => a - b).reduce((lesser, weapon) => weapon + share * lesser, 0);
}

/** What it takes to bring a figure down. Nothing is priced as proof against every weapon. */
export function toughnessOf(health: number, shareTaken: number): number {
  return health / Math.max(0.15, shareTaken);
}

/** Lanchester's square law: two figures are a match for one with twice the firepower and twice the toughness. */
export function worthOf(firepower: number, toughness: number): number {
  return Math.sqrt(firepower * toughness);
}

export function wholePoints(worth: number): number {
  return Math.max(1, Math.round(worth));
}
