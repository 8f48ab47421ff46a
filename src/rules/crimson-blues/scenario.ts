import { z } from 'zod';
import { type Board, boardOf } from '../board/board.ts';
import { mapSchema, writtenSquareSchema } from '../board/map-schema.ts';
import { groundFault, startFault } from '../board/placement.ts';
import { sameSquare } from '../board/square.ts';
import { type Fault, faultAt, refusing, scenarioFaults, unknownSide } from '../match/scenario-faults.ts';
import { idSchema, nameSchema, scenarioFields, sideFields } from '../match/scenario.ts';
import { heaviestLoad, loadOf } from './attributes.ts';
import { armourSchema, ATTRIBUTES, attributeScoreSchema, CREATURES, WEAPONS } from './content.ts';
import { armsFor, creatureOf } from './muster.ts';

const portable = [...WEAPONS.values()].filter(({ kind }) => kind !== 'mine').map(({ id }) => id);

export const figureSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  creature: z.enum([...CREATURES.keys()]),
  at: writtenSquareSchema,
  unit: idSchema.optional(),
  weapons: z.array(z.enum(portable)).max(12).optional(),
  worn: z.array(z.enum(portable)).default([]),
  attributes: z.partialRecord(z.enum(ATTRIBUTES), attributeScoreSchema).default({}),
  armour: armourSchema.optional(),
  patrol: z.array(writtenSquareSchema).max(50).default([]),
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
  map: mapSchema,
  sides: z.array(sideSchema).min(2).max(4),
  opening: z.strictObject({ type: z.enum(['roving', 'ambush']), side: idSchema }).optional(),
  options: z.strictObject({ criticalsAllToChp: z.boolean().default(false) }).default({ criticalsAllToChp: false }),
});

export type CrimsonScenario = z.output<typeof shapeSchema>;
type ScenarioFigure = z.output<typeof figureSchema>;
type ScenarioSide = z.output<typeof sideSchema>;

function figureFaults(
  board: Board,
  side: ScenarioSide,
  figure: ScenarioFigure,
  everyone: readonly ScenarioFigure[],
): Fault[] {
  const creature = creatureOf(figure);
  const carried = creature.weapons;
  const twice = carried.find((id, i) => carried.indexOf(id) < i && WEAPONS.get(id)?.kind !== 'thrown');
  const notCarried = figure.worn.find((id) => !carried.includes(id));
  const load = loadOf({ creature, arms: armsFor(creature) });
  return [
    ...faultAt(['at'], startFault(board, figure, everyone)),
    ...faultAt(
      ['unit'],
      figure.unit && !side.units.some(({ id }) => id === figure.unit) && `the side has no unit "${figure.unit}"`,
    ),
    ...faultAt(['weapons'], twice && `"${twice}" is listed twice`),
    ...faultAt(
      ['weapons'],
      load > heaviestLoad(creature) && `a load of ${load} is over the ${heaviestLoad(creature)} that it can carry`,
    ),
    ...faultAt(['worn'], notCarried && `it does not carry "${notCarried}"`),
    ...figure.patrol.flatMap((waypoint, i) => faultAt(['patrol', i], groundFault(board, waypoint))),
  ];
}

export function faultsOf(scenario: CrimsonScenario): Fault[] {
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
        figureFaults(board, side, figure, everyone).map(({ path, message }) => ({
          path: ['sides', s, 'figures', f, ...path],
          message,
        })),
      ),
    ]),
  ];
}

export const scenarioSchema = shapeSchema.transform(refusing(faultsOf));
