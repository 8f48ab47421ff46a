import { z } from 'zod';
import { boardOf } from '../board/board.ts';
import { perilousMapSchema, writtenSquareSchema } from '../board/map-schema.ts';
import { startFault } from '../board/placement.ts';
import { absentOwn, entryOf, listedOrOwn } from '../match/own.ts';
import { type Fault, faultAt, refusing, scenarioFaults } from '../match/scenario-faults.ts';
import { idSchema, nameSchema, scenarioFields, sidesSchema } from '../match/scenario.ts';
import { ARMOURS, armourSchema, PROFILES, scoresSchema, WEAPONS } from './content.ts';
import { TOP } from './land.ts';
import { ownSchema, weaponsSchema } from './own.ts';

export const figureSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  character: listedOrOwn(PROFILES.keys()),
  at: writtenSquareSchema,
  weapons: weaponsSchema.optional(),
  armour: z
    .union(
      [z.enum([...ARMOURS.keys()]), armourSchema],
      `must be one of ${[...ARMOURS.keys()].join(', ')}, or a name with protection, cover and ablation from 0 to 10`,
    )
    .optional(),
  /** Width and box of each wound from an earlier fight. */
  wounds: z
    .array(z.tuple([z.int().min(1).max(20), z.int().min(1).max(TOP)]))
    .refine((wounds) => new Set(wounds.map(([, box]) => box)).size === wounds.length, 'a box takes only one wound')
    .default([]),
  /** It has already taken its step of healing, in this way. */
  recovered: z.enum(['rested', 'active']).optional(),
  /** What is left of each weapon that runs out. */
  uses: z.record(z.string(), z.int().min(0).max(99)).optional(),
  scores: scoresSchema.partial().default({}),
});

const shapeSchema = z.strictObject({
  ...scenarioFields,
  system: z.literal('china-bright'),
  own: ownSchema.optional(),
  map: perilousMapSchema,
  sides: sidesSchema(figureSchema),
  options: z
    .strictObject({ traumaForEachTier: z.boolean().default(false), solidity: z.int().min(1).max(TOP).default(5) })
    .prefault({}),
});

export type ChinaScenario = z.output<typeof shapeSchema>;
export type WrittenCharacter = z.output<typeof figureSchema>;

function woundsFault({ wounds, scores, character }: WrittenCharacter, own: ChinaScenario['own']): string | false {
  const has = (...boxes: number[]): boolean => boxes.every((box) => wounds.some((wound) => wound[1] === box));
  if (wounds.length > 0 && (scores.extra ?? entryOf(PROFILES, own?.roster, character).extra))
    return 'a nameless extra starts unhurt';
  return (has(1, 2, 3, 4) || has(5, 6, 7) || has(8, 9) || has(10)) && 'nobody starts Down or Dying';
}

function usesFault({ uses = {}, weapons, character }: WrittenCharacter, own: ChinaScenario['own']): string | false {
  const carried: readonly string[] = weapons ?? entryOf(PROFILES, own?.roster, character).weapons;
  const stray = Object.keys(uses).find(
    (id) => !carried.includes(id) || entryOf(WEAPONS, own?.weapons, id).uses === null,
  );
  return stray !== undefined && `it carries no "${stray}" that runs out`;
}

export function faultsOf(scenario: ChinaScenario): Fault[] {
  const absent = absentOwn(scenario, 'character');
  if (absent.length > 0) return absent;
  const board = boardOf(scenario.map);
  const everyone = scenario.sides.flatMap((side) => side.figures);
  return [
    ...scenarioFaults(scenario, board),
    ...scenario.sides.flatMap(({ figures }, s) =>
      figures.flatMap((figure, f) => [
        ...faultAt(['sides', s, 'figures', f, 'at'], startFault(board, figure, everyone)),
        ...faultAt(['sides', s, 'figures', f, 'wounds'], woundsFault(figure, scenario.own)),
        ...faultAt(['sides', s, 'figures', f, 'uses'], usesFault(figure, scenario.own)),
      ]),
    ),
  ];
}

export const scenarioSchema = shapeSchema.transform(refusing(faultsOf));
