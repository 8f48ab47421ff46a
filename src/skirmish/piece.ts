// A building, a thicket or a row of stalls: a scrap of map that can be laid down any way round.
import type { SCENERY_KINDS } from '../rules/board/grid-map.ts';
import type { Area, Segment } from '../rules/board/square.ts';
import type { Chance } from './chance.ts';

export type SceneryKind = (typeof SCENERY_KINDS)[number];

export interface Piece {
  /** Letters of terrain. A space leaves the ground as it is. */
  readonly rows: readonly string[];
  /** Each is over the whole piece unless it has an area, and takes one of its words if it has any. */
  readonly looks?: readonly { readonly kind: SceneryKind; readonly area?: Area; readonly words?: readonly string[] }[];
  readonly walls?: readonly Segment[];
  readonly doors?: readonly Segment[];
  readonly openings?: readonly Segment[];
  readonly lamps?: readonly Area[];
  readonly roofs?: readonly Area[];
  readonly stairs?: readonly Area[];
  readonly fires?: readonly Area[];
  /** From the middle of a valve's square, as far as its steam goes. */
  readonly jets?: readonly Segment[];
}

export type Maker = (chance: Chance) => Piece;

export function filled(letter: string, width: number, height: number): string[] {
  return Array<string>(height).fill(letter.repeat(width));
}

/** A maker of one of these drawings, whose rows are parted by slashes. */
export function oneOf(drawings: readonly string[], ...kinds: SceneryKind[]): Maker {
  return (chance) => ({ rows: chance.pick(drawings).split('/'), looks: kinds.map((kind) => ({ kind })) });
}

export function lit(maker: Maker, lamp: Area = [0, 0, 1, 1]): Maker {
  return (chance) => ({ ...maker(chance), lamps: [lamp] });
}

export function withLetter(rows: readonly string[], x: number, y: number, letter: string): string[] {
  return rows.with(y, rows[y]!.slice(0, x) + letter + rows[y]!.slice(x + 1));
}

interface Plan {
  readonly floors: readonly SceneryKind[];
  /** The letters for its corners. */
  readonly furniture: string;
  readonly looks?: readonly SceneryKind[];
}

/** Thin walls with a door, an open way opposite it and one more at an end, so that it is never a dead end. */
export function building({ floors, furniture, looks = [] }: Plan): Maker {
  return (chance) => {
    const [width, height] = [chance.between(4, 5), chance.between(3, 4)];
    const [front, back] = [chance.between(1, width - 2), chance.between(1, width - 2)];
    const end = chance.between(1, height - 2);
    const corners = chance.shuffle([0, width - 1].flatMap((x) => [0, height - 1].map((y) => [x, y] as const)));
    return {
      rows: corners
        .slice(0, 3)
        .reduce((rows, [x, y]) => withLetter(rows, x, y, chance.pick(furniture.split(''))), filled('.', width, height)),
      looks: [
        { kind: chance.pick(floors) },
        ...looks.map((kind) => ({ kind })),
        { kind: 'papers', area: [1, 1, 2, 1] },
      ],
      walls: [
        [0, 0, back, 0],
        [back + 1, 0, width, 0],
        [0, height, front, height],
        [front + 1, height, width, height],
        [0, 0, 0, height],
        [width, 0, width, end],
        [width, end + 1, width, height],
      ],
      doors: [[front, height, front + 1, height]],
      openings: [
        [back, 0, back + 1, 0],
        [width, end, width, end + 1],
      ],
      lamps: [[Math.floor(width / 2), 1, 1, 1]],
    };
  };
}
