import { percent } from '../../ai/explain/words.ts';
import { CARDS, type Profile, type Weapon } from '../../rules/machina-obscura/content.ts';
import characters from '../../rules/machina-obscura/content/characters.json' with { type: 'json' };
import weapons from '../../rules/machina-obscura/content/weapons.json' with { type: 'json' };
import { chanceOfAtMost, TEST_DICE } from '../../rules/machina-obscura/core/attack.ts';
import { isFirearm, ownProfileSchema, ownSchema, ownWeaponSchema } from '../../rules/machina-obscura/own.ts';
import { figureSchema } from '../../rules/machina-obscura/scenario.ts';
import { characterOf } from '../../rules/machina-obscura/set-up.ts';
import { drawnAs } from '../../rules/match/own.ts';
import type { Armoury, Reading, Written } from '../armoury.ts';
import { onGrid } from '../deployment/grid.ts';
import { linesIn, linesOf } from '../form.ts';
import { firepowerOf, paceFactor, reachFactor, toughnessOf, wholePoints, worthOf } from '../worth.ts';
import { armourReadings, dodgeChance, hitChance, meanHit, shareThrough, skillReadings } from './machina-core.ts';
import { reader, withMean } from './reading.ts';

const SCALE = 0.5;
const PER_SPECIAL = 0.04;
const read = reader('character', figureSchema, ownSchema);
const firearm = ({ kind }: Written): boolean => isFirearm(kind);

function chanceWith(profile: Profile, { kind, shots }: Weapon): number {
  const basic = shots === null ? profile.close : profile.ranged;
  return hitChance(basic + (profile.talents[kind] ?? 0), profile.marksmanship);
}

function attacksWith(profile: Profile, { ap }: Weapon): number {
  return Math.floor(profile.ap / ap);
}

function blowOf(profile: Profile, weapon: Weapon): number {
  const most = attacksWith(profile, weapon);
  const attacks = Math.min(most, weapon.shots ?? most);
  const harm = meanHit(weapon.damage, profile.marksmanship);
  return attacks * chanceWith(profile, weapon) * harm * reachFactor(weapon.reach);
}

function parryChance(profile: Profile, carried: readonly Weapon[]): number {
  const talents = carried.filter(({ parries }) => parries).map(({ kind }) => profile.talents[kind] ?? 0);
  return talents.length === 0 ? 0 : chanceOfAtMost(TEST_DICE.parry, profile.parry + Math.max(...talents));
}

export const machinaArmoury: Armoury = {
  kindKey: 'character',
  noun: 'character',
  currency: 'points',
  budget: 60,
  mostFigures: 100,
  deployment: onGrid,
  listed: { roster: characters, weapons },
  ownSchema,
  arming: { key: 'weapons', least: 1, most: 2, repeats: () => false },
  gear: ['specials'],
  patterns: {
    roster: {
      schema: ownProfileSchema,
      blank: {
        name: '',
        look: 'constable',
        vitality: 30,
        reflex: 8,
        luck: 6,
        movement: 5,
        ap: 10,
        close: 7,
        ranged: 7,
        parry: 5,
        talents: {},
        marksmanship: 70,
        armour: { physical: 3, fire: 3, aether: 3 },
        criticalNumbers: [1, 20],
        weapons: ['revolver'],
      },
      lines: [
        ...linesOf('Who', { name: 'Name', look: ['Looks like', { names: characters }] }),
        ...linesOf('Scores', {
          vitality: 'Vitality',
          reflex: 'Reflex',
          luck: 'Luck',
          movement: 'Movement',
          ap: 'AP',
          close: 'Close combat',
          ranged: 'Ranged',
          parry: 'Parry',
          marksmanship: 'Marksmanship',
          'criticalNumbers.0': 'Critical numbers',
          'criticalNumbers.1': 'Second critical',
        }),
        ...linesIn('Talents', 'talents', ownProfileSchema.shape.talents.keyType.options),
        ...linesIn('Armour', 'armour', ownProfileSchema.shape.armour.keyType.options),
        ...linesOf('Cards', { specials: ['Special Cards', { names: CARDS }] }),
      ],
    },
    weapons: {
      schema: ownWeaponSchema,
      blank: { name: '', look: 'revolver', kind: 'pistol', ap: 5, reach: 8, damage: '2W12', shots: 4 },
      lines: [
        ...linesOf('What', { name: 'Name', look: ['Looks like', { names: weapons }], kind: 'Talent' }),
        ...linesOf('Harm', { damage: 'Damage', harm: 'Kind of harm' }),
        ...linesOf('Handling', {
          ap: 'AP',
          reach: ['Reach', { when: firearm }],
          shots: ['Shots', { when: firearm }],
          parries: ['Can parry', { when: (weapon) => !firearm(weapon) }],
        }),
      ],
    },
  },

  appraise(written, stock) {
    const { figure, own } = read(written, stock);
    const { profile, arms } = characterOf(figure, '', own);
    const carried = arms.map(({ weapon }) => weapon);
    const parries = parryChance(profile, carried);
    const avoided = 0.7 * dodgeChance(profile.reflex) + 0.3 * parries;
    const { physical, fire, aether } = profile.armour;
    const through = 0.7 * shareThrough(physical) + 0.15 * (shareThrough(fire) + shareThrough(aether));
    const toughness = toughnessOf(profile.vitality * (1 + profile.luck / 60), through * (1 - avoided));
    const firepower = firepowerOf(carried.map((weapon) => blowOf(profile, weapon))) * paceFactor(profile.movement, 5);
    return {
      points: wholePoints(SCALE * worthOf(firepower, toughness) * (1 + PER_SPECIAL * profile.specials.length)),
      body: drawnAs(profile),
      numbers: [
        ['Vitality', profile.vitality],
        ['AP', profile.ap],
        ['Move', profile.movement],
        ['Armour', physical],
      ],
      derived: [
        ...skillReadings(profile),
        ['Parries', percent(parries)],
        ...carried.map((weapon): Reading => [
          weapon.name,
          `${percent(chanceWith(profile, weapon))} to hit, AP for ${attacksWith(profile, weapon)}`,
        ]),
      ],
      faults: [],
    };
  },

  describe(written) {
    const { damage, ap, reach } = ownWeaponSchema.parse({ look: 'rifle', ...written });
    return [['Damage', withMean(damage)], ['AP', ap], ['Reach', reach], ...armourReadings(damage)];
  },
};
