// Objectives as pieces.
import { type Area, distance, inArea, type Point } from '../rules/board/square.ts';
import { type Objective, sideFields } from '../rules/match/scenario.ts';
import { between, oneOf } from '../sandbox/traits.ts';
import type { Draft, DraftFigure, DraftGoal } from './draft.ts';
import { clamp, placeAt, pointOf, rounded, sizeOf, squareAt, xy } from './field.ts';
import { withMachineMoved } from './layers.ts';
import { type Path, put, type Setting } from './paths.ts';
import type { Piece } from './piece.ts';
import { figuresOf } from './sides.ts';

const ANYONE = { id: '', name: 'Any figures' };

/** With its defaults; null if it is malformed. */
export function objectiveOf(goal: DraftGoal): Objective | null {
  return sideFields.objectives.safeParse([goal]).data?.[0] ?? null;
}

function goalName(draft: Draft, goal: DraftGoal): string {
  const figure = figuresOf(draft).find(({ id }) => id === goal.figure)?.name ?? goal.figure;
  const names = {
    hold: `Hold the zone at ${goal.at?.join()}`,
    hack: `Hack the terminal at ${goal.at?.join()}`,
    exit: `${figure ? `Get ${figure} to` : 'Reach'} the exit at ${goal.area?.slice(0, 2).join()}`,
    defeat: `Defeat ${figure}`,
    protect: `Protect ${figure}`,
    survive: `Survive ${String(goal.rounds)} rounds`,
  };
  return names[goal.type];
}

/** A zone that several sides share is changed for all of them. */
function pathsOf(draft: Draft, goal: DraftGoal): Path[] {
  const isShared = (other: DraftGoal): boolean =>
    goal.type === 'hold' && JSON.stringify(other) === JSON.stringify(goal);
  return draft.sides.flatMap(({ objectives = [] }, seat) =>
    objectives.flatMap((other, index) =>
      other === goal || isShared(other) ? [['sides', seat, 'objectives', index]] : [],
    ),
  );
}

function movedArea(draft: Draft, [, , across, down]: Area, { x, y }: Point): Area {
  const { width, height } = sizeOf(draft);
  const [columns, rows] = [Math.min(across, width), Math.min(down, height)];
  return [
    clamp(rounded(x - columns / 2), 0, width - columns),
    clamp(rounded(y - rows / 2), 0, height - rows),
    columns,
    rows,
  ];
}

export function goalPiece(draft: Draft, seat: number, index: number): Piece {
  const side = draft.sides[seat]!;
  const goal = side.objectives![index]!;
  const { at, area } = goal;
  const whole: Readonly<Record<string, unknown>> = objectiveOf(goal) ?? goal;
  const path = ['sides', seat, 'objectives', index];
  const write = (slot: Path, value: unknown): Draft =>
    pathsOf(draft, goal).reduceRight((sofar, twin) => put(sofar, [...twin, ...slot], value), draft);
  const number = (key: string, label: string, least: number, most: number): Setting => ({
    key,
    label,
    input: between(least, most),
    value: whole[key] ?? least,
    write: (value) => write([key], value),
  });
  const extent = (slot: number, label: string, most: number): Setting => ({
    ...number(label, label, 1, most),
    value: area![slot],
    write: (value) => write(['area', slot], value),
  });
  const figure = (options: readonly Pick<DraftFigure, 'id' | 'name'>[]): Setting => ({
    key: 'figure',
    label: 'Figure',
    input: oneOf(options),
    value: goal.figure ?? '',
    write: (id) => put(id ? write(['count'], undefined) : draft, [...path, 'figure'], id || undefined),
  });
  const settings: Record<DraftGoal['type'], () => Setting[]> = {
    hold: () => [number('radius', 'Radius', 0, 25), number('points', 'Points', 1, 200)],
    hack: () => [number('points', 'Hacks', 1, 200)],
    exit: () => [
      figure([ANYONE, ...side.figures]),
      ...(goal.figure ? [] : [number('count', 'How many', 1, 100)]),
      ...(area ? [extent(2, 'Width', sizeOf(draft).width), extent(3, 'Height', sizeOf(draft).height)] : []),
    ],
    defeat: () => [figure(figuresOf(draft).filter((other) => !side.figures.includes(other)))],
    protect: () => [figure(side.figures)],
    survive: () => [number('rounds', 'Rounds', 1, 200)],
  };
  return {
    key: path.join('.'),
    path,
    name: goalName(draft, goal),
    at: area ? { x: area[0] + area[2] / 2, y: area[1] + area[3] / 2 } : at ? pointOf(draft, at) : null,
    covers(point) {
      if (area) return inArea(point, area);
      return (
        at !== undefined && distance(xy(at), draft.chart ? point : squareAt(draft, point)) <= Number(whole.radius ?? 0)
      );
    },
    moved(to) {
      if (area) return write(['area'], movedArea(draft, area, to));
      if (!at) return draft;
      const next = write(['at'], placeAt(draft, to, 1));
      return goal.type === 'hack' && draft.map ? withMachineMoved(next, at, squareAt(draft, to)) : next;
    },
    removed: () => write([], undefined),
    settings: settings[goal.type],
  };
}
