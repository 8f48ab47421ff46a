import { InputError } from '../../rules/input-error.ts';
import { oneOf } from '../../sandbox/traits.ts';
import type { Draft } from '../draft.ts';
import { placeAt } from '../field.ts';
import { withoutSpots } from '../layers.ts';
import { append, put, type Setting } from '../paths.ts';
import { type Piece, spotPiece } from '../piece.ts';
import { sideAt } from '../sides.ts';
import { painter } from '../tools/map-tools.ts';
import { placer } from '../tools/side-tools.ts';
import type { Craft } from './craft.ts';
import { walking } from './walking.ts';

const patrol = placer(
  'Figures',
  'Patrol',
  'Pick a figure, and then the squares that it walks between. It patrols while the enemy Roves: see Opening, under Scenario.',
  (draft, { points, figure }) => {
    const seat = draft.sides.findIndex(({ figures }) => figures.some(({ id }) => id === figure));
    if (seat < 0) throw new InputError('First pick the figure that is to patrol.');
    const index = draft.sides[seat]!.figures.findIndex(({ id }) => id === figure);
    return append(draft, ['sides', seat, 'figures', index, 'patrol'], placeAt(draft, points.at(-1)!));
  },
  { dials: [], needsFigure: true },
);

const mine = painter(
  'Figures',
  'Mine',
  'Known at first to this side alone.',
  (draft, squares, { seat }) => {
    sideAt(draft, seat);
    const path = ['sides', seat, 'mines'];
    return append(withoutSpots(draft, [path], squares), path, ...squares.map(({ x, y }) => [x, y]));
  },
  { shapes: ['brush', 'line'], dials: ['seat'] },
);

function pieces(draft: Draft): Piece[] {
  return draft.sides.flatMap(({ figures, mines = [] }, seat) => [
    ...figures.flatMap(({ name, patrol: route = [] }, f) =>
      route.map((at, i) =>
        spotPiece(draft, ['sides', seat, 'figures', f, 'patrol', i], [], at, `Waypoint ${i + 1} of ${name}`),
      ),
    ),
    ...mines.map((at, i) => spotPiece(draft, ['sides', seat, 'mines', i], [], at, 'Mine')),
  ]);
}

function opening(draft: Draft): Setting {
  const options = draft.sides.flatMap(({ id, name }) => [
    { id: `roving ${id}`, name: `${name} starts Roving` },
    { id: `ambush ${id}`, name: `${name} lies in ambush` },
  ]);
  return {
    key: 'opening',
    label: 'Opening',
    input: oneOf([{ id: '', name: 'An open fight' }, ...options]),
    value: draft.opening ? `${draft.opening.type} ${draft.opening.side}` : '',
    write(value) {
      const [type, side] = String(value).split(' ');
      return put(draft, ['opening'], type ? { type, side } : undefined);
    },
  };
}

export const crimsonCraft: Craft = {
  field: 'map',
  tools: [patrol, mine],
  ranges: walking(),
  pieces,
  settings: (draft) => [opening(draft)],
  figureSettings(draft, path, { unit }, seat) {
    const { units = [] } = draft.sides[seat]!;
    const input = oneOf([{ id: '', name: 'None' }, ...units]);
    const write = (id: unknown): Draft => put(draft, [...path, 'unit'], id || undefined);
    return units.length > 0 || unit ? [{ key: 'unit', label: 'Unit', input, value: unit ?? '', write }] : [];
  },
};
