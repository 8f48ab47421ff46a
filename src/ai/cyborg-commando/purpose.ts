// What the veteran wants of one figure in this turn.
import { squaresAround, terrainAt } from '../../rules/board/board.ts';
import { distance, type Square } from '../../rules/board/square.ts';
import { terminalOf } from '../../rules/cyborg-commando/deeds.ts';
import {
  boardFor,
  type CyborgView,
  type Fighter,
  piecesOf,
  standingAllies,
} from '../../rules/cyborg-commando/field.ts';
import { pieceOf } from '../../rules/match/figures.ts';
import { bestOf } from '../best.ts';
import { type Mission, objectivesOf, spoilingMission } from '../mission.ts';
import { type Errand, errandFor, missionOf } from './errand.ts';
import { WEIGHTS } from './weights.ts';

const GUARD_RADIUS = 3;
/** Nearer to the enemy than this, a hunter goes by its shots alone. */
const HUNTERS_LEASH = 3;

export interface Purpose {
  readonly errand: Errand;
  /** What harm to its own side counts for. */
  readonly caution: number;
  /** The cost of ending the turn on the square, for the way still to go. */
  delay(square: Square): number;
}

function terminalAtStake(view: CyborgView): Square | undefined {
  return view.sides.flatMap(({ id, out }) => (id === view.side || out ? [] : (terminalOf(view, id) ?? [])))[0];
}

/** The figure nearest to a terminal that the enemy wants stays by it. */
function guardDuty(view: CyborgView, fighter: Fighter): Mission | null {
  const terminal = terminalAtStake(view);
  if (!terminal || bestOf(standingAllies(view, view.side), ({ at }) => -distance(at, terminal))!.id !== fighter.id)
    return null;
  const board = boardFor(view);
  const goals = squaresAround(board, terminal, GUARD_RADIUS).filter((square) => terrainAt(board, square).cost > 0);
  return { kind: 'search', goals };
}

export function purposeOf(view: CyborgView, fighter: Fighter): Purpose {
  const denial = (): Mission | null =>
    spoilingMission(view, boardFor(view), piecesOf(view), pieceOf(fighter, true)) ?? guardDuty(view, fighter);
  const errand = errandFor(view, fighter, missionOf(view, fighter, denial));
  const lasting = !terminalAtStake(view) && objectivesOf(view, view.side).some(({ type }) => type === 'survive');
  const fading = Math.max(WEIGHTS.leastCaution, WEIGHTS.caution - WEIGHTS.cautionLostEachTurn * (view.round - 1));
  const hunting = errand.kind === 'hunt';
  const pace = hunting ? WEIGHTS.huntingPace * (lasting ? 0 : 1 + view.round) : WEIGHTS.errandPace;
  return {
    errand,
    caution: lasting ? WEIGHTS.survivorsCaution : fading,
    delay(square) {
      const left = errand.way.costAt(square);
      return left === Infinity
        ? 0
        : pace * Math.max(0, left - (hunting || errand.kind === 'defeat' ? HUNTERS_LEASH : 0));
    },
  };
}
