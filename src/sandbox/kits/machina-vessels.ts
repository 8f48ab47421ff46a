import type { VesselCommand } from '../../rules/machina-vessels/commands.ts';
import { DESIGNS, scoresSchema, WEAPONS } from '../../rules/machina-vessels/content.ts';
import { isStanding } from '../../rules/machina-obscura/core/card-play.ts';
import { courseOf, overflownBy } from '../../rules/machina-vessels/course.ts';
import { activationOf, SPEEDS, type Mount, type Vessel, type VesselState } from '../../rules/machina-vessels/field.ts';
import { attackOf, lengthsBetween, lineRefusal, rakes } from '../../rules/machina-vessels/gunnery.ts';
import { isKnownTo } from '../../rules/machina-vessels/hiding.ts';
import { MOST_ENGINE_HITS } from '../../rules/machina-vessels/play.ts';
import { ownDesignSchema, ownWeaponSchema } from '../../rules/machina-vessels/own.ts';
import { faultsOf, figureSchema, levelsOf } from '../../rules/machina-vessels/scenario.ts';
import { fieldOf } from '../../rules/machina-vessels/set-up.ts';
import { SPEED_NAMES } from '../../rules/machina-vessels/speed.ts';
import type { VesselShapes } from '../../rules/machina-vessels/system.ts';
import type { CoreEvent } from '../../rules/machina-obscura/core/events.ts';
import { HEADINGS } from '../../rules/open-field/geometry.ts';
import { chart } from '../grounds/chart.ts';
import type { Attack, Blank, Kit, LineUp, Purpose } from '../kit.ts';
import type { Values } from '../scene.ts';
import { rosterAndWeapons } from '../stock.ts';
import { between, field, FLAG, harm, named, oneOf, scoresIn, spelled, within } from '../traits.ts';
import { answers, cardDials, corePurposes, dealt, machinaOdds } from './machina-core.ts';

const NUMBERS = {
  hull: 'Full Hull',
  armour: 'Armour',
  reflex: 'Reflex',
  ranged: 'Ranged attack',
  talent: 'Talent',
  marksmanship: 'Marksmanship',
  ap: 'AP',
  speed: 'Top speed',
} as const;

const DEGREES = 360 / HEADINGS;
const STRAIGHT_ON = { first: 0, second: 0 };

/** Sight is what a plain gun has, whatever the vessel carries. */
const PLAIN_GUN: Mount = {
  id: 'gun',
  weapon: [...WEAPONS.values()].find(({ kind }) => kind === 'cannon')!,
  arc: 'all',
  loaded: null,
  damaged: false,
};

function blank(id: string, name: string, ground: 'water' | 'land'): Blank {
  const native = [...DESIGNS.values()].find(({ kind }) => kind === 'airship')!.id;
  return { id, name, field: { chart: { width: 36, height: 26, ground } }, native };
}

function lineUp(
  table: VesselState,
  attacker: Vessel,
  target: Vessel,
  command: VesselCommand,
  dials: Values,
): LineUp<VesselShapes> {
  const { cards, boosts } = dealt(table.cards, attacker.side, target.side, dials);
  // With no move to look back on, an airship has passed over whatever lies under it.
  const overflown = overflownBy(table, attacker, courseOf(table, attacker, 'full-stop', STRAIGHT_ON));
  const turn = { ...activationOf(attacker), moved: command.type !== 'sail', boosts, overflown };
  const barred = isKnownTo(table, target, attacker.side)
    ? null
    : `${target.name} is under water, and too far off to be found.`;
  return { state: { ...table, cards, turn }, command, barred };
}

function ram(table: VesselState, attacker: Vessel): Attack<VesselShapes> {
  return {
    id: 'ram',
    name: 'Ram, straight on',
    aim: 'figure',
    dials: [],
    lineUp(target) {
      const lined = lineUp(table, attacker, target, { type: 'sail', ...STRAIGHT_ON }, {});
      const strikes = courseOf(table, attacker, attacker.speed, STRAIGHT_ON).struck?.id === target.id;
      return strikes
        ? lined
        : { ...lined, barred: `At ${SPEED_NAMES[attacker.speed]}, its course does not meet ${target.name}.` };
    },
  };
}

export const vesselKit: Kit<VesselShapes> = {
  ground: chart,
  blanks: [blank('empty-sea', 'Open sea', 'water'), blank('empty-plain', 'Open plain', 'land')],
  roster: named(DESIGNS.values()),
  shelves: rosterAndWeapons([DESIGNS, ownDesignSchema], [WEAPONS, ownWeaponSchema], ({ design }) => design),
  recruit: (vessel) => ({ vessel, heading: 0 }),
  entrySchema: figureSchema,
  faults: faultsOf,
  setUp: fieldOf,
  canAttack: isStanding,
  odds: machinaOdds,
  sequels: answers,

  attacks: (table, attacker) => [
    ...attacker.mounts.map(({ id }): Attack<VesselShapes> => ({
      id: `fire:${id}`,
      name: spelled(id),
      weapon: id,
      aim: 'figure',
      dials: cardDials(
        table.cards,
        ['steady-aim', 'double-shot', 'second-chance'],
        ['second-chance', 'brace-for-impact', 'misfire', 'evasive-action'],
      ),
      lineUp: (target, dials) => lineUp(table, attacker, target, { type: 'fire', mount: id, target: target.id }, dials),
    })),
    ram(table, attacker),
  ],

  survey(table, from, to) {
    const obscured = attackOf(table, from, PLAIN_GUN, to).roll.parts.find(({ rule }) => rule === 'vessels/terrain');
    return {
      // Rounded up, so that what is just out of reach does not read as within it.
      distance: `${(Math.ceil(lengthsBetween(from, to) * 10) / 10).toFixed(1)} lengths${rakes(from, PLAIN_GUN, to) ? ', end on' : ''}`,
      seen: isKnownTo(table, to, from.side) && !lineRefusal(table, from, PLAIN_GUN, to),
      cover: obscured ? -obscured.value : 0,
      note: 'fog',
    };
  },

  scores(vessel) {
    const score = scoresIn('scores', vessel.design);
    const levels = levelsOf(vessel).map((id) => ({ id, name: spelled(id) }));
    const compass = { kind: 'slider', least: 0, most: 360 - DEGREES, step: DEGREES, unit: '°' } as const;
    return [
      field('Course', 'heading', 'Heading', compass, vessel.heading * DEGREES),
      {
        ...field('Course', 'speed', 'Speed', oneOf(SPEEDS.map((id) => ({ id, name: SPEED_NAMES[id] }))), vessel.speed),
        key: 'card',
      },
      ...(levels.length > 1 ? [field('Course', 'level', 'Level', oneOf(levels), vessel.level)] : []),
      ...Object.entries(NUMBERS).map(([key, label]) =>
        score('Scores', [key], label, within(scoresSchema.shape[key as keyof typeof NUMBERS])),
      ),
    ];
  },

  marks: (vessel) => [
    harm('vitality', 'Hull', between(0, vessel.design.hull), vessel.vitality, (left) => (vessel.vitality = left)),
    harm(
      'engine',
      'Engine hits',
      between(0, MOST_ENGINE_HITS),
      vessel.engineHits,
      (hits) => (vessel.engineHits = hits),
    ),
    harm(
      'rudder',
      'Rudder hits',
      between(0, vessel.design.turn),
      vessel.rudderHits,
      (hits) => (vessel.rudderHits = hits),
    ),
    harm('burning', 'On fire', FLAG, vessel.burning, (burning) => (vessel.burning = burning)),
    ...vessel.mounts.map(({ id, damaged }) =>
      harm(`damaged:${id}`, `${spelled(id)} knocked out`, FLAG, damaged, (hit) => {
        vessel.mounts = vessel.mounts.map((mount) => (mount.id === id ? { ...mount, damaged: hit } : mount));
      }),
    ),
  ],

  purposes: (events, nameOf) =>
    events.flatMap((event): Purpose[] =>
      event.type === 'fault'
        ? [
            [1, `for the system of ${nameOf(event.figure)} that is hit`],
            [event.pick ? 1 : 0, `for the weapon of ${nameOf(event.figure)} that is hit`],
          ]
        : corePurposes(event as CoreEvent, nameOf),
    ),
};
