import { percent } from '../../ai/explain/words.ts';
import { type Skill, SKILLS, type Weapon } from '../../rules/china-bright/content.ts';
import armours from '../../rules/china-bright/content/armours.json' with { type: 'json' };
import characters from '../../rules/china-bright/content/characters.json' with { type: 'json' };
import weapons from '../../rules/china-bright/content/weapons.json' with { type: 'json' };
import type { Character } from '../../rules/china-bright/field.ts';
import { HEIGHTS, landName, TOP } from '../../rules/china-bright/land.ts';
import { ownProfileSchema, ownSchema, ownWeaponSchema } from '../../rules/china-bright/own.ts';
import { handfulOf, LEAST_DICE } from '../../rules/china-bright/pool.ts';
import { figureSchema } from '../../rules/china-bright/scenario.ts';
import { characterOf } from '../../rules/china-bright/set-up.ts';
import { chanceAsThrown } from '../../rules/china-bright/throws/best-play.ts';
import { dodgedAs, stoppedAs } from '../../rules/china-bright/wounding.ts';
import { drawnAs } from '../../rules/match/own.ts';
import { spelled } from '../../sandbox/traits.ts';
import type { Armoury, Reading } from '../armoury.ts';
import { onGrid } from '../deployment/grid.ts';
import { type Line, linesIn, linesOf } from '../form.ts';
import { firepowerOf, reachFactor, supplyFactor, toughnessOf, wholePoints, worthOf } from '../worth.ts';
import { reader } from './reading.ts';

const SCALE = 5.5;
/** A named character stays up through about so many of the wounds that would drop an extra. */
const NAMED = 2.5;
/** The Widths of the damage that a street fight deals, each as often as it comes. */
const USUAL_HITS = [2, 2, 2, 3, 3, 4].flatMap((width) => HEIGHTS.map((height) => ({ width, height })));
const read = reader('character', figureSchema, ownSchema);

function landChance(dice: number): number {
  return chanceAsThrown(handfulOf(Math.max(LEAST_DICE, Math.min(TOP, dice)), [], 0, 0));
}

function blowOf({ profile }: Character, { skill, dice, heavy, harm, range, uses }: Weapon): number {
  const force = 1 + heavy / 4 + (harm === 'wound' ? 0 : 0.1);
  return landChance(profile.pools[skill] + dice) * force * reachFactor(range) * supplyFactor(uses);
}

function shareOfHits(turnsAside: typeof stoppedAs, character: Character): number {
  return USUAL_HITS.filter((land) => turnsAside(character, land, false)).length / USUAL_HITS.length;
}

function landLines(key: string, when?: Line['when']): Line[] {
  return ['Width', 'Height'].map((side, i) => ({
    group: when ? 'Harm' : 'Lands',
    key: `${key}.${i}`,
    label: `${spelled(key)} ${side}`,
    when,
  }));
}

export const chinaArmoury: Armoury = {
  kindKey: 'character',
  noun: 'character',
  currency: 'points',
  budget: 50,
  mostFigures: 100,
  deployment: onGrid,
  listed: { roster: characters, weapons },
  ownSchema,
  arming: { key: 'weapons', least: 1, most: 3, repeats: () => false },
  gear: ['armour'],
  patterns: {
    roster: {
      schema: ownProfileSchema,
      blank: {
        name: '',
        look: 'fixer',
        awareness: [2, 2],
        defence: [2, 2],
        health: [2, 3],
        beef: 2,
        psyche: 2,
        pools: { guns: 6, close: 6, aid: 4 },
        armour: 'clothing',
        weapons: ['pistol'],
      },
      lines: [
        ...linesOf('Who', { name: 'Name', look: ['Looks like', { names: characters }], extra: 'Nameless extra' }),
        ...['awareness', 'defence', 'health'].flatMap((key) => landLines(key)),
        ...linesIn('Dice', 'pools', SKILLS, (skill) => `${spelled(skill)} pool`),
        ...linesOf('Dice', { targetDice: 'Target Dice', masterDice: 'Master Dice', wrangleDice: 'Wrangle Dice' }),
        ...linesOf('Body', {
          beef: 'Beef',
          psyche: 'Psyche',
          armour: ['Armour', { names: armours }],
          traumaKit: 'Trauma kit',
        }),
      ],
    },
    weapons: {
      schema: ownWeaponSchema,
      blank: { name: '', look: 'pistol', skill: 'guns', range: 12, shock: [3, 5] },
      lines: [
        ...linesOf('What', { name: 'Name', look: ['Looks like', { names: weapons }], skill: 'Pool' }),
        ...linesOf('Harm', {
          harm: 'Kind of harm',
          heavy: ['Added Width', { when: ({ harm }) => harm !== 'shock' }],
        }),
        ...landLines('shock', ({ harm }) => harm === 'shock'),
        ...linesOf('Handling', { range: 'Range', dice: 'Added dice', uses: ['Uses', { empty: 'Any' }] }),
      ],
    },
  },

  appraise(written, stock) {
    const { figure, own } = read(written, stock);
    const character = characterOf(figure, '', own);
    const { profile, arms, armour } = character;
    const stopped = shareOfHits(stoppedAs, character);
    const flair = 1 + 0.35 * profile.targetDice + 0.9 * profile.masterDice + 0.1 * profile.wrangleDice;
    const actions = 0.85 + 0.15 * profile.awareness.width;
    const firepower = firepowerOf(arms.map(({ weapon }) => blowOf(character, weapon))) * flair * actions;
    const toughness = toughnessOf(
      (profile.extra ? 1 : NAMED) * (0.8 + profile.defence.height / 10),
      1 - stopped * stopped,
    );
    const pool = (skill: Skill): Reading => [`A land with ${skill}`, percent(landChance(profile.pools[skill]))];
    return {
      points: wholePoints(SCALE * worthOf(firepower, toughness)),
      body: drawnAs(profile),
      numbers: [
        ['Guns', profile.pools.guns],
        ['Close', profile.pools.close],
        ['Defence', landName(profile.defence)],
        ['Armour', `${armour.protection}x${armour.cover}`],
      ],
      derived: [
        ...SKILLS.map(pool),
        ['Usual hits that armour stops', percent(stopped)],
        ['Usual hits that a guard dodges', percent(shareOfHits(dodgedAs, character))],
      ],
      faults: [],
    };
  },

  describe(written) {
    const { harm, heavy, shock, range, skill, dice } = ownWeaponSchema.parse({ look: 'pistol', ...written });
    return [
      ['Harm', shock ? `shock ${landName(shock)}` : heavy > 0 ? `${harm}, Width +${heavy}` : harm],
      ['Pool', skill],
      ['Range', range],
      ...[4, 6, 8].map((size): Reading => [`A land from a pool of ${size}`, percent(landChance(size + dice))]),
    ];
  },
};
