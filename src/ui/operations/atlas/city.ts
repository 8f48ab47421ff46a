// A city from the air at night: blocks on a slanted grid, which rise into towers where the map says `town`.
import {
  alpha,
  at,
  box,
  clamp,
  type Context,
  dashed,
  disc,
  glowing,
  halo,
  line,
  mix,
  polar,
  poly,
  shade,
  times,
  type XY,
} from '../../../game/art/brush.ts';
import { fractalNoise, pick, type Random, seededAt } from '../../../game/art/noise.ts';
import { MAP_HEIGHT, MAP_WIDTH } from '../../../operations/drawn-map.ts';
import type { Lie } from './lie.ts';
import { heightsOf, paintRelief, type Tints } from './relief.ts';
import { paintRivers } from './rivers.ts';
import { type Painting, sow } from './sow.ts';

const TINTS: Tints = {
  land: ['#171228', '#1f1836', '#232846', '#2c3a54'],
  water: ['#1a3c66', '#102850', '#0a1838', '#070f28'],
  shore: '#4a3c78',
  forest: '#12383a',
  marsh: '#1c3038',
};
const NEON = ['#ff74c8', '#5ce1ff', '#ffc860', '#b48cff'] as const;
const SLANT = -0.3;
const bustle = fractalNoise(41);

function paintTower(c: Context, [x, y]: XY, side: number, rise: number, random: Random): void {
  const [across, along] = [side * (0.3 + random() * 0.12), side * (0.3 + random() * 0.12)];
  const foot = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([u, v]): XY => polar(v! * along, SLANT + Math.PI / 2, ...polar(u! * across, SLANT, x, y)));
  const top = foot.map(([u, v]): XY => [u, v - rise]);
  const neon = pick(NEON, random);
  const roof = mix(mix('#2c2450', '#5a4c94', random() * 0.6 + clamp(rise / 14)), neon, 0.08);
  poly(c, [foot[0]!, foot[3]!, top[3]!, top[0]!], shade(roof, -0.3));
  poly(c, [foot[3]!, foot[2]!, top[2]!, top[3]!], shade(roof, -0.6));
  for (let storey = 0.3; storey < rise; storey += 0.42) {
    times(4, (i) => {
      const [u, v] = polar((i + 0.4) * across * 0.48, SLANT, ...foot[3]!);
      if (random() < 0.45) box(c, u, v - storey, 0.2, 0.16, 0, random() < 0.7 ? '#ffd98acc' : neon);
    });
  }
  const lit = random() < 0.05 + rise / 16;
  poly(c, top, roof, lit ? neon : shade(roof, 0.14), lit ? 0.14 : 0.07);
  at(c, x, y - rise, SLANT, () =>
    box(c, -across * random() * 0.7, -along * random() * 0.7, across * 0.7, along * 0.5, 0, shade(roof, -0.3)),
  );
  if (lit) halo(c, x, y - rise / 2, side * 2, neon, 0.2);
}

function* paintBlocks(c: Context, { depth, toRiver, toWay, grain }: Lie): Painting {
  const side = 2.9 * grain * grain;
  const lots: { spot: XY; random: Random }[] = [];
  const reach = Math.ceil(MAP_WIDTH / side);
  // Every fourth gap is a street.
  const offset = (index: number): number => (index + Math.floor(index / 4) * 0.3) * side;
  for (let row = -reach; row < reach; row++) {
    for (let column = -reach; column < reach; column++) {
      const [x, y] = polar(
        offset(row),
        SLANT + Math.PI / 2,
        ...polar(offset(column), SLANT, MAP_WIDTH / 2, MAP_HEIGHT / 2),
      );
      if (x < -side || y < -side || x > MAP_WIDTH + side || y > MAP_HEIGHT + side) continue;
      const free = depth.water(x, y) < -side * 0.6 && depth.forest(x, y) < -1 && toRiver(x, y) > 1.6 + side * 0.6;
      if (free && toWay(x, y) > 0.7 + side * 0.5) lots.push({ spot: [x, y], random: seededAt(column, row, 7) });
    }
  }
  for (const { spot, random } of lots.toSorted((a, b) => a.spot[1] - b.spot[1])) {
    const busy = bustle(spot[0] / 16, spot[1] / 16);
    if (random() > busy + 0.5) continue;
    const downtown = clamp((depth.town(...spot) + 3) / 12);
    paintTower(c, spot, side, side * (0.12 + random() * busy * 0.6 + downtown * random() ** 2 * 2.6), random);
    yield;
  }
}

function paintArteries(c: Context, { courses, grain }: Lie): void {
  for (const road of courses('road')) {
    glowing(c, '#ff9a3d', 2.5, () => line(c, road, '#5a3428', 1.3 * grain));
    dashed(c, [0.5, 0.9, 0.1, 0.6, 1.2, 1.1], () => line(c, road, '#ffd08a', 0.24));
  }
  for (const rail of courses('rail')) {
    glowing(c, '#b48cff', 2, () => line(c, rail, '#8060d0', 0.7 * grain));
    line(c, rail, '#1a1230', 0.3 * grain);
  }
}

function* paintParksAndBoats(c: Context, { depth, grain }: Lie): Painting {
  yield* sow(1.6 * grain, 8, (x, y, random) => {
    const water = depth.water(x, y);
    if (depth.forest(x, y) > 0 && water < 0)
      disc(c, x, y, (0.6 + random() * 0.5) * grain, shade('#1f5c54', random() * 0.5 - 0.42), '#08181c', 0.1);
    if (water < 0.6) return;
    if (random() < 0.5 - water / 12)
      box(c, x - 0.8, y, 0.8 + random() * 1.6, 0.12, 0.1, alpha(pick(NEON, random), 0.4));
    if (random() > 0.012) return;
    at(
      c,
      x,
      y,
      random() - 0.5,
      () =>
        poly(
          c,
          [
            [-1, -0.3],
            [0.6, -0.3],
            [1.2, 0],
            [0.6, 0.3],
            [-1, 0.3],
          ],
          '#6a6498',
          '#0a0818',
          0.1,
        ),
      grain,
    );
    halo(c, x, y, 1.6, '#ffc860', 0.5);
  });
}

export function* paintCity(c: Context, lie: Lie): Painting {
  yield* paintRelief(c, lie, yield* heightsOf(lie), TINTS);
  yield* sow(11, 9, (x, y, random) => lie.depth.water(x, y) < 0 && halo(c, x, y, 13, pick(NEON, random), 0.13));
  yield* paintParksAndBoats(c, lie);
  paintRivers(c, lie, 2.8 * lie.grain, TINTS.shore, TINTS.water[0]!);
  paintArteries(c, lie);
  yield* paintBlocks(c, lie);
}
