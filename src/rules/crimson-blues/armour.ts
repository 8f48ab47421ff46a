/** One row of the armour table: what a d6 does against a hit. */
export interface ArmourRow {
  /** ARM − PEN. */
  readonly lead: number;
  /** This face or a higher one saves: 1 is always and 7 never. */
  readonly savesOn: number;
  /** This face or a lower one is a Critical Hit: 0 is never. */
  readonly criticalOn: number;
  readonly halfDamage: boolean;
}

export type SaveResult = 'saved' | 'wound' | 'critical';

/** crimson/armour-save, from ARM − PEN of −3 or less up to +3 or more. */
const SAVES_ON = [7, 6, 5, 4, 3, 2, 1];
const CRITICAL_ON = [3, 2, 1, 1, 0, 0, 0];

export function armourRow(armour: number, penetration: number): ArmourRow {
  const lead = armour - penetration;
  const row = Math.min(3, Math.max(-3, lead)) + 3;
  return { lead, savesOn: SAVES_ON[row]!, criticalOn: CRITICAL_ON[row]!, halfDamage: lead === 2 };
}

export function saveResult(row: ArmourRow, face: number): SaveResult {
  if (face >= row.savesOn) return 'saved';
  return face <= row.criticalOn ? 'critical' : 'wound';
}

export function damageThrough(row: ArmourRow, rolled: number): number {
  return row.halfDamage ? Math.ceil(rolled / 2) : rolled;
}

/** crimson/critical-hit: the part of a Critical Hit's damage that goes to CHP. */
export function criticalShare(damage: number, allToChp: boolean): number {
  return allToChp ? damage : Math.floor(damage / 2);
}
