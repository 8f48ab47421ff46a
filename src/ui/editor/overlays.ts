// What is drawn over a draft: its objectives and fittings, its faults, the selection, and the stroke to come.
import type { Draft } from '../../editor/draft.ts';
import { pointOf, squareAt, xy } from '../../editor/field.ts';
import { objectiveOf } from '../../editor/goals.ts';
import type { Piece } from '../../editor/piece.ts';
import type { Finding } from '../../editor/reach.ts';
import type { Stroke, Tool } from '../../editor/tool.ts';
import type { Overlay } from '../../game/stage.ts';
import { along } from '../../rules/board/geometry.ts';
import { distance, type Point, squaresOf } from '../../rules/board/square.ts';
import { InputError } from '../../rules/input-error.ts';
import { DIRECTIONS } from '../../rules/machina-obscura/scenario.ts';
import { perObject } from '../../rules/memo.ts';
import { objectiveGround } from '../hud/overlays.ts';
import { stageSquare, tokenOf } from './tableau.ts';

const MOST_FINDINGS_MARKED = 50;

function zones(draft: Draft): Overlay[] {
  const sides = draft.sides.map(({ objectives = [] }) => ({
    objectives: objectives.flatMap((goal) => objectiveOf(goal) ?? []),
  }));
  return objectiveGround({ sides }).map(({ goal, seat }): Overlay => {
    const label = goal.type === 'exit' ? 'Exit' : 'Hold';
    if (draft.chart)
      return {
        kind: 'region',
        seat,
        label,
        shape: goal.type === 'exit' ? goal.area : { centre: goal.at, radius: goal.radius + 0.5 },
      };
    if (goal.type === 'exit') return { kind: 'zone', seat, label, squares: squaresOf(goal.area) };
    const { at, radius } = goal;
    const around = squaresOf([at.x - radius, at.y - radius, 2 * radius + 1, 2 * radius + 1]);
    return { kind: 'zone', seat, label, squares: around.filter((square) => distance(square, at) <= radius) };
  });
}

function fixtures(draft: Draft): Overlay[] {
  const { levers = [], valves = [], sides, map } = draft;
  const terminals = sides.flatMap(({ objectives = [] }) =>
    objectives.flatMap(({ type, at }) => (type === 'hack' && at ? [at] : [])),
  );
  const links = levers.flatMap(({ at, gates }) =>
    gates.flatMap((gate) => (map?.gates?.[gate] ? [[pointOf(draft, at), along(map.gates[gate], 0.5)]] : [])),
  );
  return [
    ...terminals.map((at): Overlay => ({
      kind: 'fixture',
      fixture: 'terminal',
      at: xy(at),
      direction: null,
      on: false,
    })),
    ...levers.map(({ at }): Overlay => ({ kind: 'fixture', fixture: 'lever', at: xy(at), direction: null, on: false })),
    ...valves.map(({ at, facing }): Overlay => {
      const direction = Object.entries(DIRECTIONS).find(([name]) => name === facing)?.[1] ?? null;
      return { kind: 'fixture', fixture: 'valve', at: xy(at), direction, on: true };
    }),
    { kind: 'tracing', lines: links, tone: 'good', dashed: true },
  ];
}

export const landmarks = perObject((draft: Draft): Overlay[] => [
  ...zones(draft),
  ...fixtures(draft),
  { kind: 'tracing', lines: (draft.map?.lamps ?? []).map(({ at }) => [pointOf(draft, at)]), tone: 'aim' },
  ...draft.sides.flatMap(({ mines = [], figures }, seat): Overlay[] => [
    ...mines.map((at): Overlay => ({ kind: 'mine', at: xy(at), seat })),
    ...figures.flatMap(({ at, patrol = [] }): Overlay[] => {
      const points = patrol.map((place) => pointOf(draft, place));
      return points.length > 0
        ? [{ kind: 'tracing', lines: [[pointOf(draft, at), ...points]], handles: points, tone: 'move', dashed: true }]
        : [];
    }),
  ]),
]);

export function findingMarks(findings: readonly Finding[], pointedAt: Point | null): Overlay[] {
  const marks = findings
    .slice(0, MOST_FINDINGS_MARKED)
    .flatMap(({ at, level }): Overlay[] =>
      at ? [{ kind: 'reticle', at: stageSquare(at), tone: level === 'fault' ? 'bad' : 'aim' }] : [],
    );
  return pointedAt
    ? [...marks, { kind: 'tag', at: { x: pointedAt.x, y: pointedAt.y - 1.1 }, text: 'Here', tone: 'bad', loud: true }]
    : marks;
}

export function selectionMarks(piece: Piece | undefined, owner: Piece | undefined): Overlay[] {
  if (!piece?.at) return [];
  const cursor: Overlay = { kind: 'cursor', at: stageSquare(piece.at), tone: 'chalk', firm: true };
  if (!owner?.outline) return [cursor];
  const handles = owner.handles?.() ?? [];
  const dots = handles.flatMap(({ becomes, at }) => (becomes ? [[at!]] : []));
  const corners = handles.flatMap(({ becomes, at }) => (becomes ? [] : [at!]));
  const tracing: Overlay = {
    kind: 'tracing',
    lines: [[...owner.outline, owner.outline[0]!], ...dots],
    handles: corners,
    tone: 'chalk',
  };
  return piece === owner ? [tracing] : [tracing, cursor];
}

export function cursorMark(draft: Draft, point: Point): Overlay {
  return { kind: 'cursor', at: draft.chart ? stageSquare(point) : squareAt(draft, point), tone: 'chalk', firm: false };
}

function ghostOf(draft: Draft, tool: Tool, stroke: Stroke): Overlay[] {
  try {
    const after = tool.apply(draft, stroke);
    const { at, look, hull } = tokenOf(after, after.sides[stroke.seat]!.figures.at(-1)!, stroke.seat);
    return [
      hull
        ? {
            kind: 'hull',
            pose: { at, heading: hull.heading },
            look,
            length: hull.length,
            beam: hull.beam,
            tone: 'move',
          }
        : { kind: 'ghost', at, look },
    ];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

export function strokeMarks(draft: Draft, tool: Tool, stroke: Stroke): Overlay[] {
  if (tool.recruit) return ghostOf(draft, tool, stroke);
  const { squares, lines = [] } = tool.mark(draft, stroke);
  const tone = tool.group === 'Eraser' ? 'bad' : 'move';
  return [
    squares ? { kind: 'area', squares, tone, style: 'solid' } : cursorMark(draft, stroke.points.at(-1)!),
    { kind: 'tracing', lines, tone, handles: stroke.shape === 'corners' ? stroke.points : [] },
  ];
}
