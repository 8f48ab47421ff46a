// The figures and inputs that Crimson Blues' benches share.
import { InputError } from '../../rules/input-error.ts';
import { aimOf, burdenOf, fullChp, fullHp, heaviestLoad } from '../../rules/crimson-blues/attributes.ts';
import { type Check, check, save } from '../../rules/crimson-blues/check.ts';
import {
  ATTRIBUTES,
  bareHands,
  type Creature,
  CREATURES,
  type Weapon,
  WEAPONS,
} from '../../rules/crimson-blues/content.ts';
import type { CrimsonState } from '../../rules/crimson-blues/field.ts';
import { type Figure, has } from '../../rules/crimson-blues/figure.ts';
import { BAND_IDS, type BandId, BANDS } from '../../rules/crimson-blues/range-bands.ts';
import { crimsonBlues } from '../../rules/crimson-blues/system.ts';
import { totalOf } from '../../rules/match/rule.ts';
import { roster } from '../bench.ts';
import { duel, OPEN_GROUND } from '../firing-range.ts';
import { choice, dice, flag, type Input, largestTotal, signedWhole, type ValuesOf, whole } from '../inputs.ts';

/** Beyond the last band's start, distance changes nothing. */
export const FURTHEST = 60;
/** Adding up hits takes time in the square of their largest total. */
const LARGEST_TOTAL = 3000;

export const table = duel(crimsonBlues, OPEN_GROUND, { creature: 'rifleman' });

export function scoreInput(label: string, initial = 10): Input<number> {
  return whole(label, initial, [2, 20, 40]);
}

export function bandInput(label: string, initial: BandId, rare = false): Input<BandId> {
  const name = (id: BandId): string => BANDS[id].name + (BANDS[id].reach < Infinity ? ` (${BANDS[id].reach})` : '');
  return choice(label, initial, Object.fromEntries(BAND_IDS.map((id) => [id, name(id)])) as Record<BandId, string>, {
    rare,
  });
}

export const ATTACKER = {
  skill: whole('Skill', 3, [0, 10]),
  suppressed: flag('Suppressed', { rare: true }),
  overloaded: flag('Overloaded', { rare: true }),
  modifier: signedWhole('Other modifier', 15, { rare: true }),
};

export const WEAPON = { damage: dice('Damage', '2d6'), penetration: whole('Penetration', 2, [0, 10, 20]) };

export const VICTIM = {
  armour: whole('Armour', 1, [0, 10, 20]),
  hp: whole('HP', 33, [1, 60, 120], { rare: true }),
  chp: whole('CHP', 6, [1, 10, 20], { rare: true }),
  'all-to-chp': flag('Criticals go wholly to CHP', { rare: true }),
};

function scored(creature: Creature, score: number): Creature {
  return {
    ...creature,
    attributes: Object.fromEntries(ATTRIBUTES.map((name) => [name, score])) as Creature['attributes'],
  };
}

/** The attacker or the target, with that score in every attribute. */
export function figureWith(place: 0 | 1, score: number, at = table().figures[place]!.at): Figure {
  const figure = table().figures[place]!;
  return { ...figure, at, creature: scored(figure.creature, score), arms: [] };
}

export function attackerOf(
  { skill, suppressed, overloaded }: ValuesOf<typeof ATTACKER>,
  score: number,
  at?: Figure['at'],
): Figure {
  const figure = figureWith(0, score, at);
  const skills = { firearms: skill, throwing: skill, melee: skill };
  const creature = { ...figure.creature, skills, pack: overloaded ? heaviestLoad(figure.creature) : 0 };
  return { ...figure, creature, statuses: suppressed ? ['suppressed'] : [] };
}

export function victimOf({ armour, hp, chp }: ValuesOf<typeof VICTIM>, score: number, at?: Figure['at']): Figure {
  const figure = figureWith(1, score, at);
  return { ...figure, creature: { ...figure.creature, armour }, hp, chp };
}

export function fieldWith(victim: Figure, values: ValuesOf<typeof VICTIM>): CrimsonState {
  return { ...table(), figures: [victim], options: { ...table().options, criticalsAllToChp: values['all-to-chp'] } };
}

export function weaponOf(
  { damage, penetration }: ValuesOf<typeof WEAPON>,
  hits: number,
  rest: Partial<Weapon>,
): Weapon {
  const largest = hits * largestTotal(damage);
  if (largest > LARGEST_TOTAL)
    throw new InputError(`${hits} hits of ${damage} can total ${largest}; the limit is ${LARGEST_TOTAL}.`);
  return { ...bareHands(0), name: 'Weapon', damage, penetration, ...rest };
}

/** The score that gives a creature's Reflex save. */
export function reflexOf(creature: Creature): number {
  return scoreOf(save(creature, 'reflex'));
}

/** The attribute that would make the same check with no modifiers. */
export function scoreOf({ level, modifiers }: Check): number {
  return check('', 0).level - level + totalOf(modifiers);
}

export function attackerValues(
  figure: Figure,
  skill: keyof Creature['skills'],
): Omit<ValuesOf<typeof ATTACKER>, 'modifier'> {
  return {
    skill: figure.creature.skills[skill],
    suppressed: has(figure, 'suppressed'),
    overloaded: burdenOf(figure) === 'overloaded',
  };
}

export function victimValues({ creature, hp, chp }: Figure, allToChp: boolean): ValuesOf<typeof VICTIM> {
  return { armour: creature.armour, hp, chp, 'all-to-chp': allToChp };
}

export function freshValues(creature: Creature): { armour: number; hp: number; chp: number } {
  return { armour: creature.armour, hp: fullHp(creature), chp: fullChp(creature) };
}

export function weaponsOf(...kinds: Weapon['kind'][]): Weapon[] {
  // The rifleman is the first of the roster, so its weapons come first.
  const usual = (weapon: Weapon): number => Number([...CREATURES.values()][0]!.weapons.includes(weapon.id));
  return [...WEAPONS.values()].filter(({ kind }) => kinds.includes(kind)).toSorted((a, b) => usual(b) - usual(a));
}

export const SHOOTERS = roster(
  'Attacker',
  'Attacker',
  CREATURES.values(),
  (creature, { kind }: { kind?: string; aim: number }) => ({
    aim: aimOf(creature),
    skill: creature.skills[kind === 'thrown' ? 'throwing' : 'firearms'],
  }),
);

export const TARGETS = roster('Target', 'Target', CREATURES.values(), (creature) => ({
  ...freshValues(creature),
  reflex: reflexOf(creature),
}));
