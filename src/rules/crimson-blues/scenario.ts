import { z } from 'zod';
import { type Board, boardOf } from '../board/board.ts';
import { mapSchema, writtenSquareSchema } from '../board/map-schema.ts';
import { groundFault, startFault } from '../board/placement.ts';
import { sameSquare } from '../board/square.ts';
import { absentOwn, entryOf, listedOrOwn } from '../match/own.ts';
import { type Fault, faultAt, refusing, scenarioFaults, unknownSide } from '../match/scenario-faults.ts';
import { idSchema, nameSchema, scenarioFields, sideFields } from '../match/scenario.ts';
import { heaviestLoad, loadOf } from './attributes.ts';
import { armourSchema, ATTRIBUTES, attributeScoreSchema, type Creature, CREATURES, WEAPONS } from './content.ts';
import { armsFor, creatureOf } from './muster.ts';
import { wearFaults, wearFields } from './wear.ts';
import { ownSchema, PORTABLE, weaponsSchema } from './own.ts';

export const figureSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  creature: listedOrOwn(CREATURES.keys()),
  at: writtenSquareSchema,
  unit: idSchema.optional(),
  weapons: weaponsSchema.optional(),
  worn: z.array(listedOrOwn(PORTABLE)).default([]),
  attributes: z.partialRecord(z.enum(ATTRIBUTES), attributeScoreSchema).default({}),
  armour: armourSchema.optional(),
  patrol: z.array(writtenSquareSchema).max(50).default([]),
  ...wearFields,
});

const sideSchema = z.strictObject({
  ...sideFields,
  units: z.array(z.strictObject({ id: idSchema, name: nameSchema, kind: z.enum(['troop', 'horde']) })).default([]),
  figures: z.array(figureSchema).min(1).max(100),
  mines: z.array(writtenSquareSchema).max(100).default([]),
});

const shapeSchema = z.strictObject({
  ...scenarioFields,
  system: z.literal('crimson-blues'),
  own: ownSchema.optional(),
  map: mapSchema,
  sides: z.array(sideSchema).min(2).max(4),
  opening: z.strictObject({ type: z.enum(['roving', 'ambush']), side: idSchema }).optional(),
  options: z.strictObject({ criticalsAllToChp: z.boolean().default(false) }).default({ criticalsAllToChp: false }),
});

export type CrimsonScenario = z.output<typeof shapeSchema>;
type ScenarioFigure = z.output<typeof figureSchema>;
type ScenarioSide = z.output<typeof sideSchema>;

/** What is wrong with the weapons that a creature carries. */
export function loadFaults(creature: Creature): Fault[] {
  const carried = creature.weapons;
  const twice = carried.find(
    (id, i) => carried.indexOf(id) < i && entryOf(WEAPONS, creature.ownWeapons, id).kind !== 'thrown',
  );
  const load = loadOf({ creature, arms: armsFor(creature) });
  return [
    ...faultAt(['weapons'], twice && `"${twice}" is listed twice`),
    ...faultAt(
      ['weapons'],
      load > heaviestLoad(creature) && `a load of ${load} is over the ${heaviestLoad(creature)} that it can carry`,
    ),
  ];
}

function figureFaults(
  board: Board,
  side: ScenarioSide,
  figure: ScenarioFigure,
  creature: Creature,
  everyone: readonly ScenarioFigure[],
): Fault[] {
  const notCarried = figure.worn.find((id) => !creature.weapons.includes(id));
  return [
    ...faultAt(['at'], startFault(board, figure, everyone)),
    ...faultAt(
      ['unit'],
      figure.unit && !side.units.some(({ id }) => id === figure.unit) && `the side has no unit "${figure.unit}"`,
    ),
    ...loadFaults(creature),
    ...faultAt(['worn'], notCarried && `it does not carry "${notCarried}"`),
    ...wearFaults(creature, armsFor(creature), figure),
    ...figure.patrol.flatMap((waypoint, i) => faultAt(['patrol', i], groundFault(board, waypoint))),
  ];
}

export function faultsOf(scenario: CrimsonScenario): Fault[] {
  const absent = absentOwn(scenario, 'creature');
  if (absent.length > 0) return absent;
  const board = boardOf(scenario.map);
  const everyone = scenario.sides.flatMap((side) => side.figures);
  return [
    ...scenarioFaults(scenario, board),
    ...faultAt(['opening', 'side'], unknownSide(scenario, scenario.opening?.side)),
    ...faultAt(
      ['opening'],
      scenario.opening?.type === 'roving' && scenario.sides.length > 2 && 'a Roving party has only one enemy side',
    ),
    ...scenario.sides.flatMap((side, s) => [
      ...side.mines.flatMap((mine, m) => {
        const enemy = everyone.find((figure) => !side.figures.includes(figure) && sameSquare(figure.at, mine));
        return faultAt(['sides', s, 'mines', m], groundFault(board, mine) || (enemy && `${enemy.name} starts on it`));
      }),
      ...side.figures.flatMap((figure, f) =>
        figureFaults(board, side, figure, creatureOf(figure, scenario.own), everyone).map(({ path, message }) => ({
          path: ['sides', s, 'figures', f, ...path],
          message,
        })),
      ),
    ]),
  ];
}

export const scenarioSchema = shapeSchema.transform(refusing(faultsOf));
