import { SCENERY_KINDS, type Scenery } from '../../../rules/board/grid-map.ts';
import { type Area, inArea } from '../../../rules/board/square.ts';
import {
  alpha,
  at,
  box,
  clipped,
  type Context,
  disc,
  INK,
  line,
  paint,
  shade,
  SQ,
  TAU,
  times,
  type XY,
} from '../brush.ts';
import { fractalNoise, seededAt } from '../noise.ts';
import { paintCreep } from './cyborg/infestation.ts';
import { DUST, dustTexture, paintPad } from './cyborg/landing.ts';
import { paintGrating, paintRug } from './gaslit/inlays.ts';
import { cobbleTexture, plateTexture } from './gaslit/surfaces.ts';
import { organicOutline } from './outline.ts';
import { grown, inUnits, REACH, type SceneryKind, type Site } from './site.ts';
import { asphaltTexture, concreteTexture, fieldTexture, gritTexture, plankTexture } from './textures.ts';
import { paintWash } from './wash.ts';

type FloorPainter = (c: Context, site: Site, pieces: readonly Scenery[]) => void;

const meander = fractalNoise(33);

/**
 * Visits each square's length of a strip near the site, with the context on the strip's centre line and +x along it.
 * `half` is half its width in drawing units.
 */
function alongStrip(
  c: Context,
  site: Site,
  [left, top, width, height]: Area,
  draw: (step: number, half: number, middle: XY) => void,
): void {
  const level = width >= height;
  const [first, length] = level ? [left, width] : [top, height];
  const [near, span] = level ? [site.area[0], site.area[2]] : [site.area[1], site.area[3]];
  for (let step = Math.max(first, near - 1); step < Math.min(first + length, near + span + 1); step++) {
    const [x, y] = level ? [step, top + height / 2] : [left + width / 2, step];
    at(c, x * SQ, y * SQ, level ? 0 : TAU / 4, () =>
      draw(step, (Math.min(width, height) * SQ) / 2, [Math.floor(x), Math.floor(y)]),
    );
  }
}

/** Bare earth that fades into the grass, reaching `spread` drawing units beyond the squares. */
function paintEarth(c: Context, site: Site, pieces: readonly Scenery[], colour: string, spread: number): Path2D | null {
  const covers = (x: number, y: number): boolean => pieces.some((piece) => inArea({ x, y }, piece.area));
  const earth = organicOutline(grown(site.area, REACH), covers, 36);
  if (!earth) return null;
  for (const share of [2, 1.4, 0.7]) paint(c, earth, null, alpha(colour, 0.26), spread * share);
  paint(c, earth, alpha(colour, 0.9));
  return paint(c, earth, gritTexture(c));
}

const paintRoads: FloorPainter = (c, site, pieces) => {
  paintEarth(c, site, pieces, shade(site.theme.dirt, -0.08), 24);
  for (const { area } of pieces) box(c, ...inUnits(area), 0, null, '#26262466', 4);
  for (const { area } of pieces) box(c, ...inUnits(area), 0, asphaltTexture(c));
  for (const piece of pieces) {
    alongStrip(c, site, piece.area, (step, half, [x, y]) => {
      const level = piece.area[2] >= piece.area[3];
      const meetsRoad = (side: number): boolean => {
        const across = Math.floor((level ? piece.area[1] : piece.area[0]) + (half + side * (half + 8)) / SQ);
        return pieces.some(
          (other) => other !== piece && inArea(level ? { x, y: across } : { x: across, y }, other.area),
        );
      };
      const wear = seededAt(step, x + y, 2);
      for (const side of [-1, 1]) {
        box(c, 0, (side * half) / 2 - 14, SQ, 28, 0, '#14161c14');
        if (!meetsRoad(level ? side : -side))
          box(c, 0, side * (half - 8) - 1.2, SQ, 2.4, 0, alpha('#e8e4d0', 0.3 + wear() * 0.2));
      }
      if (half >= SQ && !meetsRoad(-1) && !meetsRoad(1)) box(c, 15, -2, 34, 4, 0, alpha('#f0d078', 0.4 + wear() * 0.3));
    });
  }
};

const paintTracks: FloorPainter = (c, site, pieces) => {
  const earth = paintEarth(c, site, pieces, site.theme.dirt, 14);
  if (!earth) return;
  clipped(c, earth, () => {
    for (const { area } of pieces) {
      alongStrip(c, site, area, (step, half) => {
        for (const side of [-1, 1]) {
          const rut = [0, 0.5, 1].map((t): XY => [
            t * SQ,
            side * Math.min(24, half * 0.42) + (meander((step + t) / 3, side + 2) - 0.5) * 18,
          ]);
          c.lineCap = 'butt';
          c.lineWidth = 7;
          c.strokeStyle = '#3a2a1830';
          c.stroke(new Path2D(`M${rut.join('L')}`));
        }
      });
    }
  });
};

function paving(fill: (c: Context) => CanvasPattern | null): FloorPainter {
  return (c, site, pieces) => {
    for (const { area } of pieces)
      for (const width of [30, 16]) box(c, ...inUnits(area), 2, null, alpha(site.theme.dirt, 0.25), width);
    for (const { area } of pieces) box(c, ...inUnits(area), 0, null, '#14161488', 3);
    for (const { area } of pieces) box(c, ...inUnits(area), 0, fill(c));
  };
}

const paintFields: FloorPainter = (c, site, pieces) => {
  const earth = paintEarth(c, site, pieces, shade(site.theme.dirt, -0.2), 10);
  if (earth) paint(c, earth, fieldTexture(c));
};

const paintRails: FloorPainter = (c, site, pieces) => {
  paintEarth(c, site, pieces, '#6a665e', 8);
  for (const { area } of pieces) {
    alongStrip(c, site, area, (step) => {
      const random = seededAt(step, 0, 3);
      times(4, (i) => box(c, 4 + i * 16, -23, 8, 46, 1, shade('#5e442c', random() * 0.3 - 0.2), '#0b0f1477', 1));
      for (const y of [-14, 14]) {
        box(c, 0, y - 2.6, SQ, 5.2, 0, '#241c18');
        box(c, 0, y - 1.2, SQ, 2.2, 0, '#b8bcbc');
      }
    });
  }
};

const paintDust: FloorPainter = (c, site, pieces) => {
  const desert = paintEarth(c, site, pieces, DUST[1], 26);
  if (!desert) return;
  clipped(c, desert, () => paintWash(c, site.area, DUST, (x, y) => meander(x / 5 + y / 9, y / 3.4)));
  paint(c, desert, dustTexture(c));
};

const paintPlates: FloorPainter = (c, site, pieces) => {
  paving(plateTexture)(c, site, pieces);
  if (!site.theme.platedGround) return;
  const deck = new Path2D();
  for (const { area } of pieces) deck.rect(...inUnits(area));
  clipped(c, deck, () => site.theme.paintGround(c, site));
};

const paintCrossings: FloorPainter = (c, site, pieces) => {
  for (const { area } of pieces) {
    alongStrip(c, site, area, (step, half) => {
      const wear = seededAt(step, 0, 5);
      for (const x of [8, 40]) box(c, x, 7 - half, 16, 2 * half - 14, 1, alpha('#e8e4f0', 0.55 + wear() * 0.2));
    });
  }
};

const FLOORS: Partial<Record<SceneryKind, FloorPainter>> = {
  road: paintRoads,
  track: paintTracks,
  concrete: paving(concreteTexture),
  tiles: (c, site, pieces) => paving(site.theme.tiles)(c, site, pieces),
  planks: paving(plankTexture),
  field: paintFields,
  rails: paintRails,
  cobbles: paving(cobbleTexture),
  plates: paintPlates,
  dust: paintDust,
  pad: (c, _site, pieces) => pieces.forEach(({ area }) => paintPad(c, area)),
  creep: paintCreep,
  crossing: paintCrossings,
  grating: (c, _site, pieces) => pieces.forEach(({ area }) => paintGrating(c, area)),
  rug: (c, _site, pieces) => pieces.forEach(({ area }) => paintRug(c, area)),
};

/** Bare earth goes down first, so that a track ends at the kerb of a road. */
const LAYING_ORDER = [...new Set<SceneryKind>(['dust', 'field', 'track', ...SCENERY_KINDS])];

export function paintFloors(c: Context, site: Site): void {
  for (const kind of LAYING_ORDER) {
    const pieces = site.scenery.filter((piece) => piece.kind === kind);
    if (pieces.length > 0) FLOORS[kind]?.(c, site, pieces);
  }
}

/** A deck with kerbs and no parapet, since it gives no cover. It is painted after the water that runs under it. */
export function paintBridges(c: Context, site: Site): void {
  for (const { kind, area } of site.scenery) {
    if (kind !== 'bridge') continue;
    const [left, top, width, height] = inUnits(area);
    for (const drop of [5, 10, 15]) box(c, left, top + drop, width + drop * 0.4, height, 3, '#04081228');
    alongStrip(c, site, area, (step, half) => {
      const random = seededAt(step, 0, 4);
      box(c, 0, -half, SQ, 2 * half, 0, '#241a12');
      times(5, (i) => {
        const overhang = random() * 4;
        box(c, i * 12.8 + 0.6, -half - overhang, 11.6, 2 * half + 4, 1, shade('#9a7c54', random() * 0.34 - 0.24));
        times(4, () => box(c, i * 12.8 + 2 + random() * 8, random() * (2 * half - 36) - half, 0.8, 36, 0, '#25130838'));
      });
      for (const y of [5 - half, half - 5]) {
        box(c, 0, y - 4, SQ, 8, 0, '#5e4630', INK, 1);
        line(
          c,
          [
            [2, y - 2],
            [SQ - 2, y - 2],
          ],
          '#ffffff26',
          1,
        );
        for (const x of [8, 56]) disc(c, x, y, 1.6, '#b8bcbc');
      }
    });
  }
}
