// A side's chance of winning, from a few measures of the position that every rule system has.
import { distance, type Square } from '../../rules/board/square.ts';
import type { ObjectiveOf, Piece } from '../../rules/match/objectives.ts';
import type { Side, SideId, State } from '../../rules/match/table.ts';
import { systemById } from '../../rules/systems.ts';
import { mostOf, sumOf } from '../best.ts';
import { exp, log } from '../steady-maths.ts';
import type { Asset, Strategy } from './strategy.ts';

export const MEASURES = ['bodies', 'health', 'reserves', 'score', 'ground', 'way', 'ward', 'time', 'looming'] as const;

export type Measures = Record<(typeof MEASURES)[number], number>;

/** In squares or ruler lengths: one who is this far from a goal counts half, and from an exit a third. */
const NEAR_ZONE = 3;
const FAR_FROM_EXIT = 20;
/** Keeps the logarithm of a side that has nothing left finite. */
const REMNANT = 0.15;

function outside(at: Square, [left, top, width, height]: ObjectiveOf<'exit'>['area']): number {
  return Math.max(0, left - at.x, at.x - left - width + 1) + Math.max(0, top - at.y, at.y - top - height + 1);
}

/** From 1 on arrival towards 0. The walk is taken as the crow flies. */
function nearness(ways: readonly number[], needed: number): number {
  const nearest = ways.toSorted((a, b) => a - b).slice(0, needed);
  return sumOf(nearest, (way) => 1 / (1 + (2 * way) / FAR_FROM_EXIT)) / needed;
}

function measure(state: State, side: Side, assets: readonly Asset[], pieces: readonly Piece[]): Measures {
  const own = assets.filter((asset) => asset.side === side.id);
  const whole = sumOf(own, ({ worth }) => worth);
  const share = (part: (asset: Asset) => number): number =>
    sumOf(own, (asset) => (asset.fitness > 0 ? asset.worth * part(asset) : 0)) / whole;
  const standing = pieces.filter((piece) => piece.side === side.id && piece.standing && piece.at);
  const fitnessOf = (id: string): number => assets.find((asset) => asset.id === id)?.fitness ?? 0;
  const measures: Measures = {
    bodies: log(REMNANT + share(() => 1)),
    health: log(REMNANT + share(({ fitness }) => fitness)),
    reserves: share(({ reserves = 1 }) => reserves - 1),
    score: 0,
    ground: 0,
    way: 0,
    ward: 0,
    time: 0,
    looming: 0,
  };
  for (const goal of side.objectives) {
    if ('points' in goal) measures.score += ((side.score / goal.points) * (1 + side.score / goal.points)) / 2;
    if (goal.type === 'hold') {
      const beyond = standing.map(({ at }) => distance(at!, goal.at) - goal.radius);
      const presence = sumOf(beyond, (way) => (way <= 0 ? 1 : 0.5 / (1 + way / NEAR_ZONE)));
      measures.ground += (presence / own.length) * (1 + (2 * mostOf(state.sides, ({ score }) => score)) / goal.points);
    } else if (goal.type === 'hack') {
      measures.way += nearness(
        standing.map(({ at }) => distance(at!, goal.at) - 1),
        1,
      );
    } else if (goal.type === 'exit') {
      const runners = standing.filter(({ id }) => (goal.figure ?? id) === id);
      measures.way += nearness(
        runners.map(({ at }) => outside(at!, goal.area)),
        goal.count,
      );
      if (goal.figure) measures.ward += fitnessOf(goal.figure) - 1;
    } else if (goal.type === 'protect') measures.ward += fitnessOf(goal.figure) - 1;
    else if (goal.type === 'defeat') measures.ward += 1 - fitnessOf(goal.figure);
    else measures.time += state.round / goal.rounds;
  }
  if (state.roundLimit.winner === side.id) measures.time ||= state.round / state.roundLimit.rounds;
  return measures;
}

/** Each side's own measures, for the sides that are still in the battle. */
export function measuresOf(state: State, strategy: Strategy, atHorizon: boolean): Map<SideId, Measures> {
  const [assets, pieces] = [strategy.assets(state), systemById(state.system).pieces(state)];
  const measured = new Map<SideId, Measures>();
  for (const side of state.sides) {
    if (side.out) continue;
    const measures = measure(state, side, assets, pieces);
    if (atHorizon && strategy.looming) {
      const strength = sumOf(assets, ({ side: owner, worth, fitness }) =>
        owner === side.id ? worth * (REMNANT + fitness) : 0,
      );
      measures.looming = -strategy.looming(state, side.id) / strength;
    }
    measured.set(side.id, measures);
  }
  return measured;
}

export function chanceOfWinning(
  state: State,
  side: SideId,
  strategy: Strategy,
  weights: Measures,
  atHorizon = false,
): number {
  if (state.outcome)
    return state.outcome.winner === null ? 1 / state.sides.length : Number(state.outcome.winner === side);
  let [ours, all] = [0, 0];
  for (const [id, measures] of measuresOf(state, strategy, atHorizon)) {
    const odds = exp(sumOf(MEASURES, (name) => weights[name] * measures[name]));
    all += odds;
    if (id === side) ours = odds;
  }
  return ours / all;
}
