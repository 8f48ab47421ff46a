// A map of squares, on which an object is a letter of terrain.
import { boardOf } from '../../rules/board/board.ts';
import type { GridMap, MapChanges } from '../../rules/board/grid-map.ts';
import { sightOf } from '../../rules/board/sight.ts';
import { distance, type Square } from '../../rules/board/square.ts';
import { TERRAIN } from '../../rules/board/terrain.ts';
import type { Scenario } from '../../rules/match/scenario.ts';
import { perObject } from '../../rules/memo.ts';
import type { Blank, Survey } from '../kit.ts';
import { type Place, samePlace, type Thing } from '../scene.ts';
import { spelled } from '../traits.ts';
import type { Ground } from './ground.ts';

const OBJECTS = Object.entries(TERRAIN).filter(([, { cover, blocksSight }]) => cover > 0 || blocksSight);
const LETTERS = new Map(OBJECTS.map(([letter, { name }]): [string, string] => [name, letter]));
const KINDS = new Map(OBJECTS.map(([letter, { name }]): [string, string] => [letter, name]));

function mapOf(base: Scenario): GridMap {
  return (base as Scenario & { map: GridMap }).map;
}

function placeOf({ x, y }: Square): Place {
  return [Math.round(x), Math.round(y)];
}

export const grid: Ground = {
  kinds: [...LETTERS.keys()].map((id) => ({ id, name: spelled(id) })),
  stride: 1,
  placeOf,
  squareOf: ([x, y]) => ({ x, y }),
  thingsOf: perObject((base: Scenario) =>
    mapOf(base).terrain.flatMap((row, y) =>
      Array.from(row).flatMap((letter, x): Thing[] =>
        KINDS.has(letter) ? [{ kind: KINDS.get(letter)!, at: [x, y] }] : [],
      ),
    ),
  ),
  covers: (_, { at }, { x, y }) => at[0] === x && at[1] === y,
  isFixture: ({ kind }) => kind === TERRAIN['#'].name,
  moved: ({ kind }, at) => ({ kind, at }),

  refusal(base, { at }, others) {
    if (!mapOf(base).terrain[at[1]]?.[at[0]]) return `${at.join()} is not a square of the map.`;
    const other = others.find((thing) => samePlace(thing.at, at));
    return other ? `${at.join()} is taken (${other.kind}).` : null;
  },

  dressed(base, { gone, added }) {
    if (gone.length + added.length === 0) return base;
    const terrain = [...mapOf(base).terrain];
    const write = ([x, y]: Place, letter: string): void => {
      terrain[y] = terrain[y]!.slice(0, x) + letter + terrain[y]!.slice(x + 1);
    };
    for (const { at } of gone) write(at, '.');
    for (const { at, kind } of added) write(at, LETTERS.get(kind)!);
    return Object.assign({ ...base }, { map: { ...mapOf(base), terrain } });
  },

  portals: (base) =>
    (['doors', 'gates'] as const).flatMap((list) =>
      mapOf(base)[list].map(([x1, y1, x2, y2], index) => ({
        list,
        index,
        at: { x: (x1 + x2 - 1) / 2, y: (y1 + y2 - 1) / 2 },
      })),
    ),
};

export function blankGrid(system: string, native: string): Blank {
  const terrain = Array.from({ length: 16 }, () => '.'.repeat(22));
  return { id: `empty-${system}`, name: 'Empty field', field: { map: { terrain } }, native };
}

export function surveyOnGrid(
  { map, changes }: { map: GridMap; changes: MapChanges },
  from: { at: Square },
  to: { at: Square },
): Survey {
  const { visible, cover } = sightOf(boardOf(map, changes), from.at, to.at);
  const squares = distance(from.at, to.at);
  return {
    distance: `${squares} ${squares === 1 ? 'square' : 'squares'}`,
    seen: visible > 0,
    cover,
    note: `${visible}% visible`,
  };
}
