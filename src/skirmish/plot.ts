// A map of squares in the making. Whatever is laid on it is laid twice, the second time turned half round the middle.
import type { Stand } from '../forces/deployment/deployment.ts';
import { boardOf, terrainAt } from '../rules/board/board.ts';
import { floodFrom } from '../rules/board/flood.ts';
import { perilousMapSchema } from '../rules/board/map-schema.ts';
import { type Area, type Segment, squaresOf } from '../rules/board/square.ts';
import type { Chance } from './chance.ts';
import { filled, type Maker, type Piece, type SceneryKind } from './piece.ts';
import type { Battlefield, Size } from './theme.ts';

/** Odd, so that there is a middle square. */
const EXTENTS: Readonly<Record<Size, readonly [number, number]>> = {
  small: [23, 15],
  medium: [29, 19],
  large: [37, 23],
};
const SMALL_AREA = EXTENTS.small[0] * EXTENTS.small[1];
const ROOF_METRES = 6;
const LAMP_RADIUS = 4;

/** Where a point of a piece lands on the plot. */
type Placing = (x: number, y: number) => readonly [number, number];

interface Turn {
  readonly across?: boolean;
  readonly flipX?: boolean;
  readonly flipY?: boolean;
}

function placingOf({ rows }: Piece, left: number, top: number, { across, flipX, flipY }: Turn): Placing {
  return (x, y) => {
    const [u, v] = [flipX ? rows[0]!.length - x : x, flipY ? rows.length - y : y];
    return across ? [left + v, top + u] : [left + u, top + v];
  };
}

function lineOn(placing: Placing, [x1, y1, x2, y2]: Segment): Segment {
  return [...placing(x1, y1), ...placing(x2, y2)];
}

function areaOn(placing: Placing, [x, y, width, height]: Area): Area {
  const [x1, y1, x2, y2] = lineOn(placing, [x, y, x + width, y + height]);
  return [Math.min(x1, x2), Math.min(y1, y2), Math.abs(x2 - x1), Math.abs(y2 - y1)];
}

function valveOf([x1, y1, x2, y2]: Segment): object {
  const facing = x1 === x2 ? (y2 > y1 ? 'south' : 'north') : x2 > x1 ? 'east' : 'west';
  return { at: [Math.floor(x1), Math.floor(y1)], facing, length: Math.abs(x2 - x1 + y2 - y1) };
}

export class Plot {
  readonly width: number;
  readonly height: number;
  readonly x: number;
  readonly y: number;
  /** The middle row of the western side's ground. */
  readonly home: number;
  private readonly chance: Chance;
  private readonly terrain: string[][];
  /** Squares on which nothing more may be scattered. */
  private readonly kept: Uint8Array;
  private readonly lists = new Map<string, Map<string, unknown>>();
  private readonly wordsUsed = new Set<string>();

  constructor(chance: Chance, size: Size) {
    this.chance = chance;
    [this.width, this.height] = EXTENTS[size];
    [this.x, this.y] = [(this.width - 1) / 2, (this.height - 1) / 2];
    this.kept = new Uint8Array(this.width * this.height);
    this.terrain = filled('.', this.width, this.height).map((row) => row.split(''));
    this.home = this.y + chance.pick([-1, 1]) * chance.between(1, this.y - 4);
    this.keep([0, this.home - 2, 4, 5]);
  }

  /** Keeps a lane or a square clear of whatever is scattered later. */
  keep(area: Area): void {
    for (const { x, y } of squaresOf(area)) {
      if (x < 0 || y < 0 || x >= this.width || y >= this.height) continue;
      const index = y * this.width + x;
      this.kept[index] = this.kept[this.kept.length - 1 - index] = 1;
    }
  }

  fill([left, top, width, height]: Area, letter: string, ...kinds: SceneryKind[]): void {
    this.lay({ rows: filled(letter, width, height), looks: kinds.map((kind) => ({ kind })) }, left, top);
  }

  floor(area: Area, kind: SceneryKind): void {
    this.fill(area, ' ', kind);
  }

  /** Walls all round. */
  enclose(): void {
    for (const area of [
      [0, 0, this.width, 1],
      [0, 0, 1, this.height],
    ] as const) {
      this.fill(area, '#');
      this.keep(area);
    }
  }

  lay(piece: Piece, left: number, top: number, turn: Turn = {}): void {
    const placing = placingOf(piece, left, top, turn);
    this.stamp(piece, placing);
    this.stamp(piece, (x, y) => {
      const [u, v] = placing(x, y);
      return [this.width - u, this.height - v];
    });
  }

  /** In the middle, with a clear way round it. Its rows must read the same when turned half round. */
  crown(piece: Piece): void {
    const [width, height] = [piece.rows[0]!.length, piece.rows.length];
    const [left, top] = [this.x - (width - 1) / 2, this.y - (height - 1) / 2];
    this.lay(piece, left, top);
    this.keep([left - 1, top - 1, width + 2, height + 2]);
  }

  /** In front of each side's ground, so that no battle opens with a volley across the whole map. */
  shield(maker: Maker): void {
    const piece = maker(this.chance);
    const top = this.home - Math.floor(piece.rows.length / 2);
    this.lay(piece, 4, top);
    this.keep([3, top - 1, piece.rows[0]!.length + 2, piece.rows.length + 2]);
  }

  /** So many pairs on a small map, and more on a larger, each with a clear way round it. Fewer if there is no room. */
  scatter(maker: Maker, pairs: number): void {
    for (let left = Math.round((pairs * this.width * this.height) / SMALL_AREA); left > 0; left--) {
      const piece = maker(this.chance);
      const flips = { flipX: this.chance.oneIn(2), flipY: this.chance.oneIn(2) };
      for (const across of this.chance.shuffle([false, true])) {
        const turn = { ...flips, across };
        const [, , width, height] = areaOn(placingOf(piece, 0, 0, turn), [
          0,
          0,
          piece.rows[0]!.length,
          piece.rows.length,
        ]);
        const lots = squaresOf([0, 0, this.width - width + 1, this.height - height + 1]).filter(({ x, y }) =>
          this.isFree([x, y, width, height]),
        );
        if (lots.length === 0) continue;
        const { x, y } = this.chance.pick(lots);
        this.lay(piece, x, y, turn);
        this.keep([x - 1, y - 1, width + 2, height + 2]);
        break;
      }
    }
  }

  /** Single squares of ground that can be walked on, such as weeds, wherever the ground is bare. */
  sprinkle(letter: string, pairs: number): void {
    const floors = [...(this.lists.get('scenery')?.values() ?? [])] as { area: Area }[];
    const dressed = new Set(floors.flatMap(({ area }) => squaresOf(area).map(({ x, y }) => y * this.width + x)));
    const bare = squaresOf([4, 0, this.x - 4, this.height]).filter(
      ({ x, y }) => this.terrain[y]![x] === '.' && !dressed.has(y * this.width + x),
    );
    const count = Math.round((pairs * this.width * this.height) / SMALL_AREA);
    for (const { x, y } of this.chance.shuffle(bare).slice(0, count)) this.fill([x, y, 1, 1], letter);
  }

  /** Any pocket that nobody could walk into is filled with `solid`. */
  finish(solid: string): Battlefield {
    const { valves, ...features } = Object.fromEntries([...this.lists].map(([key, all]) => [key, [...all.values()]]));
    const mapNow = (): object => ({ terrain: this.terrain.map((row) => row.join('')), ...features });
    const board = boardOf(perilousMapSchema.parse(mapNow()));
    const walked = floodFrom(board, { x: 2, y: this.home });
    for (const square of squaresOf([0, 0, this.width, this.height])) {
      if (terrainAt(board, square).cost > 0 && walked.costAt(square) === Infinity)
        this.terrain[square.y]![square.x] = solid;
    }
    // Every other square first, so that one grenade does not catch a whole force.
    const order = ({ x, y }: { x: number; y: number }): number =>
      10 * Math.abs((x + y - this.home + 1) % 2) + Math.abs(y - this.home) - x;
    const west = squaresOf([1, this.home - 2, 3, 5])
      .toSorted((a, b) => order(a) - order(b))
      .map(({ x, y }): Stand => ({ at: [x, y] }));
    const east = west.map(({ at: [x, y] }): Stand => ({ at: [this.width - 1 - x, this.height - 1 - y] }));
    return { parts: { map: mapNow(), ...(valves && { valves }) }, middle: [this.x, this.y], stands: [west, east] };
  }

  private isFree(area: Area): boolean {
    const [left, top, width, height] = area;
    const meetsItsTwin =
      Math.abs(2 * left + width - this.width) <= width && Math.abs(2 * top + height - this.height) <= height;
    if (meetsItsTwin) return false;
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) if (this.kept[y * this.width + x]) return false;
    }
    return true;
  }

  /** What lies over the middle is its own twin, and is listed once. */
  private add(list: string, entry: unknown, key = JSON.stringify(entry)): void {
    if (!this.lists.has(list)) this.lists.set(list, new Map());
    this.lists.get(list)!.set(key, entry);
  }

  private wordFrom(words: readonly string[]): string {
    const fresh = words.filter((word) => !this.wordsUsed.has(word));
    const word = this.chance.pick(fresh.length > 0 ? fresh : words);
    this.wordsUsed.add(word);
    return word;
  }

  private stamp(piece: Piece, placing: Placing): void {
    const whole: Area = [0, 0, piece.rows[0]!.length, piece.rows.length];
    for (const { x, y } of squaresOf(whole)) {
      const [letter, [u, v]] = [piece.rows[y]![x]!, areaOn(placing, [x, y, 1, 1])];
      if (letter !== ' ') this.terrain[v]![u] = letter;
    }
    for (const { kind, area: part = whole, words } of piece.looks ?? []) {
      const area = areaOn(placing, part);
      this.add('scenery', { kind, area, ...(words && { text: this.wordFrom(words) }) }, `${kind} ${area.join()}`);
    }
    for (const list of ['walls', 'doors', 'openings'] as const) {
      for (const line of piece[list] ?? []) this.add(list, lineOn(placing, line));
    }
    for (const lamp of piece.lamps ?? [])
      this.add('lamps', { at: areaOn(placing, lamp).slice(0, 2), radius: LAMP_RADIUS });
    for (const roof of piece.roofs ?? []) this.add('heights', { area: areaOn(placing, roof), metres: ROOF_METRES });
    for (const stair of piece.stairs ?? []) this.add('stairs', areaOn(placing, stair));
    for (const fire of piece.fires ?? []) this.add('hazards', { kind: 'fire', area: areaOn(placing, fire) });
    for (const jet of piece.jets ?? []) this.add('valves', valveOf(lineOn(placing, jet)));
  }
}
