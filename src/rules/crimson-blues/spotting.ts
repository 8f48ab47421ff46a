// Who knows of whom, and who has been drawn into the fight.
import type { Board } from '../board/board.ts';
import { isLit } from '../board/light.ts';
import { sees } from '../board/sight.ts';
import { distance, type Square } from '../board/square.ts';
import type { SideId } from '../match/table.ts';
import { standingAllies, standingEnemies } from './field.ts';
import { type Figure, isStanding } from './figure.ts';
import type { Play } from './play.ts';
import { BANDS } from './range-bands.ts';
import { censored, isUnaware } from './view.ts';

const EARSHOT = BANDS.average.reach;

/** Sight finds a hidden creature, though in darkness only within Average range. */
export function spots(board: Board, from: Square, target: Square): boolean {
  return (distance(from, target) <= BANDS.average.reach || isLit(board, target)) && sees(board, from, target);
}

export function reveal(play: Play, figure: Figure, side: SideId): void {
  if (figure.knownTo.includes(side)) return;
  figure.knownTo = [...figure.knownTo, side];
  const audience = isUnaware(play.field, figure) ? [side] : [side, figure.side];
  const snapshot = censored({ ...figure }, side);
  play.tell(audience, { type: 'spotted', rule: 'crimson/roving', figure: snapshot, by: side });
}

function alert(play: Play, figure: Figure): void {
  if (figure.engaged || !isStanding(figure) || !play.field.engagement) return;
  figure.engaged = true;
  play.tell(figure.knownTo, { type: 'alerted', rule: 'crimson/engagement', figure: figure.id });
}

/** Whoever attacks or is attacked is known to all, and in the fight. */
export function expose(play: Play, figure: Figure): void {
  for (const side of play.field.sides) reveal(play, figure, side.id);
  alert(play, figure);
}

/** A shot or a blast brings in every sentry within earshot. */
export function makeNoise(play: Play, at: Square): void {
  for (const figure of play.field.figures) if (distance(figure.at, at) <= EARSHOT) alert(play, figure);
}

/** Brings what each side knows up to date. While the party Roves, only a contest gives it away. */
export function lookAround(play: Play): void {
  const { field, board } = play;
  for (const figure of field.figures) {
    if (!isStanding(figure)) continue;
    if (field.engagement && !figure.engaged) {
      if (
        standingEnemies(field, figure.side).some(
          (enemy) => enemy.side === field.party && spots(board, figure.at, enemy.at),
        )
      ) {
        alert(play, figure);
      }
    }
    if (figure.knownTo.length === field.sides.length || (!field.engagement && figure.side === field.party)) continue;
    for (const { id } of field.sides) {
      if (figure.knownTo.includes(id)) continue;
      if (standingAllies(field, id).some((viewer) => spots(board, viewer.at, figure.at))) reveal(play, figure, id);
    }
  }
}
