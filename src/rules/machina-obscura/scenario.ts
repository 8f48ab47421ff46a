import { z } from 'zod';
import { type Board, boardOf, terrainAt } from '../board/board.ts';
import { mapSchema, writtenSquareSchema } from '../board/map-schema.ts';
import { startFault } from '../board/placement.ts';
import { sameSquare, type Square, squareName } from '../board/square.ts';
import { TERRAIN } from '../board/terrain.ts';
import { absentOwn, listedOrOwn } from '../match/own.ts';
import { type Fault, faultAt, refusing, scenarioFaults } from '../match/scenario-faults.ts';
import { idSchema, nameSchema, scenarioFields, sidesSchema } from '../match/scenario.ts';
import { PROFILES, scoresSchema } from './content.ts';
import { ownSchema, specialsSchema, weaponsSchema } from './own.ts';

export const DIRECTIONS = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
} as const;

export const figureSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  character: listedOrOwn(PROFILES.keys()),
  at: writtenSquareSchema,
  weapons: weaponsSchema.optional(),
  specials: specialsSchema.optional(),
  scores: scoresSchema.partial().default({}),
});

const shapeSchema = z.strictObject({
  ...scenarioFields,
  system: z.literal('machina-obscura'),
  own: ownSchema.optional(),
  map: mapSchema,
  levers: z
    .array(z.strictObject({ at: writtenSquareSchema, gates: z.array(z.int().min(0)).min(1) }))
    .max(50)
    .default([]),
  valves: z
    .array(
      z.strictObject({
        at: writtenSquareSchema,
        facing: z.enum(['north', 'east', 'south', 'west']),
        length: z.int().min(1).max(12).default(5),
      }),
    )
    .max(50)
    .default([]),
  sides: sidesSchema(figureSchema),
  options: z
    .strictObject({ marksmanshipAsPrinted: z.boolean().default(false), luck: z.boolean().default(true) })
    .prefault({}),
});

export type MachinaScenario = z.output<typeof shapeSchema>;

/** A command names a lever or a valve by its square, so a second one there could never be worked. */
function mountFault(board: Board, mounted: readonly { at: Square }[], index: number): string | false {
  const { at } = mounted[index]!;
  if (terrainAt(board, at) !== TERRAIN.m) return `${squareName(at)} must be a machine (m)`;
  return mounted.findIndex((other) => sameSquare(other.at, at)) < index && `${squareName(at)} already has one`;
}

export function faultsOf(scenario: MachinaScenario): Fault[] {
  const absent = absentOwn(scenario, 'character');
  if (absent.length > 0) return absent;
  const board = boardOf(scenario.map);
  const everyone = scenario.sides.flatMap((side) => side.figures);
  const { gates } = scenario.map;
  return [
    ...scenarioFaults(scenario, board),
    ...scenario.levers.flatMap((lever, i) => [
      ...faultAt(['levers', i, 'at'], mountFault(board, scenario.levers, i)),
      ...faultAt(
        ['levers', i, 'gates'],
        lever.gates.some((gate) => gate >= gates.length) && `the map has only ${gates.length} gates, counted from 0`,
      ),
    ]),
    ...scenario.valves.flatMap((_, i) => faultAt(['valves', i, 'at'], mountFault(board, scenario.valves, i))),
    ...scenario.sides.flatMap((side, s) =>
      side.figures.flatMap((figure, f) =>
        faultAt(['sides', s, 'figures', f, 'at'], startFault(board, figure, everyone)),
      ),
    ),
  ];
}

export const scenarioSchema = shapeSchema.transform(refusing(faultsOf));
