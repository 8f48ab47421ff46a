import { percent } from '../../ai/explain/words.ts';
import { armourRow } from '../../rules/crimson-blues/armour.ts';
import { aimOf, apOf, burdenOf, heaviestLoad, loadOf, movOf } from '../../rules/crimson-blues/attributes.ts';
import { check } from '../../rules/crimson-blues/check.ts';
import { ATTRIBUTES, type Creature, type Weapon, WEAPONS } from '../../rules/crimson-blues/content.ts';
import creatures from '../../rules/crimson-blues/content/creatures.json' with { type: 'json' };
import weapons from '../../rules/crimson-blues/content/weapons.json' with { type: 'json' };
import type { Figure } from '../../rules/crimson-blues/figure.ts';
import { exactly, totalDamage } from '../../rules/crimson-blues/harm-odds.ts';
import { creatureOf, muster } from '../../rules/crimson-blues/muster.ts';
import { ownCreatureSchema, ownSchema, ownWeaponSchema, PORTABLE } from '../../rules/crimson-blues/own.ts';
import { BANDS } from '../../rules/crimson-blues/range-bands.ts';
import { figureSchema, loadFaults } from '../../rules/crimson-blues/scenario.ts';
import { mean } from '../../rules/dice/distribution.ts';
import { drawnAs, isOwn } from '../../rules/match/own.ts';
import type { Armoury, Reading, Written } from '../armoury.ts';
import { onGrid } from '../deployment/grid.ts';
import { linesIn, linesOf } from '../form.ts';
import { firepowerOf, paceFactor, reachFactor, supplyFactor, toughnessOf, wholePoints, worthOf } from '../worth.ts';
import { reader, tenths, withMean } from './reading.ts';

const read = reader('creature', figureSchema, ownSchema);
const RIFLE = WEAPONS.get('assault-rifle')!;
const USUAL_ARMOUR = 1;
const ATTRIBUTE_NAMES: Readonly<Record<string, string>> = {
  str: 'Strength',
  dex: 'Dexterity',
  end: 'Endurance',
  per: 'Perception',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
  det: 'Determination',
};

function mustered(creature: Creature): Figure {
  return muster({ id: '', name: '', side: '', creature, unit: null }, { x: 0, y: 0 });
}

function meanHit({ damage, penetration }: Pick<Weapon, 'damage' | 'penetration'>, armour: number): number {
  return mean(totalDamage([{ damage, armour: armourRow(armour, penetration), count: exactly(1) }]));
}

/** Close combat has a contest of its own, for which the better of STR and DEX stands in. */
function chanceWith(creature: Creature, { kind }: Weapon): number {
  const { skills, attributes } = creature;
  if (kind === 'melee') return check('', Math.max(attributes.str, attributes.dex) + skills.melee).chance;
  return check('', aimOf(creature) + (kind === 'thrown' ? skills.throwing : skills.firearms)).chance;
}

function worth(figure: Figure): number {
  const { creature } = figure;
  const blows = figure.arms.map(({ weapon, loaded, reloads }) => {
    const uses = weapon.kind === 'thrown' ? loaded : reloads === null ? null : (loaded ?? 1) * (reloads + 1);
    const harm = meanHit(weapon, USUAL_ARMOUR) * Math.sqrt(weapon.shots) * (weapon.burst ? 2 : 1);
    return chanceWith(creature, weapon) * harm * reachFactor(BANDS[weapon.effective].reach) * supplyFactor(uses);
  });
  const taken = meanHit(RIFLE, creature.armour) / meanHit(RIFLE, 0);
  const firepower = firepowerOf(blows) * apOf(figure) * paceFactor(movOf(figure), 6);
  // An unarmed vehicle is still worth something, and other prices are divided by this.
  return worthOf(Math.max(1, firepower), toughnessOf(figure.hp, taken));
}

const YARDSTICK = mustered(creatureOf({ creature: 'rifleman' }));

const isKind =
  (...kinds: string[]) =>
  ({ kind }: Written): boolean =>
    kinds.includes(String(kind));
const [gun, fired, melee] = [isKind('gun'), isKind('gun', 'indirect'), isKind('melee')];
const ranged = (weapon: Written): boolean => !melee(weapon);

export const crimsonArmoury: Armoury = {
  kindKey: 'creature',
  noun: 'character',
  currency: 'Threat',
  budget: 40,
  mostFigures: 100,
  deployment: onGrid,
  listed: {
    roster: creatures,
    weapons: Object.fromEntries(Object.entries(weapons).filter(([id]) => PORTABLE.includes(id))),
  },
  ownSchema,
  arming: { key: 'weapons', least: 0, most: 12, repeats: isKind('thrown') },
  gear: ['armour'],
  patterns: {
    roster: {
      schema: ownCreatureSchema,
      blank: {
        name: '',
        look: 'rifleman',
        attributes: Object.fromEntries(ATTRIBUTES.map((key) => [key, 10])),
        armour: 0,
        skills: { firearms: 0, throwing: 0, melee: 0 },
        weapons: ['pistol'],
        threat: 5,
      },
      lines: [
        ...linesOf('Who', { name: 'Name', look: ['Looks like', { names: creatures }], kind: 'Kind' }),
        ...linesIn('Attributes', 'attributes', ATTRIBUTES, (key) => ATTRIBUTE_NAMES[key]!),
        ...linesIn('Skills', 'skills', ['firearms', 'throwing', 'melee']),
        ...linesOf('In a fight', {
          armour: 'Armour',
          ap: 'Action Points',
          pack: 'Pack weight',
          crew: ['Crew', { when: isKind('vehicle') }],
          threat: 'Threat',
          abilities: 'Abilities',
        }),
      ],
    },
    weapons: {
      schema: ownWeaponSchema,
      blank: {
        name: '',
        look: 'pistol',
        kind: 'gun',
        effective: 'short',
        longest: 'average',
        damage: '1d8',
        penetration: 1,
        magazine: 4,
        weight: 2,
      },
      lines: [
        ...linesOf('What', { name: 'Name', look: ['Looks like', { names: weapons }], kind: 'Kind' }),
        ...linesOf('Harm', {
          damage: 'Damage',
          penetration: 'Penetration',
          shots: ['Shots', { when: gun }],
          burst: ['Burst', { when: ranged, empty: 'None' }],
        }),
        ...linesOf('Handling', {
          effective: ['Effective range', { when: ranged, names: BANDS }],
          longest: ['Longest range', { when: ranged, names: BANDS }],
          magazine: ['Magazine', { when: fired }],
          reloads: ['Reloads', { when: fired, empty: 'Any' }],
          suppression: ['Suppression', { when: gun, empty: 'Cannot' }],
          weight: 'Weight',
        }),
        ...linesOf('Traits', {
          light: ['Light', { when: gun }],
          cumbersome: ['Too heavy for Reaction Fire', { when: gun }],
          pellets: ['Pellets', { when: gun }],
          standFast: ['Stand Fast', { when: melee }],
          natural: ['Part of the body', { when: melee }],
          bleeds: ['Causes bleeding', { when: melee }],
        }),
      ],
    },
  },

  appraise(written, stock) {
    const { figure: entry, own } = read(written, stock);
    const figure = mustered(creatureOf(entry, own));
    const { creature } = figure;
    const usual = mustered(creatureOf({ creature: entry.creature }, own));
    const numbers: Reading[] = [
      ['HP', figure.hp],
      ['Aim', aimOf(creature)],
      ['MOV', movOf(figure)],
      ['ARM', creature.armour],
    ];
    return {
      points: wholePoints((creature.threat * worth(figure)) / worth(usual)),
      body: drawnAs(creature),
      numbers,
      derived: [
        ['CHP', figure.chp],
        ['Stamina', figure.stamina],
        ['Load', `${loadOf(figure)} of ${heaviestLoad(creature)}, ${burdenOf(figure)}`],
        ...figure.arms
          .filter(({ weapon }) => weapon.kind !== 'melee')
          .map(({ weapon }): Reading => [weapon.name, `${percent(chanceWith(creature, weapon))} before modifiers`]),
      ],
      faults: loadFaults(creature).map(({ message }) => `Weapons: ${message}.`),
      ...(isOwn(entry.creature) && {
        suggested: { threat: wholePoints((YARDSTICK.creature.threat * worth(usual)) / worth(YARDSTICK)) },
      }),
    };
  },

  describe(written) {
    const weapon = ownWeaponSchema.parse({ look: 'pistol', ...written });
    const { reach, name } = BANDS[weapon.effective];
    return [
      ['Damage', `${weapon.shots > 1 ? `${weapon.shots} shots of ` : ''}${withMean(weapon.damage)}`],
      ['PEN', weapon.penetration],
      ['Range', Number.isFinite(reach) ? `${name} (${reach})` : name],
      ...[0, 2, 5].map((armour): Reading => [
        `Mean against ARM ${armour}`,
        tenths(weapon.shots * meanHit(weapon, armour)),
      ]),
    ];
  },
};
