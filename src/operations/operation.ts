// An operation as a file holds it. docs/operations.md describes the format.
import { z } from 'zod';
import { checkScenario } from '../rules/check-scenario.ts';
import { describeFaults, InputError, parseOrRefuse, refuseNewer, versionIn } from '../rules/input-error.ts';
import { type Fault, faultAt, refusing } from '../rules/match/scenario-faults.ts';
import { idSchema, nameSchema } from '../rules/match/scenario.ts';
import { placed, type Soldier } from './carrier.ts';
import { carrierOf, CARRIERS } from './carriers/registry.ts';
import { deployed } from './deploy.ts';
import { drawnMapSchema, MAP_HEIGHT, MAP_WIDTH, spotSchema } from './drawn-map.ts';

export const OPERATION_FORMAT = 'enfilade-operation';
const OPERATION_VERSION = 1;
const MOST_SITES = 30;

const story = z.string().max(2000);
const siteIds = z.array(idSchema).max(4);
export const soldierSchema = z.looseObject({ id: idSchema, name: nameSchema });

const siteSchema = z.strictObject({
  battle: idSchema,
  at: spotSchema,
  danger: z.int().min(1).max(3),
  /** Read before it, after a victory and after a defeat. */
  story,
  won: story,
  lost: story,
  reward: z
    .strictObject({
      supplies: z.boolean().default(false),
      hospital: z.boolean().default(false),
      recruits: z.array(soldierSchema).max(4).default([]),
    })
    .prefault({}),
  next: siteIds.default([]),
});

const battleSchema = z.looseObject({
  id: idSchema,
  system: z.string(),
  name: nameSchema,
  sides: z.array(z.looseObject({ figures: z.array(z.looseObject({ id: idSchema })) })).min(2),
});

const shapeSchema = z.strictObject({
  format: z.literal(OPERATION_FORMAT),
  version: z.literal(OPERATION_VERSION),
  id: idSchema,
  system: z.enum([...CARRIERS.keys()]),
  name: nameSchema,
  summary: z.string().max(200),
  endings: z.strictObject({ won: story, lost: story }),
  region: z.strictObject({
    name: nameSchema,
    story,
    map: drawnMapSchema,
    /** Where the area lies in it. */
    inset: z.strictObject({ at: spotSchema, width: z.number().min(16).max(Math.min(MAP_WIDTH, MAP_HEIGHT)) }),
  }),
  area: z.strictObject({ name: nameSchema, story, map: drawnMapSchema, start: spotSchema }),
  party: z.array(soldierSchema).min(1).max(8),
  first: siteIds.min(1),
  sites: z.array(siteSchema).min(1).max(MOST_SITES),
  battles: z.array(battleSchema).min(1).max(MOST_SITES),
});

export type Operation = z.output<typeof shapeSchema>;
export type Site = z.output<typeof siteSchema>;
type Battle = z.output<typeof battleSchema>;

export function siteOf({ sites }: Operation, id: string): Site {
  return sites.find(({ battle }) => battle === id)!;
}

export function battleOf({ battles }: Operation, id: string): Battle {
  return battles.find((battle) => battle.id === id)!;
}

/** Everyone who can ever be in the party, as issued. */
export function rollOf({ party, sites }: Operation): Soldier[] {
  return [...party, ...sites.flatMap(({ reward }) => reward.recruits)];
}

export function soldierFaults(operation: Operation, soldier: Soldier, path: readonly PropertyKey[]): Fault[] {
  const { error } = carrierOf(operation).figureSchema.safeParse(placed(soldier));
  return faultAt(path, error && describeFaults(error));
}

/** The sites from which a road leads, sooner or later, to that one. Roads lead only down the list. */
function sitesBefore({ sites }: Operation, { battle }: Site): Site[] {
  const ahead = new Set([battle]);
  return sites.toReversed().filter((site) => site.next.some((id) => ahead.has(id)) && ahead.add(site.battle));
}

function roadFaults({ first, sites, battles }: Operation): Fault[] {
  const ids = sites.map(({ battle }) => battle);
  const reached = new Set([...first, ...sites.flatMap(({ next }) => next)]);
  return [
    ...first.flatMap((id, i) => faultAt(['first', i], !ids.includes(id) && `no site has the battle "${id}"`)),
    ...sites.flatMap(({ battle, next }, s) => [
      ...faultAt(
        ['sites', s, 'battle'],
        (!battles.some(({ id }) => id === battle) && `there is no battle "${battle}"`) ||
          (ids.indexOf(battle) < s && `"${battle}" is used twice`) ||
          (!reached.has(battle) && `no road leads to "${battle}"`),
      ),
      ...next.flatMap((id, i) =>
        faultAt(['sites', s, 'next', i], ids.indexOf(id) <= s && `no later site has the battle "${id}"`),
      ),
    ]),
  ];
}

function partyFaults(operation: Operation): Fault[] {
  const roll = rollOf(operation);
  const faultsAt = (path: readonly PropertyKey[]) => (soldier: Soldier, i: number) => [
    ...soldierFaults(operation, soldier, [...path, i]),
    ...faultAt(
      [...path, i, 'id'],
      roll.find(({ id }) => id === soldier.id) !== soldier && `"${soldier.id}" is used twice`,
    ),
  ];
  return [
    ...operation.party.flatMap(faultsAt(['party'])),
    ...operation.sites.flatMap(({ reward }, s) =>
      reward.recruits.flatMap(faultsAt(['sites', s, 'reward', 'recruits'])),
    ),
  ];
}

function battleFault(operation: Operation, site: Site, battle: Battle): string | false {
  if (battle.system !== operation.system) return `its system is not ${operation.system}`;
  const comers = [...operation.party, ...sitesBefore(operation, site).flatMap(({ reward }) => reward.recruits)];
  const homeless = comers.find((soldier) => !battle.sides[0]!.figures.some(({ id }) => id === soldier.id));
  if (homeless) return `its first side has no figure "${homeless.id}", to say where ${homeless.name} starts`;
  try {
    checkScenario(battle);
    const roll = rollOf(operation);
    const { sides } = checkScenario(deployed(battle, roll, comers));
    const named = sides.flatMap(({ objectives }) => objectives.map((goal) => 'figure' in goal && goal.figure));
    const mortal = roll.find(({ id }) => named.includes(id));
    return mortal !== undefined && `an objective names ${mortal.name}, who may be dead by then`;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

function faultsOf(operation: Operation): Fault[] {
  const faults = [...roadFaults(operation), ...partyFaults(operation)];
  if (faults.length > 0) return faults;
  return operation.sites.flatMap((site) => {
    const battle = battleOf(operation, site.battle);
    return faultAt(['battles', operation.battles.indexOf(battle)], battleFault(operation, site, battle));
  });
}

const operationSchema = shapeSchema.transform(refusing(faultsOf));

/** Throws an InputError that names the field. */
export function checkOperation(written: unknown): Operation {
  refuseNewer('The operation', versionIn(written), OPERATION_VERSION);
  return parseOrRefuse(operationSchema, written, 'The operation is not valid');
}

export function operationJsonSchema(): object {
  return z.toJSONSchema(shapeSchema, { io: 'input', reused: 'ref' });
}
