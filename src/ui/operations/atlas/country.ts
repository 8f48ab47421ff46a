// Open country at dusk, in the colours of the board.
import {
  alpha,
  at,
  box,
  clipped,
  type Context,
  dashed,
  halo,
  line,
  poly,
  shade,
  times,
  type XY,
} from '../../../game/art/brush.ts';
import { between } from '../../../game/art/chart/shapes.ts';
import { pick, seededAt } from '../../../game/art/noise.ts';
import { tree, TREE_VARIANTS } from '../../../game/art/scenery/nature.ts';
import { MAP_HEIGHT, MAP_WIDTH } from '../../../operations/drawn-map.ts';
import type { Field, Lie } from './lie.ts';
import { heightsOf, paintRelief, type Tints } from './relief.ts';
import { paintRivers } from './rivers.ts';
import { type Painting, sow } from './sow.ts';

const TINTS: Tints = {
  land: ['#47633f', '#5c7646', '#76804e', '#847c56', '#7a7060', '#7c7c7e', '#a4a8b0', '#e4eaf0'],
  water: ['#3f7f8c', '#275c78', '#1b4462', '#15344f'],
  shore: '#b3a578',
  forest: '#233d2c',
  marsh: '#4a5436',
};
const CROPS = ['#b39b52', '#7a5c3c', '#7f9a4c', '#a08a54', '#4f7444', '#c0a860'] as const;
const ROOFS = ['#b0664a', '#a0764c', '#6c7e94', '#a85c48'] as const;
const TREE_LINE = 0.56;

function paintFields(c: Context, { depth, toRiver, grain }: Lie): void {
  const side = 4.4 * grain;
  const post = (column: number, row: number): XY => {
    const random = seededAt(column, row, 3);
    return [
      (column + Math.sin(row * 0.5) * 0.7 + random() * 0.45 - 1) * side,
      (row * 0.75 + Math.sin(column * 0.4) * 0.8 + random() * 0.35 - 1) * side,
    ];
  };
  times(MAP_WIDTH / side + 2, (column) =>
    times(MAP_HEIGHT / side / 0.75 + 3, (row) => {
      const random = seededAt(column, row, 4);
      const posts = [post(column, row), post(column + 1, row), post(column + 1, row + 1), post(column, row + 1)];
      const centre = between(posts[0]!, posts[2]!, 0.5);
      const barred = posts.some((corner) => depth.water(...corner) > -1.5 || depth.forest(...corner) > 1);
      if (barred || depth.fields(...centre) < random() * 7 - 4 || toRiver(...centre) < 2.6 || random() < 0.14) return;
      const field = poly(
        c,
        posts.map((corner) => between(corner, centre, 0.08)),
        alpha(pick(CROPS, random), 0.55),
        '#22361e70',
        0.2,
      );
      clipped(c, field, () =>
        at(c, ...centre, random() < 0.5 ? 0.15 : 1.7, () =>
          times(16, (i) => box(c, -side, (i - 8) * side * 0.11, side * 2, 0.12, 0, '#241a0c26')),
        ),
      );
    }),
  );
}

function paintWays(c: Context, { courses, grain }: Lie): void {
  for (const road of courses('road')) line(c, road, '#241c10aa', 0.95 * grain);
  for (const road of courses('road')) line(c, road, '#d2bc88', 0.55 * grain);
  for (const rail of courses('rail')) {
    line(c, rail, '#14161a', 0.7 * grain);
    dashed(c, [1.1, 1.7], () => line(c, rail, '#d8d8d0', 0.3 * grain));
  }
}

function* paintWoods(c: Context, { depth, toRiver, toWay, grain }: Lie, heightAt: Field): Painting {
  yield* sow(1.5 * grain, 1, (x, y, random) => {
    const wooded = depth.forest(x, y) > random() * 4 - 2.5 || random() < (toRiver(x, y) < 4 ? 0.12 : 0.018);
    const clear =
      toWay(x, y) > 1.3 * grain && toRiver(x, y) > 2 * grain && depth.water(x, y) < -1 && depth.town(x, y) < 0;
    if (!wooded || !clear || heightAt(x, y) > TREE_LINE) return;
    const size = (0.9 + random() * 0.45) * grain;
    box(c, x - size * 0.4, y - size * 0.3, size * 1.8, size * 1.8, size, '#06100c55');
    const variant = random() < 0.1 ? random() * 2 : 2 + random() * (TREE_VARIANTS - 2);
    at(c, x, y, 0, () => tree(c, 0, 0, Math.floor(variant)), size / 46);
  });
}

function* paintReeds(c: Context, { depth, grain }: Lie): Painting {
  yield* sow(2.2 * grain, 2, (x, y, random) => {
    if (depth.marsh(x, y) < 0 || depth.water(x, y) > 0 || random() < 0.35) return;
    for (const lean of [-0.4, 0, 0.4])
      line(
        c,
        [
          [x + lean * 0.4, y],
          [x + lean * grain, y - 0.8 * grain],
        ],
        '#b4b070aa',
        0.11,
      );
  });
}

function* paintTowns(c: Context, { depth, toWay, toRiver, grain }: Lie): Painting {
  yield* sow(1.7 * grain, 5, (x, y, random) => {
    if (
      depth.town(x, y) < -random() ||
      toWay(x, y) < 0.8 * grain ||
      toRiver(x, y) < 1.8 * grain ||
      depth.water(x, y) > -0.5
    )
      return;
    const [roof, length] = [pick(ROOFS, random), 1.2 + random() * 0.7];
    const turn = 0.3 + (random() < 0.4 ? Math.PI / 2 : 0);
    if (random() < 0.4) halo(c, x, y, 3 * grain, '#ffb050', 0.22);
    at(c, x + 0.3 * grain, y + 0.4 * grain, turn, () => box(c, -length / 2, -0.5, length, 1, 0.1, '#060a1277'), grain);
    at(
      c,
      x,
      y,
      turn,
      () => {
        box(c, -length / 2, -0.5, length, 1, 0, shade(roof, -0.25), '#14100c', 0.1);
        box(c, -length / 2, -0.5, length, 0.5, 0, shade(roof, 0.2));
      },
      grain,
    );
  });
}

export function* paintCountry(c: Context, lie: Lie): Painting {
  const heightAt = yield* heightsOf(lie);
  yield* paintRelief(c, lie, heightAt, TINTS);
  paintFields(c, lie);
  yield* paintReeds(c, lie);
  paintRivers(c, lie, 1.8 * lie.grain, '#26443c', '#3a7888');
  paintWays(c, lie);
  yield* paintWoods(c, lie, heightAt);
  yield* paintTowns(c, lie);
}
