import { z } from 'zod';
import { type Board, boardOf, terrainAt } from '../board/board.ts';
import { mapSchema, writtenSquareSchema } from '../board/map-schema.ts';
import { groundFault, startFault } from '../board/placement.ts';
import { squareName } from '../board/square.ts';
import { TERRAIN } from '../board/terrain.ts';
import { absentOwn, listedOrOwn } from '../match/own.ts';
import { type Fault, faultAt, refusing, scenarioFaults } from '../match/scenario-faults.ts';
import { idSchema, nameSchema, scenarioFields, sidesSchema, type Objective } from '../match/scenario.ts';
import { PROFILES, scoresSchema } from './content.ts';
import { ownSchema, weaponsSchema } from './own.ts';

export const figureSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  character: listedOrOwn(PROFILES.keys()),
  at: writtenSquareSchema,
  arrives: z.int().min(1).max(200).default(1),
  weapons: weaponsSchema.optional(),
  scores: scoresSchema.partial().default({}),
});

const shapeSchema = z.strictObject({
  ...scenarioFields,
  system: z.literal('cyborg-commando'),
  own: ownSchema.optional(),
  map: mapSchema,
  sides: sidesSchema(figureSchema),
  options: z.strictObject({ specialEffects: z.boolean().default(true) }).prefault({}),
});

export type CyborgScenario = z.output<typeof shapeSchema>;
export type WrittenFighter = z.output<typeof figureSchema>;

function objectiveFault(board: Board, goal: Objective, latecomers: readonly string[]): string | false {
  if (goal.type === 'hack')
    return terrainAt(board, goal.at) !== TERRAIN.m && `${squareName(goal.at)} must be a machine (m)`;
  const judgedFromTheStart = goal.type === 'protect' || goal.type === 'defeat';
  return judgedFromTheStart && latecomers.includes(goal.figure) && `"${goal.figure}" must be there from the first turn`;
}

export function faultsOf(scenario: CyborgScenario): Fault[] {
  const absent = absentOwn(scenario, 'character');
  if (absent.length > 0) return absent;
  const board = boardOf(scenario.map);
  const everyone = scenario.sides.flatMap((side) => side.figures);
  const starters = everyone.filter(({ arrives }) => arrives === 1);
  const latecomers = everyone.filter(({ arrives }) => arrives > 1).map(({ id }) => id);
  return [
    ...scenarioFaults(scenario, board, { hacking: true }),
    ...scenario.sides.flatMap(({ figures, objectives }, s) => [
      ...faultAt(
        ['sides', s, 'figures'],
        figures.every(({ arrives }) => arrives > 1) && 'one must be there from the first turn',
      ),
      ...objectives.flatMap((goal, o) =>
        faultAt(['sides', s, 'objectives', o], objectiveFault(board, goal, latecomers)),
      ),
      ...figures.flatMap((figure, f) =>
        faultAt(
          ['sides', s, 'figures', f, 'at'],
          figure.arrives > 1 ? groundFault(board, figure.at) : startFault(board, figure, starters),
        ),
      ),
    ]),
  ];
}

export const scenarioSchema = shapeSchema.transform(refusing(faultsOf));
