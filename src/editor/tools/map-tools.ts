// The tools for any map of squares.
import { type Scenery, SCENERY_KINDS } from '../../rules/board/grid-map.ts';
import type { Square } from '../../rules/board/square.ts';
import { TERRAIN, type TerrainLetter } from '../../rules/board/terrain.ts';
import { InputError } from '../../rules/input-error.ts';
import { spelled } from '../../sandbox/traits.ts';
import { doorwaysUnder, wallsBeside } from '../doorways.ts';
import type { Draft } from '../draft.ts';
import { AREA_LISTS, rectanglesOf, spotLists, withoutAreas, withoutSpots, withTerrain } from '../layers.ts';
import { endsOfLine, type LineList, withLines, withoutLinesAt, withoutLinesIn } from '../lines.ts';
import { append } from '../paths.ts';
import { cornerAt, linesUnder, squaresUnder, traced } from '../strokes.ts';
import type { Group, Shape, Stroke, Tool } from '../tool.ts';

type Paint = (draft: Draft, squares: readonly Square[], stroke: Stroke) => Draft;
type Kind = Scenery['kind'];

const EVERY_SHAPE: readonly Shape[] = ['brush', 'line', 'rectangle', 'frame', 'fill'];
const LAMP_RADIUS = 5;

export function painter(group: Group, name: string, hint: string, paint: Paint, more: Partial<Tool> = {}): Tool {
  return {
    group,
    name,
    hint,
    shapes: EVERY_SHAPE,
    mark: (draft, stroke) => ({ squares: squaresUnder(draft, stroke) }),
    apply: (draft, stroke) => paint(draft, squaresUnder(draft, stroke), stroke),
    ...more,
  };
}

export function liner(list: LineList, name: string, hint: string, shapes: readonly Shape[]): Tool {
  const isWayThrough = list !== 'walls';
  const under = isWayThrough ? doorwaysUnder : linesUnder;
  return {
    group: 'Walls',
    name,
    hint,
    shapes,
    fine: true,
    mark(draft, stroke) {
      const lines = under(draft, stroke).map(endsOfLine);
      return { lines: lines.length > 0 ? lines : [[cornerAt(draft, stroke.points[0]!)]] };
    },
    apply(draft, stroke) {
      const lines = under(draft, stroke);
      return withLines(isWayThrough ? bare(draft, wallsBeside(draft, lines), '.') : draft, list, lines);
    },
  };
}

function effectOf(letter: TerrainLetter): string {
  const { cost, cover, blocksSight } = TERRAIN[letter];
  const effects = [
    cost ? `Costs ${cost} to enter` : 'Nobody can enter it',
    cover > 0 && `gives cover ${cover}`,
    blocksSight && 'blocks sight',
  ];
  return `${effects.filter(Boolean).join('; ')}.`;
}

/** The looks that terrain can take, by the terrain that each is for. */
const LOOKS: Partial<Record<Kind, TerrainLetter>> = {
  trees: '#',
  rocks: '#',
  pipes: '#',
  saucer: '#',
  truck: 'm',
  car: 'm',
  vent: 'm',
  coil: 'm',
  desk: 'c',
  stall: 'c',
  barrier: 'c',
  hay: 'c',
  pod: 'b',
};
/** Each is one drawing, stretched over its rectangle. */
const WHOLE: ReadonlySet<Kind> = new Set(['saucer', 'truck', 'car', 'stall', 'crater', 'lanterns', 'pad', 'rug']);
/** These run along the longer side of their rectangle. */
const LENGTHWISE: ReadonlySet<Kind> = new Set(['road', 'track', 'rails', 'bridge', 'crossing']);
const WORDS: ReadonlySet<Kind> = new Set(['lettering', 'neon']);

function isLook(kind?: string): boolean {
  return Object.hasOwn(LOOKS, kind ?? '');
}

function bare(draft: Draft, squares: readonly Square[], letter: TerrainLetter): Draft {
  return withTerrain(withoutAreas(draft, 'scenery', squares, isLook), squares, letter);
}

function sceneryTool(kind: Kind): Tool {
  const letter = LOOKS[kind] ?? (kind === 'ford' ? ',' : undefined);
  const paint: Paint = (draft, squares, { text }) => {
    if (WORDS.has(kind) && text.trim() === '') throw new InputError('Type its words first.');
    const ground = letter ? bare(draft, squares, letter) : draft;
    const pieces = rectanglesOf(squares).map((area) => (WORDS.has(kind) ? { kind, area, text } : { kind, area }));
    return append(
      withoutAreas(ground, 'scenery', squares, (other) => other === kind),
      ['map', 'scenery'],
      ...pieces,
    );
  };
  const hint = letter
    ? `Counts as ${TERRAIN[letter].name}. ${effectOf(letter)}`
    : 'Only for looks: the rules never read it.';
  const shapes: readonly Shape[] =
    WHOLE.has(kind) || WORDS.has(kind)
      ? ['rectangle']
      : LENGTHWISE.has(kind)
        ? ['rectangle', 'brush', 'line', 'fill']
        : EVERY_SHAPE;
  return painter(isLook(kind) ? 'Objects' : 'Floors', spelled(kind), hint, paint, {
    shapes,
    dials: WORDS.has(kind) ? ['text'] : [],
  });
}

function withoutAnything(draft: Draft, squares: readonly Square[]): Draft {
  const cleared = withoutSpots(withoutLinesIn(withTerrain(draft, squares, '.'), squares), spotLists(draft), squares);
  return AREA_LISTS.reduce((sofar, list) => withoutAreas(sofar, list, squares), cleared);
}

const wallEraser = painter(
  'Eraser',
  'Walls and doors',
  'Rubs out thin walls, doors, gates and windows.',
  withoutLinesIn,
  {
    shapes: ['brush', 'rectangle'],
    fine: true,
    mark: (draft, stroke) =>
      stroke.shape === 'brush'
        ? { lines: linesUnder(draft, { ...stroke, points: stroke.points.slice(-1) }).map(endsOfLine) }
        : { squares: squaresUnder(draft, stroke) },
    apply: (draft, stroke) =>
      stroke.shape === 'brush'
        ? withoutLinesAt(draft, traced(stroke.points, 0.3))
        : withoutLinesIn(draft, squaresUnder(draft, stroke)),
  },
);

export const MAP_TOOLS: readonly Tool[] = [
  ...(Object.keys(TERRAIN) as TerrainLetter[])
    .toSorted((a, b) => Number(b === '#') - Number(a === '#'))
    .map((letter) =>
      painter('Terrain', spelled(TERRAIN[letter].name), effectOf(letter), (draft, squares) =>
        bare(draft, squares, letter),
      ),
    ),
  liner('walls', 'Thin wall', 'Lies between squares, and blocks sight and steps.', ['line', 'frame', 'brush']),
  liner('doors', 'Door', 'Closed at first. It takes the place of the wall that was there.', ['brush', 'line']),
  liner('openings', 'Window', 'Blocks nothing. It takes the place of the wall that was there.', ['brush', 'line']),
  painter(
    'Light',
    'Lamp',
    'Lights the squares that it has sight of. On a dark map, only lamps give light.',
    (draft, squares) =>
      append(
        withoutSpots(draft, [['map', 'lamps']], squares),
        ['map', 'lamps'],
        ...squares.map(({ x, y }) => ({ at: [x, y], radius: LAMP_RADIUS })),
      ),
    { shapes: ['spot'] },
  ),
  painter('Eraser', 'Everything', 'Leaves bare floor. Figures and objectives stay.', withoutAnything),
  painter('Eraser', 'Terrain and objects', 'Leaves floor, with its walls and its look.', (draft, squares) =>
    bare(draft, squares, '.'),
  ),
  wallEraser,
  painter('Eraser', 'Floor looks', 'Rubs out roads, tiles, signs and the like.', (draft, squares) =>
    withoutAreas(draft, 'scenery', squares, (kind) => !isLook(kind)),
  ),
  painter('Eraser', 'Lamps', 'Rubs out lamps only.', (draft, squares) =>
    withoutSpots(draft, [['map', 'lamps']], squares),
  ),
  ...SCENERY_KINDS.toSorted((a, b) => Number(b === 'trees') - Number(a === 'trees')).map(sceneryTool),
];
