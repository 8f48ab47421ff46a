// The lab asks the rules about real figures on a real map, so that it need not know what range or cover do.
import { boardOf } from '../rules/board/board.ts';
import type { GridMap } from '../rules/board/grid-map.ts';
import { mapSchema } from '../rules/board/map-schema.ts';
import { type Sight, sightOf } from '../rules/board/sight.ts';
import type { Square } from '../rules/board/square.ts';
import { open } from '../rules/engine.ts';
import type { RuleSystem, Shapes } from '../rules/match/rule-system.ts';
import { SCENARIO_FORMAT, SCENARIO_VERSION } from '../rules/match/scenario.ts';
import { Memo } from '../rules/memo.ts';
import { choice } from './inputs.ts';

const SIZE = { width: 24, height: 13 };
export const OPEN_GROUND = { map: { terrain: Array.from({ length: SIZE.height }, () => '.'.repeat(SIZE.width)) } };
export const OPEN_SEA = { chart: { ...SIZE, ground: 'water' } };

/** The first state of a battle between a figure `attacker` and a figure `target`, begun when it is first needed. */
export function duel<S extends Shapes>(system: RuleSystem<S>, ground: object, figure: object): () => S['state'] {
  const side = (id: string, name: string, x: number): object => ({
    id,
    name,
    figures: [{ id, name, at: [x, 6], ...figure }],
  });
  const scenario = {
    format: SCENARIO_FORMAT,
    version: SCENARIO_VERSION,
    id: 'lab',
    name: 'Odds lab',
    system: system.id,
    roundLimit: { rounds: 1 },
    sides: [side('attacker', 'Attacker', 6), side('target', 'Target', 18)],
    ...ground,
  };
  let state: S['state'] | undefined;
  return () => (state ??= open(system.scenarioSchema.parse(scenario), { seed: 'lab' }).state as S['state']);
}

const COVER_NAMES = {
  none: 'None',
  shrubbery: 'Shrubbery',
  crate: 'Crate',
  barrel: 'Barrel',
  sandbags: 'Sandbags',
  machine: 'Machine',
  'wall-1': 'Wall, 1 ray of 5',
  'wall-2': 'Wall, 2 rays of 5',
  'wall-3': 'Wall, 3 rays of 5',
  'wall-4': 'Wall, 4 rays of 5',
} as const;

export type Cover = keyof typeof COVER_NAMES;
export const COVER_INPUT = choice('Cover', 'none', COVER_NAMES);

const OBJECTS: Readonly<Record<string, string>> = { crate: 'c', barrel: 'b', sandbags: '=', machine: 'm' };

export interface Lane {
  readonly map: GridMap;
  readonly from: Square;
  readonly to: Square;
}

const lanes = new Memo<string, Lane>(500);

/** Two squares so far apart, with the cover at the far one. `wall-5` hides it altogether. */
export function laneOf(range: number, cover: Cover | 'wall-5', dark = false): Lane {
  return lanes.get(`${range} ${cover} ${dark}`, () => {
    const row = Array.from({ length: range + 1 }, () => '.');
    const object = OBJECTS[cover];
    if (object) row[range - 1] = object;
    if (cover === 'shrubbery') row[range] = 's';
    const rays = Number(cover.split('-')[1] ?? 0);
    const walls = rays > 0 ? [[range + 0.25, 0, range + 0.25, rays / 5]] : [];
    const map = mapSchema.parse({ terrain: [row.join(''), '.'.repeat(row.length)], walls, dark });
    // Between neighbours, an object can only stand on the corner.
    return { map, from: { x: 0, y: object && range === 1 ? 1 : 0 }, to: { x: range, y: 0 } };
  });
}

/** The cover that is worth as much as the one in this sight, and hides as much. */
export function coverLike({ cover, visible }: Sight): Cover {
  const like = (id: Cover): boolean => {
    const { map, from, to } = laneOf(3, id);
    const sight = sightOf(boardOf(map), from, to);
    return sight.cover === cover && sight.visible === visible;
  };
  return (Object.keys(COVER_NAMES) as Cover[]).find(like) ?? 'none';
}
