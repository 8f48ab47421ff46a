// The tools for a chart.
import type { Point } from '../../rules/board/square.ts';
import { InputError } from '../../rules/input-error.ts';
import { MOST_CORNERS } from '../../rules/open-field/chart-schema.ts';
import { encloses, span } from '../../rules/open-field/geometry.ts';
import type { Place } from '../../sandbox/scene.ts';
import type { Draft } from '../draft.ts';
import { clamp, placeAt, rounded, sizeOf, xy } from '../field.ts';
import { areaInside, carriedOff, circle, outlineUnder, written } from '../outlines.ts';
import { append, keep } from '../paths.ts';
import { endsOf } from '../strokes.ts';
import type { Shape, Stroke, Tool } from '../tool.ts';

export const FOG_RADII = { least: 0.5, usual: 3, most: 20 };
/** In square lengths. */
const SMALLEST_SHAPE = 0.2;

interface Feature {
  readonly name: string;
  readonly hint: string;
  readonly shapes: readonly Shape[];
  /** Of the shape that a single click leaves. */
  readonly radius: number;
  /** Null for a patch of the other kind of ground. */
  readonly kind: string | null;
}

function outliner({ radius, kind, ...words }: Feature): Tool {
  const outlineOf = (draft: Draft, stroke: Stroke): Point[] => {
    const stamped = stroke.shape === 'freehand' && stroke.points.length === 1;
    const drawn = stamped ? circle(stroke.points[0]!, radius, 9, 0.18) : outlineUnder(stroke);
    return kind || stroke.points.length === 1 ? drawn : carriedOff(sizeOf(draft), drawn, stroke.shape !== 'rectangle');
  };
  return {
    group: 'Outlines',
    ...words,
    mark(draft, stroke) {
      const outline = outlineOf(draft, stroke);
      return { lines: [[...outline, outline[0]!]] };
    },
    apply(draft, stroke) {
      const corners = outlineOf(draft, stroke);
      if (areaInside(corners) < SMALLEST_SHAPE) throw new InputError('That encloses nothing. Draw round the shape.');
      if (corners.length > MOST_CORNERS) throw new InputError(`An outline has at most ${MOST_CORNERS} corners.`);
      // No edge of a freehand coast is left exactly square to the field, because it would be drawn as a quay.
      const skew = (i: number): number => (stroke.shape === 'freehand' && !kind ? (i % 2) / 50 : 0);
      const outline = corners.map(({ x, y }, i) =>
        written(sizeOf(draft), { x: rounded(x, 10) + skew(i), y: rounded(y, 10) + skew(i) }),
      );
      return kind
        ? append(draft, ['chart', 'obstacles'], { kind, outline })
        : append(draft, ['chart', 'patches'], outline);
    },
  };
}

function fogRadius(stroke: Stroke): number {
  const { least, usual, most } = FOG_RADII;
  return stroke.points.length === 1 ? usual : clamp(rounded(span(...endsOf(stroke)), 2), least, most);
}

/** Takes the uppermost thing at the point. */
function erased(draft: Draft, point: Point): Draft {
  const { fog = [], obstacles = [], patches = [] } = draft.chart!;
  const holds = (outline: readonly Place[]): boolean => encloses(outline.map(xy), point);
  const target =
    obstacles.findLast(({ outline }) => holds(outline)) ??
    fog.findLast(({ at, radius }) => span(xy(at), point) <= radius) ??
    patches.findLast(holds);
  return ['fog', 'obstacles', 'patches'].reduce(
    (sofar, list) => keep(sofar, ['chart', list], (one) => one !== target),
    draft,
  );
}

const ROUND: readonly Shape[] = ['freehand', 'corners', 'rectangle'];
const BLOCKS = 'Blocks sight and movement.';

export const CHART_TOOLS: readonly Tool[] = [
  outliner({
    name: 'Coast',
    hint: 'Land in a sea, or water on land. Draw round it, or from one edge of the field to another.',
    shapes: ROUND,
    radius: 5,
    kind: null,
  }),
  outliner({
    name: 'Island',
    hint: `${BLOCKS} On land it is a wooded knoll.`,
    shapes: ROUND,
    radius: 2.6,
    kind: 'island',
  }),
  outliner({ name: 'Rock', hint: BLOCKS, shapes: ROUND, radius: 0.9, kind: 'rock' }),
  outliner({ name: 'Building', hint: BLOCKS, shapes: ['rectangle', 'corners'], radius: 1.5, kind: 'building' }),
  {
    group: 'Outlines',
    name: 'Fog',
    hint: 'Gives cover.',
    shapes: ['circle'],
    mark(_, stroke) {
      const edge = circle(stroke.points[0]!, fogRadius(stroke));
      return { lines: [[...edge, edge[0]!]] };
    },
    apply: (draft, stroke) =>
      append(draft, ['chart', 'fog'], { at: placeAt(draft, stroke.points[0]!), radius: fogRadius(stroke) }),
  },
  {
    group: 'Eraser',
    name: 'One shape',
    hint: 'Takes away a coast, an island, a rock, a building or a bank of fog.',
    shapes: ['spot'],
    mark: () => ({}),
    apply: (draft, { points }) => erased(draft, points.at(-1)!),
  },
];
