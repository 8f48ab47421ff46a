// The numbers that the tests rely on, so that tuning the content files cannot break a test of a rule.
import type { Weapon } from '../../../src/rules/china-bright/content.ts';

function weapon(id: string, range: number, rest: Partial<Weapon> = {}): Weapon {
  const skill = range === 1 ? 'close' : 'guns';
  return { id, name: id, skill, range, dice: 0, heavy: 0, harm: 'wound', shock: null, uses: null, ...rest };
}

export const ARMOURY = {
  pistol: weapon('pistol', 10),
  cannon: weapon('cannon', 10, { heavy: 4, dice: -1 }),
  knife: weapon('knife', 1),
  baton: weapon('baton', 1, { harm: 'shock', shock: { width: 3, height: 5 } }),
  bottle: weapon('bottle', 10, { harm: 'burn', uses: 1 }),
};

export const ORDINARY = {
  awareness: [2, 2],
  defence: [3, 1],
  health: [2, 5],
  beef: 2,
  psyche: 2,
  pools: { guns: 6, close: 6, aid: 6 },
  targetDice: 0,
  masterDice: 0,
  wrangleDice: 0,
  traumaKit: false,
  extra: false,
};

export const pools = (dice: number) => ({ pools: { guns: dice, close: dice, aid: dice } });
export const armour = (protection: number, cover: number, ablation: number) => ({
  name: 'Armour',
  protection,
  cover,
  ablation,
});
