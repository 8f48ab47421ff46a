import { InputError } from '../../rules/input-error.ts';
import { attackOf, isRanged, reachRefusal } from '../../rules/machina-obscura/aiming.ts';
import { type Profile, PROFILES, type Weapon, WEAPONS } from '../../rules/machina-obscura/content.ts';
import { boardFor, type Character } from '../../rules/machina-obscura/field.ts';
import { benchOf, type Reading, roster } from '../bench.ts';
import { COVER_INPUT, type Lane, laneOf } from '../firing-range.ts';
import { choice, dice, flag, grouped, type ValuesOf, whole } from '../inputs.ts';
import { ATTACKER, chainReading, table } from './chain.ts';

const WEAPON = {
  damage: dice('Damage', '2W20'),
  kind: choice(
    'Talent for',
    'pistol',
    { blade: 'Blades', club: 'Clubs', pistol: 'Pistols', longarm: 'Longarms' },
    { rare: true },
  ),
  harm: choice('Harm', 'physical', { physical: 'Physical', fire: 'Fire', aether: 'Aether' }, { rare: true }),
};
const TARGET = { armour: whole('Armour', 6, [0, 20, 30]), vitality: whole('Vitality', 42, [1, 100, 500]) };

type Common = ValuesOf<typeof ATTACKER & typeof WEAPON & typeof TARGET>;

interface Particulars {
  readonly lane: Lane;
  readonly weapon: Pick<Weapon, 'reach' | 'shots'>;
  readonly defender: Partial<Profile>;
  readonly parries: boolean;
  readonly luck: boolean;
  /** The ids of the cards in play, of either kind. */
  readonly cards: Readonly<Record<string, boolean>>;
}

function readAttack(values: Common, { lane, defender, parries, luck, cards, ...particulars }: Particulars): Reading {
  const { attack, talent, marksmanship, damage, kind, harm, armour, vitality } = values;
  const field = {
    ...table(),
    map: lane.map,
    options: { ...table().options, luck, marksmanshipAsPrinted: values['as-printed'] },
  };
  const [first, second] = field.figures as [Character, Character];
  const weapon = { ...first.arms[0]!.weapon, name: 'Weapon', damage, kind, harm, ...particulars.weapon };
  const held = Object.keys(cards).filter((card) => cards[card]);
  const attacker: Character = {
    ...first,
    at: lane.from,
    profile: {
      ...first.profile,
      name: 'Attacker',
      close: attack,
      ranged: attack,
      talents: { [kind]: talent },
      marksmanship,
    },
    arms: [{ weapon, loaded: weapon.shots }],
    specials: held,
  };
  const target: Character = {
    ...second,
    at: lane.to,
    profile: {
      ...second.profile,
      name: 'Target',
      talents: {},
      armour: { ...second.profile.armour, [harm]: armour },
      ...defender,
    },
    arms: [{ weapon: { ...weapon, parries }, loaded: null }],
  };
  const refusal = reachRefusal(boardFor(field), attacker, target);
  if (refusal) throw new InputError(refusal);
  return chainReading(attackOf(field, attacker, target, held), vitality, values);
}

export function attackerValues(
  profile: Profile,
  kind: Weapon['kind'],
  ranged: boolean,
): Pick<Common, 'attack' | 'talent' | 'marksmanship'> {
  return {
    attack: ranged ? profile.ranged : profile.close,
    talent: profile.talents[kind] ?? 0,
    marksmanship: profile.marksmanship,
  };
}

export function parryValues(profile: Profile, { parries, kind }: Weapon): { parries: boolean; parry: number } {
  return { parries, parry: profile.parry + (profile.talents[kind] ?? 0) };
}

const weapons = [...WEAPONS.values()];

export const shot = benchOf({
  name: 'Shot',
  inputs: {
    ...grouped('Situation', {
      range: whole('Range in squares', 6, [1, 30]),
      cover: COVER_INPUT,
      'steady-aim': flag('Steady Aim', { rare: true }),
      goggles: flag('Rangefinder Goggles', { rare: true }),
    }),
    ...grouped('Attacker', ATTACKER),
    ...grouped('Weapon', { ...WEAPON, reach: whole('Reach', 10, [1, 30]) }),
    ...grouped('Target', {
      reflex: whole('Reflex', 10, [0, 20, 30]),
      ...TARGET,
      lucky: flag('May still test its Luck'),
      luck: whole('Luck', 10, [0, 20, 30], { when: ({ lucky }) => lucky === true }),
    }),
  },
  rosters: [
    roster('Attacker', 'Attacker', PROFILES.values(), (profile, { kind }: Common) =>
      attackerValues(profile, kind, true),
    ),
    roster('Weapon', 'Weapon', weapons.filter(isRanged), ({ damage, kind, harm, reach }) => ({
      damage,
      kind,
      harm,
      reach,
    })),
    roster('Target', 'Target', PROFILES.values(), ({ reflex, armour, vitality, luck }, { harm }: Common) => ({
      reflex,
      armour: armour[harm],
      vitality,
      luck,
    })),
  ],
  axis: 'cover',
  read: (values) =>
    readAttack(values, {
      lane: laneOf(values.range, values.cover),
      weapon: { reach: values.reach, shots: 1 },
      defender: { reflex: values.reflex, luck: values.luck },
      parries: false,
      luck: values.lucky,
      cards: { 'steady-aim': values['steady-aim'], 'rangefinder-goggles': values.goggles },
    }),
});

export const blow = benchOf({
  name: 'Blow',
  inputs: {
    ...grouped('Attacker', {
      ...ATTACKER,
      feint: flag('Feint', { rare: true }),
      flourish: flag('Flourish', { rare: true }),
    }),
    ...grouped('Weapon', WEAPON),
    ...grouped('Target', {
      parries: flag('Holds a weapon that parries', {}, true),
      parry: whole('Parry with talent', 11, [0, 20, 60], { when: ({ parries }) => parries === true }),
      ...TARGET,
    }),
  },
  rosters: [
    roster('Attacker', 'Attacker', PROFILES.values(), (profile, { kind }: Common) =>
      attackerValues(profile, kind, false),
    ),
    roster(
      'Weapon',
      'Weapon',
      weapons.filter((weapon) => !isRanged(weapon)),
      ({ damage, kind, harm }) => ({ damage, kind, harm }),
    ),
    roster('Target', 'Target', PROFILES.values(), (profile, { harm }: Common) => ({
      ...parryValues(profile, WEAPONS.get(profile.weapons[0]!)!),
      armour: profile.armour[harm],
      vitality: profile.vitality,
    })),
  ],
  axis: 'marksmanship',
  read: (values) =>
    readAttack(values, {
      lane: laneOf(1, 'none'),
      weapon: { reach: 1, shots: null },
      defender: { parry: values.parry },
      parries: values.parries,
      luck: false,
      cards: { feint: values.feint, flourish: values.flourish },
    }),
});
