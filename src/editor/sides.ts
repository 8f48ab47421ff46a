// Adding and removing sides, figures and objectives, so that nothing is left naming what has gone.
import { InputError } from '../rules/input-error.ts';
import type { Draft, DraftFigure, DraftGoal, DraftSide } from './draft.ts';
import { append, keep, put } from './paths.ts';

const SIDE_NAMES = ['Blue', 'Orange', 'Violet', 'Green'];
export const MOST_SIDES = SIDE_NAMES.length;

export function figuresOf({ sides }: Draft): DraftFigure[] {
  return sides.flatMap(({ figures }) => figures);
}

export function sideAt({ sides }: Draft, seat: number): DraftSide {
  const side = sides[seat];
  if (!side) throw new InputError('Add a side first.');
  return side;
}

/** The name, with a number if it is needed, and an id to match, neither of which the others have. */
export function freshIdentity(
  name: string,
  stem: string,
  others: readonly { id: string; name: string }[],
): { id: string; name: string } {
  for (let count = 1; ; count++) {
    const fresh = count === 1 ? { id: stem, name } : { id: `${stem}-${count}`, name: `${name} ${count}` };
    if (!others.some((other) => other.id === fresh.id || other.name === fresh.name)) return fresh;
  }
}

export function withNewSide(draft: Draft): Draft {
  const name = SIDE_NAMES[draft.sides.length]!;
  return append(draft, ['sides'], { ...freshIdentity(name, name.toLowerCase(), draft.sides), figures: [] });
}

export function withGoal(draft: Draft, seat: number, goal: DraftGoal): Draft {
  const has = sideAt(draft, seat).objectives?.some((other) => JSON.stringify(other) === JSON.stringify(goal));
  return has ? draft : append(draft, ['sides', seat, 'objectives'], goal);
}

function withoutGoalsAbout(draft: Draft, figures: readonly DraftFigure[]): Draft {
  const stays = (goal: DraftGoal): boolean => !figures.some(({ id }) => id === goal.figure);
  return draft.sides.reduce((sofar, _, seat) => keep(sofar, ['sides', seat, 'objectives'], stays), draft);
}

export function withoutFigure(draft: Draft, seat: number, index: number): Draft {
  return withoutGoalsAbout(put(draft, ['sides', seat, 'figures', index], undefined), [
    draft.sides[seat]!.figures[index]!,
  ]);
}

export function withoutSide(draft: Draft, seat: number): Draft {
  const { id, figures } = sideAt(draft, seat);
  const namers = [
    draft.roundLimit?.winner === id && ['roundLimit', 'winner'],
    draft.opening?.side === id && ['opening'],
  ];
  return withoutGoalsAbout(
    [...namers, ['sides', seat]].reduce((sofar, path) => (path ? put(sofar, path, undefined) : sofar), draft),
    figures,
  );
}
