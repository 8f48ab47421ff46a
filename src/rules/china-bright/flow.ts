// The round: flexing, declaring, rolling, the ladder, and what is left at its end.
import { pieceOf } from '../match/figures.ts';
import type { Piece } from '../match/objectives.ts';
import { scoreRound, settle } from '../match/referee.ts';
import { declaringOrder } from './awareness.ts';
import { flexesFor } from './choices.ts';
import { alliesOf, type Field, isIn, isStanding, nextRung, NOTHING, piecesOf, type Step } from './field.ts';
import { burnOn, crossOff, meetHazard, takeHit } from './harm.ts';
import { makeMove } from './moving.ts';
import type { Play } from './play.ts';
import { hazardAt } from './reach.ts';
import { actOnNextRung } from './resolving.ts';
import type { ChinaScenario } from './scenario.ts';
import { dramaticWounds, traumasOf } from './trauma.ts';
import { woundChoices } from './wounding.ts';

/** Until the round ends, one who is only Down and has a trauma left may yet get up. It holds no ground meanwhile. */
function piecesInMidRound(field: Field): Piece[] {
  return field.figures.map((figure) => {
    const mayRise = !figure.dying && dramaticWounds(field, figure).length > 0;
    return isStanding(figure) || !mayRise
      ? pieceOf(figure, isStanding(figure))
      : { ...pieceOf(figure, true), at: null };
  });
}

function beginStep({ field }: Play, step: Step, queue: readonly string[]): void {
  field.step = step;
  field.queue = queue;
  for (const character of field.figures) character.chosen = false;
}

/** The sides take turns to go first. */
function sidesInTurn({ sides, round }: Field): string[] {
  return sides.map((_, i) => sides[(i + round - 1) % sides.length]!.id);
}

function beginRound(play: Play): void {
  const { field } = play;
  play.tell({ type: 'round', rule: 'china/declare', round: field.round });
  field.ladder = [];
  field.order = [];
  for (const character of field.figures)
    Object.assign(character, { declaration: null, moved: false, hazardsMet: [], dice: [] });
  beginStep(play, 'flex', sidesInTurn(field));
}

export function beginBattle(play: Play, { sides }: ChinaScenario): void {
  const patients = sides
    .flatMap(({ figures }) => figures)
    .filter(({ wounds, recovered }) => wounds.length > 0 && !recovered);
  beginStep(
    play,
    'recover',
    patients.map(({ id }) => id),
  );
}

function endRound(play: Play): void {
  const { field } = play;
  play.heed(scoreRound(field, piecesOf(field)));
  play.heed(settle(field, piecesOf(field), true));
  if (field.outcome) return;
  field.round++;
  beginRound(play);
}

function nextStep(play: Play): void {
  const { field } = play;
  switch (field.step) {
    case 'recover':
      return beginRound(play);
    case 'flex':
      field.order = declaringOrder(field).map(({ id }) => id);
      return beginStep(play, 'declare', field.order);
    case 'declare':
      return beginStep(play, 'roll', field.order);
    case 'roll':
    case 'settle':
      return beginStep(play, 'act', []);
    case 'act':
      return beginStep(play, 'walk', field.order.toReversed());
    case 'walk':
      return beginStep(play, 'hazards', field.order.toReversed());
    case 'hazards':
      return beginStep(play, 'trauma', sidesInTurn(field));
    case 'trauma':
      return endRound(play);
  }
}

/** Does whatever the first in the queue does unasked, and says whether it then has a command to give. */
function isAsked(play: Play, first: string): boolean {
  const { field } = play;
  if (field.step === 'flex')
    return alliesOf(field, first).some((ally) => ally.chosen || flexesFor(field, ally).length > 0);
  if (field.step === 'trauma') return alliesOf(field, first).some((ally) => traumasOf(field, ally).length > 0);
  const character = play.character(first);
  if (!isIn(character)) return false;
  switch (field.step) {
    case 'declare':
      if (!character.declaration && character.dying) crossOff(play, character);
      character.declaration ??= NOTHING;
      return isIn(character);
    case 'roll':
      return character.declaration!.actions.length > 0;
    case 'walk':
      makeMove(play, character);
      return false;
    case 'hazards':
      meetHazard(play, character, hazardAt(field, character.at));
      burnOn(play, character);
      return false;
    default:
      return true;
  }
}

/** china/movement: a character's move comes just before its first land, and may yet cost it that land. */
export function act(play: Play): void {
  const actor = play.character(nextRung(play.field)!.figure);
  if (!actor.moved && actor.declaration!.to) makeMove(play, actor);
  else actOnNextRung(play);
}

/** Plays on up to the next command. */
export function playOn(play: Play): void {
  const { field } = play;
  while (!field.outcome) {
    const [hit] = field.hits;
    if (hit) {
      const victim = play.character(hit.figure);
      const choices = isIn(victim) ? woundChoices(victim, hit) : [];
      if (choices.length > 1) return;
      takeHit(play, choices[0]);
      continue;
    }
    play.heed(settle(field, piecesInMidRound(field), false));
    const [first] = field.queue;
    if (field.outcome || (field.step === 'act' && nextRung(field))) return;
    if (first === undefined) nextStep(play);
    else if (isAsked(play, first)) return;
    else play.next();
  }
}
