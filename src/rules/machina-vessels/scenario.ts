import { z } from 'zod';
import { absentOwn, listedOrOwn } from '../match/own.ts';
import { type Fault, faultAt, refusing, scenarioFaults } from '../match/scenario-faults.ts';
import { idSchema, nameSchema, scenarioFields, sidesSchema } from '../match/scenario.ts';
import { chartSchema, placeSchema } from '../open-field/chart-schema.ts';
import { DESIGNS, type Level, LEVELS, scoresSchema } from './content.ts';
import { SPEEDS, type Vessel } from './field.ts';
import { groundUnder, isOffTheField, overlaps } from './hulls.ts';
import { mountsSchema, ownSchema } from './own.ts';
import { vesselOf } from './set-up.ts';
import { SPEED_NAMES, topCard } from './speed.ts';

export const figureSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  vessel: listedOrOwn(DESIGNS.keys()),
  at: placeSchema,
  heading: z
    .int()
    .min(0)
    .max(345)
    .multipleOf(15)
    .transform((degrees) => degrees / 15),
  speed: z.enum(SPEEDS).default('half-ahead'),
  level: z.enum(LEVELS).optional(),
  mounts: mountsSchema.optional(),
  scores: scoresSchema.partial().default({}),
});

const shapeSchema = z.strictObject({
  ...scenarioFields,
  system: z.literal('machina-vessels'),
  own: ownSchema.optional(),
  chart: chartSchema,
  sides: sidesSchema(figureSchema, 20),
  options: z.strictObject({ marksmanshipAsPrinted: z.boolean().default(false) }).prefault({}),
});

export type VesselScenario = z.output<typeof shapeSchema>;

export function levelsOf({ design }: Vessel): Level[] {
  if (design.kind === 'airship') return ['low', 'high'];
  return design.kind === 'submarine' ? ['surface', 'under'] : ['surface'];
}

function placeFault({ chart }: VesselScenario, vessel: Vessel, earlier: readonly Vessel[]): string | null {
  if (isOffTheField(chart, vessel.at)) return `is outside the ${chart.width} × ${chart.height} field`;
  const ground = groundUnder(chart, vessel.design, vessel);
  if (ground)
    return ground === 'shore'
      ? 'is on ground that it cannot enter'
      : `overlaps ${ground === 'island' ? 'an' : 'a'} ${ground}`;
  const other = earlier.find((one) => one.level === vessel.level && overlaps(vessel.design, vessel, one));
  return other ? `overlaps ${other.name}` : null;
}

export function faultsOf(scenario: VesselScenario): Fault[] {
  const absent = absentOwn(scenario, 'vessel');
  if (absent.length > 0) return absent;
  const fleet = scenario.sides.flatMap((side, s) =>
    side.figures.map((entry, f) => ({
      path: ['sides', s, 'figures', f],
      vessel: vesselOf(entry, side.id, scenario.own),
    })),
  );
  return [
    ...scenarioFaults(scenario, scenario.chart),
    ...fleet.flatMap(({ path, vessel }, i) => [
      ...faultAt(
        [...path, 'at'],
        placeFault(
          scenario,
          vessel,
          fleet.slice(0, i).map((one) => one.vessel),
        ),
      ),
      ...faultAt(
        [...path, 'level'],
        !levelsOf(vessel).includes(vessel.level) && `must be ${levelsOf(vessel).join(' or ')}`,
      ),
      ...faultAt(
        [...path, 'speed'],
        SPEEDS.indexOf(vessel.speed) > SPEEDS.indexOf(topCard(vessel)) && `is at most ${SPEED_NAMES[topCard(vessel)]}`,
      ),
    ]),
  ];
}

export const scenarioSchema = shapeSchema.transform(refusing(faultsOf));
