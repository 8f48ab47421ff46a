// The numbers that the tests rely on, so that tuning the content files cannot break a test of a rule.
import type { Form, Weapon } from '../../../src/rules/cyborg-commando/content.ts';

function weapon(id: string, kind: Weapon['kind'], form: Form, range: number, rest: Partial<Weapon>): Weapon {
  const plain = { damage: 'standard', modifier: 0, power: 0, burst: 0, uses: null, natural: false } as const;
  return { id, name: id, kind, form, range, ...plain, ...rest };
}

export const ARMOURY = {
  laser: weapon('laser', 'zap', 'laser', 20, { power: 3 }),
  beam: weapon('beam', 'zap', 'electro-magnetic', 10, { modifier: 5, power: 4 }),
  rifle: weapon('rifle', 'fast', 'impact', 10, { damage: 10 }),
  dart: weapon('dart', 'slow', 'impact', 10, { damage: 8, natural: true }),
  grenade: weapon('grenade', 'lobbed', 'thermal', 10, { damage: 16, burst: 1, uses: 2 }),
  flamer: weapon('flamer', 'projected', 'thermal', 6, { damage: 20 }),
  fist: weapon('fist', 'physical', 'impact', 1, { damage: 3, natural: true }),
  screech: weapon('screech', 'sonic', 'sonic', 8, { modifier: -15 }),
};

export type WeaponId = keyof typeof ARMOURY;

export const defences = (all: number, but: Partial<Record<Form, number>> = {}): Record<Form, number> => ({
  laser: all,
  impact: all,
  thermal: all,
  'electro-magnetic': all,
  sonic: all,
  ...but,
});

/** Two actions a cycle, and an allowance of 20. */
export const ORDINARY = {
  nc: 20,
  cr: 10,
  ip: 100,
  pu: 0,
  defences: defences(20),
  skills: { repair: 24, hack: 24, force: 24 },
};

export const CYBORG = { kind: 'cyborg', pu: 30 } as const;
export const ALIEN = { kind: 'alien' } as const;
