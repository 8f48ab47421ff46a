// A chart in the making, in ruler lengths. Like a plot, it is the same when turned half round its middle.
import type { Stand } from '../forces/deployment/deployment.ts';
import { directionOf, HEADINGS } from '../rules/open-field/geometry.ts';
import type { Chance } from './chance.ts';
import type { Battlefield, Size } from './theme.ts';

type Spot = readonly [number, number];

/** Outlines round the origin, and what each is. A pond is a patch. */
export interface Feature {
  readonly radius: number;
  readonly outlines: readonly { readonly kind: 'island' | 'rock' | 'building' | 'pond'; readonly points: Spot[] }[];
}

const EXTENTS: Readonly<Record<Size, Spot>> = { small: [44, 30], medium: [52, 34], large: [64, 42] };
const SMALL_AREA = EXTENTS.small[0] * EXTENTS.small[1];
/** Hulls turn slowly, so they need this much between two obstacles. */
const CHANNEL = 6;
const BERTH = 3;
const TRIES = 60;

function tenths(value: number): number {
  return Math.round(value * 10) / 10 + 0;
}

/** With sines from the rules' table, so that every browser draws the same chart. */
function turnedBy(heading: number, [x, y]: Spot): Spot {
  const way = directionOf(heading);
  const unit = Math.sqrt(way.x * way.x + way.y * way.y);
  return [(x * way.x - y * way.y) / unit, (x * way.y + y * way.x) / unit];
}

export function blob(chance: Chance, kind: 'island' | 'rock' | 'pond', radius: number): Feature {
  const [step, tilt] = [radius < 2 ? 4 : 2, chance.between(0, HEADINGS - 1)];
  const points = Array.from({ length: HEADINGS / step }, (_, i) => {
    const [x, y] = turnedBy(i * step, [(radius * chance.between(82, 100)) / 100, 0]);
    return turnedBy(tilt, [x, 0.75 * y]);
  });
  return { radius, outlines: [{ kind, points }] };
}

/** A house, and a barn at right angles to it. */
export function farmstead(chance: Chance): Feature {
  const tilt = chance.between(0, HEADINGS - 1);
  const block = (left: number, top: number, right: number, bottom: number): Feature['outlines'][number] => {
    const corners: Spot[] = [
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
    ];
    return { kind: 'building', points: corners.map((corner) => turnedBy(tilt, corner)) };
  };
  return { radius: 2.6, outlines: [block(-2.4, -1.2, 0.6, 0.6), block(1, -0.8, 2.4, 1.6)] };
}

export class Seaway {
  private readonly width: number;
  private readonly height: number;
  private readonly chance: Chance;
  /** The middle of the western line. */
  private readonly home: number;
  private readonly patches: Spot[][] = [];
  private readonly obstacles: { kind: string; outline: Spot[] }[] = [];
  private readonly fog: { at: Spot; radius: number }[] = [];
  private readonly discs: { at: Spot; radius: number }[] = [];
  /** How far the coasts reach in from the north and the south. */
  private shore = 0;

  constructor(chance: Chance, size: Size) {
    this.chance = chance;
    [this.width, this.height] = EXTENTS[size];
    this.home = this.height / 2 + chance.between(-2, 2);
  }

  /** Bays and headlands along the north and the south, with a few houses on them. */
  coasts(): void {
    const { chance, width } = this;
    this.shore = Math.floor(this.height / 5);
    const edge: Spot[] = [];
    let [depth, trend] = [chance.between(2, this.shore), 1];
    for (let x = width + 4; x >= -4; x -= 2) {
      if (depth > this.shore - 1 || depth < 2 || chance.oneIn(5)) trend = depth > (this.shore + 1) / 2 ? -1 : 1;
      depth += (trend * chance.between(2, 10)) / 10;
      edge.push([x, depth]);
    }
    this.patches.push(...this.twins([[-4, -4], [width + 4, -4], ...edge]));
    const headlands = edge.filter(([x, y], i) => x > 3 && x < width - 3 && y > 4.4 && i % 2 === 0);
    for (const [x] of chance.shuffle(headlands).slice(0, 3))
      this.add('building', [
        [x - 1.2, 0.8],
        [x + 1.2, 0.8],
        [x + 1.2, 2.4],
        [x - 1.2, 2.4],
      ]);
  }

  /** So many pairs on a small chart, and more on a larger. Fewer if there is no room. */
  scatter(make: (chance: Chance) => Feature, pairs: number): void {
    for (let left = Math.round((pairs * this.width * this.height) / SMALL_AREA); left > 0; left--) {
      const { radius, outlines } = make(this.chance);
      const at = this.lotFor(radius);
      if (!at) continue;
      for (const { kind, points } of outlines)
        this.add(
          kind,
          points.map(([x, y]) => [at[0] + x, at[1] + y]),
        );
      this.discs.push(...this.twins([at]).map(([spot]) => ({ at: spot!, radius })));
    }
  }

  /** On the flanks of the middle, where it covers an approach. */
  mist(): void {
    const { chance, width, height } = this;
    const at: Spot = [width / 2 + chance.between(-8, 8), height / 2 - chance.between(5, 8)];
    const radius = chance.between(25, 35) / 10;
    this.fog.push(...this.twins([at]).map(([spot]) => ({ at: spot!, radius })));
  }

  finish(ground: 'water' | 'land'): Battlefield {
    const { width, height, patches, obstacles, fog, home } = this;
    const west = [8, 3].flatMap((x) => [0, -1, 1, -2, 2].map((file): Spot => [x, home + file * BERTH]));
    const stands = this.twins(west).map((spots, seat) => spots.map((at): Stand => ({ at, heading: 180 * seat })));
    const chart = { width, height, ground, patches, obstacles, fog };
    return { parts: { chart }, middle: [width / 2, height / 2], stands };
  }

  private twins(spots: readonly Spot[]): Spot[][] {
    const near = spots.map(([x, y]): Spot => [tenths(x), tenths(y)]);
    return [near, near.map(([x, y]) => [tenths(this.width - x), tenths(this.height - y)])];
  }

  private add(kind: string, points: readonly Spot[]): void {
    for (const outline of this.twins(points)) {
      if (kind === 'pond') this.patches.push(outline);
      else this.obstacles.push({ kind, outline });
    }
  }

  /** Clear of each line's first run, of the middle and of everything else. */
  private lotFor(radius: number): Spot | undefined {
    const { chance, width, height, home, shore } = this;
    const gap = ([x, y]: Spot, [u, v]: Spot): number => Math.sqrt((x - u) * (x - u) + (y - v) * (y - v)) - radius;
    const top = shore > 0 ? Math.ceil(shore + radius) : 1;
    const tries = Array.from({ length: TRIES }, (): Spot => [
      chance.between(2, width / 2),
      chance.between(top, height - top),
    ]);
    return tries.find(
      (at) =>
        (at[0] - radius > 16 || Math.abs(at[1] - home) - radius > 8) &&
        gap(at, [width / 2, height / 2]) > CHANNEL - 2 &&
        this.discs.every((disc) => gap(at, disc.at) - disc.radius > CHANNEL),
    );
  }
}
