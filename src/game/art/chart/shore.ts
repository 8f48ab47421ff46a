// Where water meets land: surf, beaches and quays.
import { at, box, clipped, type Context, dashed, disc, paint, polar, SQ, TAU, times, type XY } from '../brush.ts';
import { fractalNoise, seededAt } from '../noise.ts';
import { angleOf, type Edge, edgesOf, isSquare, lengthOf, pathOf } from './shapes.ts';

const QUAY_DEPTH = SQ * 1.1;
const SLAB = QUAY_DEPTH / 3;
const froth = fractalNoise(17);

/** Broken lines of foam that stand off a clockwise shore. */
function breakersOff(shore: readonly XY[], offset: number): Path2D {
  const path = new Path2D();
  let breaking = false;
  for (const edge of edgesOf(shore).filter((each) => lengthOf(each) > 0)) {
    const [x, y] = edge[0];
    const foam = froth(x / 60 + offset, y / 60);
    const point = polar(offset + (foam - 0.5) * 30, angleOf(edge) - TAU / 4, x, y);
    if (breaking && foam > 0.47) path.lineTo(...point);
    else path.moveTo(...point);
    breaking = foam > 0.47 && lengthOf(edge) < SQ;
  }
  return path;
}

/** Straddles the line, so it goes on before the land. */
export function paintSurf(c: Context, corners: readonly XY[]): void {
  const shore = pathOf(corners);
  paint(c, breakersOff(corners, 42), null, '#eafcff30', 3);
  paint(c, breakersOff(corners, 21), null, '#eafcff77', 3.5);
  paint(c, shore, null, '#eafcff1c', 34);
  dashed(c, [30, 46, 8, 38, 54, 60], () => paint(c, shore, null, '#eafcff55', 21));
  paint(c, shore, null, '#f2fdffb0', 11);
}

/** Straddles the line, so it needs a clip to the land or water laid over it. */
export function paintBeach(c: Context, shore: Path2D): void {
  times(7, (i) => paint(c, shore, null, '#d6c28e4c', 112 - i * 12));
  paint(c, shore, null, '#b5a074', 20);
  paint(c, shore, null, '#948562', 8);
}

export function paintBank(c: Context, shore: Path2D): void {
  times(4, (i) => paint(c, shore, null, '#2f4a2c30', 84 - i * 14));
  paint(c, shore, null, '#a8966c88', 30);
  paint(c, shore, null, '#6d6044', 12);
}

function paintPaving(c: Context, length: number): void {
  c.clip(box(c, -QUAY_DEPTH, 0, length + QUAY_DEPTH * 2, QUAY_DEPTH, 0));
  times(3, (row) => {
    for (let x = -QUAY_DEPTH - row * 13; x < length + QUAY_DEPTH; x += 40) {
      const tone = seededAt(Math.round(x), row, 50)();
      box(
        c,
        x,
        row * SLAB,
        40,
        SLAB,
        0,
        tone < 0.33 ? '#8b897e' : tone < 0.66 ? '#949185' : '#83827a',
        '#4a484299',
        1.5,
      );
    }
  });
}

function paintKerb(c: Context, length: number): void {
  box(c, 0, -16, length, 16, 0, '#06182444');
  box(c, 0, 0, length, 10, 0, '#c4bfac', '#23231f', 2.5);
  for (let x = SQ / 2; x < length; x += SQ * 1.5) disc(c, x, 19, 5.5, '#22252a', '#b0aca0', 1.5);
}

export function paintQuays(c: Context, edges: readonly Edge[], land: Path2D): void {
  const alongEach = (draw: (c: Context, length: number) => void): void => {
    for (const edge of edges.filter(isSquare)) at(c, ...edge[0], angleOf(edge), () => draw(c, lengthOf(edge)));
  };
  clipped(c, land, () => alongEach(paintPaving));
  alongEach(paintKerb);
}
