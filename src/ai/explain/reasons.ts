// The reasons that all systems have in common: a better attack, less danger, and ground gained.
import type { Board } from '../../rules/board/board.ts';
import { floodTowards, stepsDown } from '../../rules/board/flood.ts';
import { distance, sameSquare, type Square } from '../../rules/board/square.ts';
import type { Piece } from '../../rules/match/objectives.ts';
import type { View } from '../../rules/match/table.ts';
import { bestOf, mostOf } from '../best.ts';
import { objectivesOf, ownMission, spoilingMission } from '../mission.ts';
import type { Named, Reason } from './explainer.ts';
import { counted, percent, possessive } from './words.ts';

/** A change of chance below this is not worth a word. */
const NOTABLE = 0.045;

export interface Strike {
  readonly target: Named;
  readonly chance: number;
  /** The chance without the move or the card that prepares it. */
  readonly otherwise?: number;
  /** The chance that it puts the target out of the fight. */
  readonly fells?: number;
  /** Whether the chance is of a hit that is also neither parried nor dodged. */
  readonly pastDefence?: boolean;
}

export function improves({ chance, otherwise = chance }: Strike): boolean {
  return chance - otherwise >= NOTABLE;
}

/** `deed` names the target, as in "flanks Lind". */
export function striking(deed: string, strike: Strike): Reason {
  const { target, chance, otherwise = 0, fells = 0 } = strike;
  const felling = fells >= NOTABLE ? `, ${percent(fells)} to bring down` : '';
  const meaning = `to ${strike.pastDefence ? 'land' : 'hit'}${felling}`;
  const odds = improves(strike) && otherwise > 0 ? `instead of ${percent(otherwise)}` : meaning;
  return { text: `${deed}: ${percent(chance)} ${odds}`, topic: `attack ${target.id}`, about: [target.id] };
}

/** What a move does for an attack, in a few words. */
export function closingIn({ target, otherwise = 0 }: Strike, ranged = true): string {
  return ranged ? `moves for a ${otherwise > 0 ? 'better ' : ''}shot at ${target.name}` : `moves in on ${target.name}`;
}

interface Threat {
  readonly enemy: Named;
  readonly before: number;
  readonly after: number;
}

/** Of the worst threat, unless another becomes as bad. */
export function sheltering(deed: string, threats: readonly Threat[]): Reason | null {
  const worst = bestOf(threats, ({ before }) => before);
  if (!worst || worst.before - mostOf(threats, ({ after }) => after) < NOTABLE) return null;
  const { enemy, before, after } = worst;
  const text = `${deed}: ${possessive(enemy.name)} chance falls from ${percent(before)} to ${percent(after)}`;
  return { text, topic: 'shelter', about: [enemy.id] };
}

export function plainly(text: string, topic: string, ...about: readonly Named[]): Reason {
  return { text, topic, about: about.map(({ id }) => id) };
}

interface Walk {
  readonly view: View;
  readonly board: Board;
  readonly pieces: readonly Piece[];
  readonly figure: string;
  readonly to: Square;
}

/** Infinity if there is no way. */
function stepsLeft(board: Board, goals: readonly Square[], from: Square): number {
  const way = floodTowards(board, goals);
  let steps = 0;
  for (let at: Square | undefined = from; way.costAt(at) > 0; steps++) {
    [at] = stepsDown(board, way, at);
    if (!at) return Infinity;
  }
  return steps;
}

function towardsObjective({ view, board, pieces, to }: Walk, piece: Piece): Reason | null {
  const mission = ownMission(view, board, pieces, piece) ?? spoilingMission(view, board, pieces, piece);
  if (mission?.kind !== 'hold' && mission?.kind !== 'exit') return null;
  const hacks = objectivesOf(view, piece.side).some(({ type }) => type === 'hack');
  const place = mission.kind === 'hold' ? 'the zone' : hacks ? 'the terminal' : 'the exit';
  const [before, after] = [piece.at!, to].map((at) => stepsLeft(board, mission.goals, at)) as [number, number];
  // Standing in a zone is not holding it, which takes more figures than any other side has there.
  const stays = mission.kind === 'hold' ? 'stays in' : 'stays at';
  if (after === 0) return plainly(`${before === 0 ? stays : 'reaches'} ${place}`, 'ground');
  return after < before ? plainly(`makes for ${place}: ${counted(after, 'square')} to go`, 'ground') : null;
}

/** Towards the objective or else the nearest enemy, or away from that. */
export function gainingGround(walk: Walk): Reason | null {
  const { pieces, figure, to } = walk;
  const piece = pieces.find(({ id }) => id === figure)!;
  const objective = towardsObjective(walk, piece);
  if (objective || sameSquare(piece.at!, to)) return objective;
  const enemies = pieces.filter(({ side, standing, at }) => side !== piece.side && standing && at);
  const enemy = bestOf(enemies, ({ at }) => -distance(at!, to));
  if (!enemy) return plainly('looks for the enemy', 'ground');
  const gap = distance(enemy.at!, to);
  const deed = ['closes on', 'works round', 'falls back from'][Math.sign(gap - distance(enemy.at!, piece.at!)) + 1];
  return plainly(`${deed} ${enemy.name}: ${counted(gap, 'square')} away`, 'ground', enemy);
}

export function moving(verb: string, from: Square, to: Square): string {
  const [east, south] = [to.x - from.x, to.y - from.y];
  const bearing = [
    2 * Math.abs(south) >= Math.abs(east) && (south > 0 ? 'south' : 'north'),
    2 * Math.abs(east) >= Math.abs(south) && (east > 0 ? 'east' : 'west'),
  ];
  if (sameSquare(from, to)) return 'stays where it is';
  return `${verb} ${counted(distance(from, to), 'square')} ${bearing.filter(Boolean).join('-')}`;
}
