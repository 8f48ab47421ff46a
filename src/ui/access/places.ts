// The squares worth moving to, out of all that a figure can reach.
import { bestOf } from '../../ai/best.ts';
import { type Board, squaresAround, terrainAt } from '../../rules/board/board.ts';
import { floodTowards } from '../../rules/board/flood.ts';
import { sightOf } from '../../rules/board/sight.ts';
import type { Square } from '../../rules/board/square.ts';
import type { Stride } from '../../rules/board/steps.ts';
import { counted, percent } from '../format.ts';
import type { Known } from './reader.ts';
import { sentences, type Words } from './spoken.ts';

const LONGEST_LIST = 8;
/** Each takes a forecast for every enemy, so only the cheapest to reach are weighed. */
const MOST_WEIGHED = 200;

/** An attack on, or by, the figure of that name. */
export interface Risk {
  readonly name: string;
  readonly chance: number;
  /** Such as the weapon. */
  readonly how?: string;
  /** It cannot be made until the next turn. */
  readonly later?: boolean;
}

/** The attacks both ways, from a square. */
export interface Outlook {
  readonly shots: readonly Risk[];
  readonly threats: readonly Risk[];
}

function likeliest(risks: readonly Risk[]): Risk | undefined {
  return bestOf(risks, ({ chance, later }) => chance - Number(later ?? false));
}

export function bestChance(risks: readonly Risk[]): number | undefined {
  return likeliest(risks)?.chance;
}

export function describeOutlook({ shots, threats }: Outlook): string {
  const [shot, threat] = [likeliest(shots), likeliest(threats)];
  const words = ({ chance, how, later }: Risk): string =>
    `${percent(chance)}${how ? ` (${how})` : ''}${later ? ' next turn' : ''}`;
  const others = threats.length > 1 ? `, and ${threats.length - 1} more can attack` : '';
  return sentences(
    shot && `You hit ${shot.name} ${words(shot)}`,
    threat && `${threat.name} hits you ${words(threat)}${others}`,
  );
}

function exposureOf(board: Board, enemies: readonly Known[], square: Square): { seen: number; covered: number } {
  const sights = enemies.map(({ at }) => sightOf(board, at, square)).filter(({ visible }) => visible > 0);
  return { seen: sights.length, covered: sights.filter(({ cover }) => cover > 0).length };
}

export function describeExposure(board: Board, enemies: readonly Known[], square: Square): Words {
  const { seen, covered } = exposureOf(board, enemies, square);
  if (seen === 0) return enemies.length > 0 && 'Out of sight of known enemies';
  const cover = covered === 0 ? 'no cover' : covered < seen ? `cover from ${covered}` : 'with cover';
  return `Seen by ${counted(seen, 'enemy', 'enemies')}, ${cover}`;
}

/** The best attack first, and of equals the safest. Of squares that offer just the same, only the nearest is kept. */
export function firingPlaces(reach: readonly Stride[], outlookFrom: (square: Square) => Outlook): Stride[] {
  const offered = new Set<string>();
  return reach
    .toSorted((a, b) => a.cost - b.cost)
    .slice(0, MOST_WEIGHED)
    .flatMap((square) => {
      const outlook = outlookFrom(square);
      const shot = likeliest(outlook.shots);
      if (!shot?.chance) return [];
      const words = describeOutlook(outlook);
      if (offered.has(words)) return [];
      offered.add(words);
      const danger = outlook.threats.reduce((sum, { chance }) => sum + chance, 0);
      return { square, worth: shot.chance - Number(shot.later ?? false), danger };
    })
    .toSorted((a, b) => b.worth - a.worth || a.danger - b.danger)
    .slice(0, LONGEST_LIST)
    .map(({ square }) => square);
}

/** Those that the fewest enemies see in the open come first, and of these the ones that can still shoot back. */
export function coveredPlaces(board: Board, enemies: readonly Known[], reach: readonly Stride[]): Stride[] {
  const besideCover = (square: Square): boolean =>
    squaresAround(board, square, 1).some((near) => terrainAt(board, near).cover > 0);
  return reach
    .flatMap((square) => {
      const { seen, covered } = exposureOf(board, enemies, square);
      const sheltered = covered > 0 || (seen === 0 && besideCover(square));
      return sheltered ? { square, open: seen - covered, blind: Number(seen === 0) } : [];
    })
    .toSorted((a, b) => a.open - b.open || a.blind - b.blind || a.square.cost - b.square.cost)
    .slice(0, LONGEST_LIST)
    .map(({ square }) => square);
}

/** The square from which the walk to the goal is shortest, and how long that is. Null if none is nearer than `from`. */
export function stepTowards(
  board: Board,
  from: Square,
  reach: readonly Stride[],
  goal: readonly Square[],
): { square: Stride; left: number } | null {
  const flood = floodTowards(board, goal);
  const nearer = reach.filter((square) => flood.costAt(square) < flood.costAt(from));
  const square = bestOf(
    nearer.toSorted((a, b) => a.cost - b.cost),
    (each) => -flood.costAt(each),
  );
  return square ? { square, left: flood.costAt(square) } : null;
}
