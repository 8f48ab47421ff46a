// Whether each side can get to its objectives and its enemies.
import { distance, NEIGHBOURS, type Point, shifted, type Square, squaresOf } from '../rules/board/square.ts';
import type { Objective } from '../rules/match/scenario.ts';
import type { Draft, DraftFigure } from './draft.ts';
import { pointOf, xy } from './field.ts';
import { goalPiece, objectiveOf } from './goals.ts';
import { figuresOf } from './sides.ts';
import { craftFor } from './systems/registry.ts';

export interface Finding {
  /** A fault stops the scenario from being played, and a warning does not. */
  readonly level: 'fault' | 'warning';
  readonly words: string;
  readonly at: Point | null;
  /** Where the file has it. */
  readonly path: readonly (string | number)[];
}

/** The squares from which it is achieved; null if it is not about ground. */
function groundOf(goal: Objective): Square[] | null {
  if (goal.type === 'exit') return squaresOf(goal.area);
  if (goal.type === 'hack') return NEIGHBOURS.map((step) => shifted(goal.at, step));
  if (goal.type !== 'hold') return null;
  const { at, radius } = goal;
  const around = squaresOf([at.x - radius, at.y - radius, 2 * radius + 1, 2 * radius + 1]);
  return around.filter((square) => distance(square, at) <= radius);
}

export function unreachables(draft: Draft): Finding[] {
  const rangeOf = craftFor(draft.system).ranges(draft);
  const ranges = new Map(figuresOf(draft).map((figure) => [figure, rangeOf(figure)]));
  const placed = (figures: readonly DraftFigure[]): DraftFigure[] => figures.filter((figure) => ranges.get(figure));
  const meet = (a: DraftFigure, b: DraftFigure): boolean =>
    ranges.get(a)!.meets(xy(b.at)) || ranges.get(b)!.meets(xy(a.at));

  return draft.sides.flatMap((side, seat): Finding[] => {
    const own = placed(side.figures);
    const enemies = placed(figuresOf(draft)).filter((figure) => !own.includes(figure));
    if (own.length === 0) return [];
    const cutOff = enemies.length === 0 ? [] : own.filter((figure) => !enemies.some((enemy) => meet(figure, enemy)));
    const wholly = cutOff.length === own.length;
    const lonely = (wholly ? cutOff.slice(0, 1) : cutOff).map((figure): Finding => ({
      level: 'warning',
      words: `${wholly ? side.name : figure.name} cannot reach any enemy.`,
      at: pointOf(draft, figure.at),
      path: ['sides', seat, 'figures', side.figures.indexOf(figure)],
    }));
    const isBeyond = (goal: Objective): boolean => {
      const ground = groundOf(goal);
      if (!ground) {
        const quarry = goal.type === 'defeat' ? enemies.find(({ id }) => id === goal.figure) : undefined;
        return quarry !== undefined && !wholly && !own.some((figure) => meet(figure, quarry));
      }
      const runners = own.filter(({ id }) => goal.type !== 'exit' || (goal.figure ?? id) === id);
      const able = runners.filter((figure) => ground.some((square) => ranges.get(figure)!.has(square)));
      return able.length < Math.min(runners.length, goal.type === 'exit' ? goal.count : 1);
    };
    const missed = (side.objectives ?? []).flatMap((written, index): Finding[] => {
      const goal = objectiveOf(written);
      if (!goal || !isBeyond(goal)) return [];
      const { name, at, path } = goalPiece(draft, seat, index);
      const quarry = enemies.find(({ id }) => id === written.figure);
      return [
        {
          level: 'warning',
          words: `${side.name} cannot reach its objective: ${name}.`,
          at: quarry ? pointOf(draft, quarry.at) : at,
          path,
        },
      ];
    });
    return [...lonely, ...missed];
  });
}
