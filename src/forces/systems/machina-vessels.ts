import { percent } from '../../ai/explain/words.ts';
import { type Arc, ARCS, type Design } from '../../rules/machina-vessels/content.ts';
import vessels from '../../rules/machina-vessels/content/vessels.json' with { type: 'json' };
import weapons from '../../rules/machina-vessels/content/weapons.json' with { type: 'json' };
import type { Vessel } from '../../rules/machina-vessels/field.ts';
import { ownDesignSchema, ownSchema, ownWeaponSchema } from '../../rules/machina-vessels/own.ts';
import { figureSchema, levelsOf } from '../../rules/machina-vessels/scenario.ts';
import { vesselOf } from '../../rules/machina-vessels/set-up.ts';
import { distanceAt, turnAt } from '../../rules/machina-vessels/speed.ts';
import { drawnAs } from '../../rules/match/own.ts';
import { LENGTH } from '../../rules/open-field/chart.ts';
import { HEADINGS } from '../../rules/open-field/geometry.ts';
import { spelled } from '../../sandbox/traits.ts';
import type { Armoury, Reading } from '../armoury.ts';
import { onChart } from '../deployment/chart.ts';
import { linesOf } from '../form.ts';
import { firepowerOf, reachFactor, supplyFactor, toughnessOf, wholePoints, worthOf } from '../worth.ts';
import { armourReadings, dodgeChance, hitChance, meanHit, shareThrough, skillReadings } from './machina-core.ts';
import { reader, withMean } from './reading.ts';

const SCALE = 0.5;
/** How often an enemy is in the arc. */
const BEARING: Readonly<Record<Arc, number>> = { all: 1, bow: 0.7, port: 0.7, starboard: 0.7, stern: 0.4 };
/** Few weapons reach an airship that flies high, or a submarine that has dived. */
const ELUSIVE = 1.3;
const read = reader('vessel', figureSchema, ownSchema, { at: [0, 0], heading: 0 });

function chanceOf({ ranged, talent, marksmanship }: Design): number {
  return hitChance(ranged + talent, marksmanship);
}

function blowOf(design: Design, { weapon, arc }: Vessel['mounts'][number]): number {
  const targets = weapon.hits.includes('surface') ? 1 : 0.2;
  if (weapon.ap > design.ap) return 0;
  const use = targets * BEARING[arc] * reachFactor(weapon.reach) * supplyFactor(weapon.shots);
  return use * chanceOf(design) * meanHit(weapon.damage, design.marksmanship);
}

export const vesselArmoury: Armoury = {
  kindKey: 'vessel',
  noun: 'vessel',
  currency: 'points',
  budget: 80,
  mostFigures: 20,
  deployment: onChart((written, stock) => {
    const { figure, own } = read(written, stock);
    return vesselOf(figure, '', own).design;
  }),
  listed: { roster: vessels, weapons },
  ownSchema,
  arming: {
    key: 'mounts',
    least: 0,
    most: 6,
    arcs: ARCS.map((id) => ({ id, name: id === 'all' ? 'All round' : spelled(id) })),
    repeats: () => true,
  },
  gear: [],
  patterns: {
    roster: {
      schema: ownDesignSchema,
      blank: {
        name: '',
        look: 'cutter',
        kind: 'ship',
        length: 3,
        beam: 1,
        speed: 7,
        turn: 2,
        hull: 80,
        armour: 3,
        reflex: 8,
        marksmanship: 80,
        ap: 10,
        ranged: 9,
        talent: 4,
        criticalNumbers: [1, 20],
        mounts: [{ weapon: 'swivel-gun', arc: 'all' }],
      },
      lines: [
        ...linesOf('What', { name: 'Name', look: ['Looks like', { names: vessels }], kind: 'Kind' }),
        ...linesOf('Hull', {
          length: 'Length',
          beam: 'Beam',
          hull: 'Hull',
          armour: 'Armour',
          speed: 'Speed',
          turn: 'Turn, in 15°',
          nimble: 'Nimble',
          ram: 'Has a ram',
        }),
        ...linesOf('Crew', {
          reflex: 'Reflex',
          marksmanship: 'Marksmanship',
          ap: 'AP',
          ranged: 'Ranged',
          talent: 'Talent',
          'criticalNumbers.0': 'Critical numbers',
          'criticalNumbers.1': 'Second critical',
        }),
      ],
    },
    weapons: {
      schema: ownWeaponSchema,
      blank: { name: '', kind: 'cannon', ap: 5, reach: 10, damage: '3W12', hits: ['surface', 'low'] },
      lines: [
        ...linesOf('What', { name: 'Name', kind: 'Kind' }),
        ...linesOf('Handling', {
          damage: 'Damage',
          ap: 'AP',
          reach: 'Reach',
          shots: ['Shots', { empty: 'Any' }],
          hits: 'Fires at',
        }),
      ],
    },
  },

  appraise(written, stock) {
    const { figure, own } = read(written, stock);
    const vessel = vesselOf(figure, '', own);
    const { design, mounts } = vessel;
    const taken = shareThrough(design.armour) * (1 - dodgeChance(design.reflex));
    const toughness = toughnessOf(design.hull, taken) * (levelsOf(vessel).length > 1 ? ELUSIVE : 1);
    const blows = mounts.map((mount) => blowOf(design, mount));
    return {
      points: wholePoints(SCALE * worthOf(Math.max(1, firepowerOf(blows, 0.5)), toughness)),
      body: `vessel/${drawnAs(design)}`,
      numbers: [
        ['Hull', design.hull],
        ['Armour', design.armour],
        ['Speed', design.speed],
        ['Turn', design.turn],
      ],
      derived: [
        ['To hit', percent(chanceOf(design))],
        ...skillReadings(design),
        ...(['half-ahead', 'full-ahead'] as const).map((speed): Reading => [
          spelled(speed),
          `${distanceAt(vessel, speed) / LENGTH} lengths, turns ${(turnAt(vessel, speed) * 360) / HEADINGS}° twice`,
        ]),
      ],
      faults: [],
    };
  },

  describe(written) {
    const { damage, ap, reach } = ownWeaponSchema.parse(written);
    return [['Damage', withMean(damage)], ['AP', ap], ['Reach', reach], ...armourReadings(damage)];
  },
};
