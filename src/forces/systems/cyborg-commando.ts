import { percent } from '../../ai/explain/words.ts';
import { DEEDS, type Form, FORMS, type Weapon } from '../../rules/cyborg-commando/content.ts';
import characters from '../../rules/cyborg-commando/content/characters.json' with { type: 'json' };
import weapons from '../../rules/cyborg-commando/content/weapons.json' with { type: 'json' };
import { checkChance } from '../../rules/cyborg-commando/d10x.ts';
import type { Fighter } from '../../rules/cyborg-commando/field.ts';
import { actionsIn, fullAllowance } from '../../rules/cyborg-commando/orders.ts';
import { ownProfileSchema, ownSchema, ownWeaponSchema } from '../../rules/cyborg-commando/own.ts';
import { CYCLES, phaseFor } from '../../rules/cyborg-commando/phases.ts';
import { figureSchema } from '../../rules/cyborg-commando/scenario.ts';
import { fighterOf } from '../../rules/cyborg-commando/set-up.ts';
import { damageOdds, hitChance, type Test } from '../../rules/cyborg-commando/shot.ts';
import { mean } from '../../rules/dice/distribution.ts';
import { drawnAs } from '../../rules/match/own.ts';
import { spelled } from '../../sandbox/traits.ts';
import type { Armoury, Reading } from '../armoury.ts';
import { onGrid } from '../deployment/grid.ts';
import { linesIn, linesOf } from '../form.ts';
import { firepowerOf, reachFactor, supplyFactor, toughnessOf, wholePoints, worthOf } from '../worth.ts';
import { reader, tenths } from './reading.ts';

const SCALE = 0.25;
const USUAL_RATING = 10;
/** The Defense Values of the roster's middle ranks: lasers meet the best. */
const USUAL_DEFENCES: Readonly<Record<Form, number>> = {
  laser: 35,
  impact: 22,
  thermal: 18,
  'electro-magnetic': 30,
  sonic: 22,
};
const read = reader('character', figureSchema, ownSchema);

function testOf(
  { damage, modifier }: Pick<Weapon, 'damage' | 'modifier'>,
  defence: number,
  rating = USUAL_RATING,
): Test {
  return { rating, bonus: 0, defence, damage, damageModifier: modifier };
}

function blowOf({ profile }: Fighter, weapon: Weapon): number {
  if (weapon.power > profile.pu) return 0;
  const harm = mean(damageOdds(testOf(weapon, USUAL_DEFENCES[weapon.form], profile.cr), false));
  // Every action can be a shot, so reach counts twice over.
  const reach = reachFactor(weapon.range);
  return harm * (1 + weapon.burst / 2) * reach * reach * supplyFactor(weapon.uses);
}

export const cyborgArmoury: Armoury = {
  kindKey: 'character',
  noun: 'character',
  currency: 'points',
  budget: 110,
  mostFigures: 100,
  deployment: onGrid,
  listed: { roster: characters, weapons },
  ownSchema,
  arming: { key: 'weapons', least: 1, most: 6, repeats: () => false },
  gear: [],
  patterns: {
    roster: {
      schema: ownProfileSchema,
      blank: {
        name: '',
        look: 'commando',
        kind: 'cyborg',
        nc: 20,
        cr: 10,
        ip: 100,
        pu: 100,
        defences: Object.fromEntries(FORMS.map((form) => [form, 20])),
        skills: Object.fromEntries(DEEDS.map((deed) => [deed, 20])),
        weapons: ['finger-laser'],
      },
      lines: [
        ...linesOf('Who', { name: 'Name', look: ['Looks like', { names: characters }], kind: 'Kind' }),
        ...linesOf('Scores', {
          nc: 'Neural Capacity (NC)',
          cr: 'Combat Rating (CR)',
          ip: 'Integrity Points (IP)',
          pu: 'Power Units (PU)',
        }),
        ...linesIn('Defense Values', 'defences', FORMS),
        ...linesIn('Skills', 'skills', DEEDS),
      ],
    },
    weapons: {
      schema: ownWeaponSchema,
      blank: { name: '', look: 'rifle', kind: 'fast', form: 'impact', range: 20, damage: 10 },
      lines: [
        ...linesOf('What', { name: 'Name', look: ['Looks like', { names: weapons }], kind: 'Kind', form: 'Form' }),
        ...linesOf('Harm', {
          damage: ['Fixed damage', { empty: 'The roll' }],
          modifier: ['Added to the roll', { when: ({ damage }) => damage === 'standard' }],
          burst: 'Burst',
        }),
        ...linesOf('Handling', {
          range: 'Range',
          power: 'Power Units a use',
          uses: ['Uses', { empty: 'Any' }],
          natural: 'Part of the body',
        }),
      ],
    },
  },

  appraise(written, stock) {
    const { figure, own } = read(written, stock);
    const fighter = fighterOf(figure, '', own);
    const { profile, arms } = fighter;
    const actions = actionsIn(fighter, 1) + actionsIn(fighter, 2);
    const hitBy = (form: Form): number => hitChance(testOf({ damage: 1, modifier: 0 }, profile.defences[form]));
    // Half the time an enemy has the weapon that suits the target best.
    const chances = [hitBy('laser'), hitBy('impact'), hitBy('thermal')];
    const taken = (Math.max(...chances) + chances.reduce((sum, chance) => sum + chance) / chances.length) / 2;
    const firepower =
      actions *
      firepowerOf(
        arms.map(({ weapon }) => blowOf(fighter, weapon)),
        0.5,
      );
    return {
      points: wholePoints(SCALE * worthOf(firepower, toughnessOf(profile.ip, taken))),
      body: drawnAs(profile),
      numbers: [
        ['IP', profile.ip],
        ['PU', profile.pu],
        ['NC', profile.nc],
        ['CR', profile.cr],
      ],
      derived: [
        ['Actions a turn', actions],
        ['Movement', fullAllowance(fighter)],
        ...FORMS.map((form): Reading => [`Hit by ${form}`, percent(hitBy(form))]),
        ...DEEDS.map((deed): Reading => [spelled(deed), percent(checkChance(profile.skills[deed]))]),
        ...arms.map(({ weapon }): Reading => [
          weapon.name,
          `phases ${CYCLES.map((cycle) => phaseFor(fighter, weapon.id, cycle)).join(' and ')}`,
        ]),
      ],
      faults: [],
    };
  },

  describe(written) {
    const weapon = ownWeaponSchema.parse({ look: 'rifle', ...written });
    return [
      ['Damage', weapon.damage === 'standard' ? 'the roll' : weapon.damage],
      ['Form', weapon.form],
      ['Range', weapon.range],
      ...[15, 30, 45].map((defence): Reading => [
        `Mean against Defense ${defence}`,
        tenths(mean(damageOdds(testOf(weapon, defence), false))),
      ]),
    ];
  },
};
