// What a square is worth to the mission.
import { distance, type Square } from '../../rules/board/square.ts';
import { boardFor, type CrimsonView, piecesOf, standingEnemies } from '../../rules/crimson-blues/field.ts';
import type { Figure } from '../../rules/crimson-blues/figure.ts';
import { BANDS } from '../../rules/crimson-blues/range-bands.ts';
import { arrivals, holders, type ObjectiveOf } from '../../rules/match/objectives.ts';
import { mostOf } from '../best.ts';
import { huntingMission, type Mission, objectivesOf, ownMission, spoilingMission } from '../mission.ts';
import { gunsOf, isUsable } from './appraiser.ts';
import { wayTo } from './way.ts';
import { WEIGHTS } from './weights.ts';

export interface Errand {
  valueAt(square: Square): number;
}

/** A party deals with those who have come to fight before it goes on to a quarry who knows nothing yet. */
function sentriesFirst(view: CrimsonView, { side }: Figure): Mission | null {
  if (view.party !== side || !view.engagement) return null;
  const engaged = standingEnemies(view, side).filter((enemy) => enemy.engaged);
  const quarries = objectivesOf(view, side).flatMap((goal) => (goal.type === 'defeat' ? [goal.figure] : []));
  const undisturbed = quarries.length > 0 && !engaged.some(({ id }) => quarries.includes(id));
  return undisturbed && engaged.length > 0 ? { kind: 'hunt', goals: engaged.map(({ at }) => at) } : null;
}

export function missionOf(view: CrimsonView, figure: Figure): Mission {
  const known = [view, boardFor(view), piecesOf(view), { ...figure, standing: true }] as const;
  return sentriesFirst(view, figure) ?? ownMission(...known) ?? spoilingMission(...known) ?? huntingMission(...known);
}

function longestEffectiveRange({ arms }: Figure): number {
  return mostOf(arms.filter(isUsable), ({ weapon }) => BANDS[weapon.effective].reach);
}

/** How near the nearest side is to winning by points: from 0 to almost 1. */
function tension(view: CrimsonView, { points }: ObjectiveOf<'hold'>): number {
  return mostOf(view.sides, ({ score }) => score / points);
}

function paceOf(view: CrimsonView, actor: Figure, mission: Mission): number {
  const objectives = objectivesOf(view, actor.side);
  const pace = WEIGHTS.pace[mission.kind];
  const impatient = pace * (1 + (WEIGHTS.impatience * view.round) / view.roundLimit.rounds);
  if (mission.kind === 'hold') {
    const stakes = tension(view, mission.zone);
    const support = longestEffectiveRange(actor) > BANDS.average.reach;
    return impatient * (1 + stakes) * (support ? Math.max(WEIGHTS.supportPace, stakes) : 1);
  }
  if (mission.kind === 'exit' || mission.kind === 'defeat') return impatient;
  if (objectives.some((goal) => goal.type === 'protect' && goal.figure === actor.id)) return 0;
  if (!objectives.some(({ type }) => type === 'survive'))
    return impatient * (gunsOf(actor).length === 0 ? WEIGHTS.brawlerPace : 1);
  // Those who need only last stay where they are, unless they have someone to keep the enemy away from.
  return mission.kind === 'hunt' && objectives.some(({ type }) => type === 'protect') ? pace * WEIGHTS.defenderPace : 0;
}

function arrivalValue(view: CrimsonView, actor: Figure, mission: Mission): number {
  const others = piecesOf(view).filter(({ id }) => id !== actor.id);
  if (mission.kind === 'hold') {
    const { zone } = mission;
    const rivals = mostOf(view.sides, ({ id }) => (id === actor.side ? 0 : holders(others, zone, id)));
    const lead = holders(others, zone, actor.side) - rivals;
    const holding = lead === 0 || lead === -1 ? WEIGHTS.decidingHolder : WEIGHTS.spareHolder;
    return holding * (1 + WEIGHTS.matchPoint * tension(view, zone));
  }
  if (mission.kind !== 'exit') return 0;
  const last = objectivesOf(view, actor.side).some(
    (exit) => exit.type === 'exit' && arrivals(others, exit, actor.side).length + 1 >= exit.count,
  );
  return last ? WEIGHTS.victory : WEIGHTS.decidingHolder;
}

export function errandOf(view: CrimsonView, actor: Figure): Errand {
  const mission = missionOf(view, actor);
  const toGoal = wayTo(view, actor, mission.goals);
  const pace = paceOf(view, actor, mission);
  const arrival = arrivalValue(view, actor, mission);
  // With no way to the goal, such as across a river, getting near it may still bring it within range.
  const cutOff = toGoal.costAt(actor.at) === Infinity;
  return {
    valueAt(square) {
      const way = cutOff ? distance(square, mission.goals[0] ?? square) : toGoal.costAt(square);
      return way === 0 ? arrival : -pace * way;
    },
  };
}
