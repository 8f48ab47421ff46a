// Where one thing is from another, and who it is. North is the top of the board.
import { distance, sameSquare, type Square } from '../../rules/board/square.ts';
import type { View } from '../../rules/match/table.ts';
import type { Entry, Known, News } from './reader.ts';
import { listed, sentences } from './spoken.ts';

const COMPASS = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'] as const;
/** More would bury what is asked. The lists have them all. */
const MOST_SIGHTINGS = 6;

/** The nearest of the eight points, for an angle clockwise from east. */
export function compassPoint(radians: number): string {
  return COMPASS.at(Math.round(radians / (Math.PI / 4)) % COMPASS.length)!;
}

export function direction(from: Square, to: Square): string {
  return compassPoint(Math.atan2(to.y - from.y, to.x - from.x));
}

/** As in "7 north-east". */
export function stepsAway(from: Square, to: Square): string {
  return sameSquare(from, to) ? 'here' : `${distance(from, to)} ${direction(from, to)}`;
}

export function nearestFirst<Thing extends { readonly at: Square }>(from: Square, things: readonly Thing[]): Thing[] {
  const apart = ({ at }: Thing): number => Math.hypot(at.x - from.x, at.y - from.y);
  return things.toSorted((a, b) => apart(a) - apart(b));
}

export function enemiesAmong(view: View, figures: readonly Known[]): Known[] {
  return figures.filter(({ side, standing }) => standing && side !== view.side);
}

/** The figure that distances are told from: of the viewer's own, the one that acts, or else the first. */
export function originAmong(view: View, figures: readonly Known[], actor: string | undefined): Known | undefined {
  const own = figures.filter(({ side }) => side === view.side);
  return own.find(({ id }) => id === actor) ?? own.find(({ standing }) => standing) ?? own[0] ?? figures[0];
}

function allegiance({ side: viewer, sides }: View, { side }: Known): string {
  if (side === viewer) return 'yours';
  return sides.length > 2 ? `enemy of ${sides.find(({ id }) => id === side)!.name}` : 'enemy';
}

export function introduction(view: View, figure: Known): string {
  return listed(figure.name, allegiance(view, figure), figure.state);
}

/** The viewer's own first, and the fallen last. */
export function rollCall(
  view: View,
  figures: readonly Known[],
  where: (at: Square) => string,
  point: (at: Square) => void,
): Entry[] {
  const rank = ({ side, standing }: Known): number => (standing ? Number(side !== view.side) : 2);
  return figures
    .toSorted((a, b) => rank(a) - rank(b))
    .map((figure) => ({
      name: figure.name,
      look: figure.look,
      where: where(figure.at),
      facts: sentences(listed(allegiance(view, figure), figure.state)),
      choose: () => point(figure.at),
    }));
}

/** An enemy is news when it has moved, or has come to light. */
export function sightingsOf(enemies: readonly Known[], origin: Known, where: (at: Square) => string): News[] {
  return nearestFirst(origin.at, enemies)
    .slice(0, MOST_SIGHTINGS)
    .map(({ id, name, at }) => ({ key: `${id} ${at.x} ${at.y}`, text: `${name} is ${where(at)} of ${origin.name}.` }));
}
