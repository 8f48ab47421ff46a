export interface Rule {
  readonly title: string;
  /** `printed`: the tabletop game says so. `house`: it is silent, and this is our ruling. */
  readonly source: 'printed' | 'house';
}

/** Rules by id. */
export type Rulebook = Readonly<Record<string, Rule>>;

/** One line of a roll's sum. The forecast and the real roll read the same list of these. */
export interface Modifier {
  readonly value: number;
  readonly name: string;
  readonly reason: string;
  readonly rule: string;
}

export function totalOf(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((sum, { value }) => sum + value, 0);
}
