// Where the enemy may be in each phase to come, and when it may attack.
import { stepsDown } from '../../rules/board/flood.ts';
import { sees } from '../../rules/board/sight.ts';
import { distance, type Square } from '../../rules/board/square.ts';
import { stepCost } from '../../rules/board/steps.ts';
import type { Weapon } from '../../rules/cyborg-commando/content.ts';
import {
  armOf,
  boardFor,
  type CyborgView,
  type Fighter,
  isFleeing,
  standingAllies,
  standingEnemies,
} from '../../rules/cyborg-commando/field.ts';
import { POINTS_A_PHASE } from '../../rules/cyborg-commando/movement.ts';
import { actionsIn, allowanceLeft } from '../../rules/cyborg-commando/orders.ts';
import { CYCLE_LENGTH, CYCLES, PHASES } from '../../rules/cyborg-commando/phases.ts';
import { perObject } from '../../rules/memo.ts';
import { bestOf } from '../best.ts';
import { power } from '../steady-maths.ts';
import { errandFor, missionOf } from './errand.ts';
import { Gunsight, usableWeapons } from './gunsight.ts';
import { WEIGHTS } from './weights.ts';

/** The next turn's first cycle, counted as one more phase. */
export const NEXT_TURN = PHASES + 1;
const MID_CYCLE = 3;
/** Of two weapons that hit about as hard, an enemy is expected to prefer the one that reaches farther. */
const REACH_APPEAL = 0.2;

interface Volley {
  readonly phase: number;
  /** Those that it may be made with: one, once it has been announced. */
  readonly weapons: readonly Weapon[];
  readonly shots: number;
}

export interface Foe {
  readonly fighter: Fighter;
  readonly volleys: readonly Volley[];
  /** By phase, where it attacks and is attacked if it comes on. */
  readonly advance: readonly Square[];
}

function volleysOf(view: CyborgView, foe: Fighter): Volley[] {
  const weapons = usableWeapons(foe);
  const later: Volley = { phase: NEXT_TURN, weapons, shots: WEIGHTS.nextTurn * actionsIn(foe, 1) };
  if (isFleeing(view, foe)) return [later];
  const guessed = CYCLES.map((cycle): Volley => ({
    phase: (cycle - 1) * CYCLE_LENGTH + MID_CYCLE,
    weapons,
    shots: actionsIn(foe, cycle),
  }));
  const shown = foe.orders.flatMap(({ action, phase, fate }): Volley[] => {
    const arm = armOf(foe, action);
    return arm && !arm.destroyed && fate === 'due' ? [{ phase, weapons: [arm.weapon], shots: 1 }] : [];
  });
  return [...(view.step === 'announce' ? guessed : shown), later];
}

/** It follows its errand; a hunter stops when its best weapon is at close range. */
function advanceOf(view: CyborgView, foe: Fighter, volleys: readonly Volley[]): Square[] {
  const board = boardFor(view);
  const { kind, way } = errandFor(view, foe, missionOf(view, foe));
  const prey = bestOf(standingAllies(view, view.side), ({ at }) => -distance(at, foe.at))!;
  const weapon = bestOf(
    usableWeapons(foe),
    (each) => new Gunsight(view, foe, each, prey).harmAt(0) * power(each.range, REACH_APPEAL),
  );
  const content = (at: Square): boolean =>
    kind === 'hunt' && distance(at, prey.at) <= Math.ceil((weapon?.range ?? 1) / 2) && sees(board, at, prey.at);
  const hasMoved = view.step === 'move' && !view.waiting.includes(foe.side);
  const places: Square[] = [];
  let [at, allowance] = [foe.at, foe.marks.prone ? 0 : allowanceLeft(foe)];
  for (let phase = view.phase; phase <= NEXT_TURN; phase++) {
    places[phase] = at;
    if ((hasMoved && phase === view.phase) || volleys.some((volley) => volley.phase === phase)) continue;
    for (let spent = 0; spent < POINTS_A_PHASE && allowance > 0 && !content(at);) {
      const [next] = stepsDown(board, way, at);
      if (!next || (kind === 'hunt' && way.costAt(next) === 0)) break;
      const cost = stepCost(board, at, next);
      [at, spent, allowance] = [next, spent + cost, allowance - cost];
    }
  }
  return places;
}

export const foesOf = perObject((view: CyborgView): Foe[] =>
  standingEnemies(view, view.side).map((fighter) => {
    const volleys = volleysOf(view, fighter);
    return { fighter, volleys, advance: advanceOf(view, fighter, volleys) };
  }),
);
