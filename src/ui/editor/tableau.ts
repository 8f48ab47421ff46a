// A draft as the board shows it.
import type { Draft, DraftFigure } from '../../editor/draft.ts';
import { chartOf, gridMapOf, pointOf, sizeOf } from '../../editor/field.ts';
import { mustered } from '../../editor/mustered.ts';
import type { Tableau, Token } from '../../game/stage.ts';
import { NO_CHANGES } from '../../rules/board/grid-map.ts';
import type { Point, Square } from '../../rules/board/square.ts';
import { perObject } from '../../rules/memo.ts';
import { type Layout, openView } from '../../sandbox/layout.ts';
import { screenFor } from '../systems.ts';

/** The stage names a point by the square whose centre it is. */
export function stageSquare({ x, y }: Point): Square {
  return { x: x - 0.5, y: y - 0.5 };
}

const modelOf = perObject((state: Layout): Token => screenFor(state.system).tableau(openView(state)).tokens[0]!);

/** A malformed figure gets a plain body, so that it can still be found and mended. */
export function tokenOf(draft: Draft, figure: DraftFigure, seat: number, selected = false): Token {
  const state = mustered(draft, figure);
  const model = state && modelOf(state);
  const { width, height } = sizeOf(draft);
  return {
    // A piece on the board keeps its kind, so one that gains or loses a hull needs another id.
    id: `${seat} ${figure.id} ${Boolean(model)}`,
    hull: model?.hull,
    at: stageSquare(pointOf(draft, figure.at)),
    look: { body: '', weapon: null, ...model?.look, seat, name: figure.name },
    facing: { x: width >> 1, y: height >> 1 },
    posture: 'standing',
    bars: model?.bars ?? [],
    badges: draft.sides.some(({ objectives }) => objectives?.some((goal) => goal.figure === figure.id))
      ? ['objective']
      : [],
    selected,
  };
}

/** A chart takes too long to paint to follow a drag, so its ground is always that of the draft itself. */
export function tableauOf(draft: Draft, shown: Draft, selected: DraftFigure | undefined): Tableau {
  const { theme } = screenFor(draft.system);
  const tokens = shown.sides.flatMap(({ figures }, seat) =>
    figures.map((figure) => tokenOf(shown, figure, seat, figure === selected)),
  );
  return draft.chart
    ? { theme, tokens, chart: chartOf(draft.chart) }
    : { theme, tokens, map: gridMapOf(shown.map!), changes: NO_CHANGES };
}
