// What a figure's weapons could do, now or when their phases come.
import { bestOf } from '../../../ai/best.ts';
import type { Square } from '../../../rules/board/square.ts';
import type { Deed, Weapon } from '../../../rules/cyborg-commando/content.ts';
import { deedsOf } from '../../../rules/cyborg-commando/deeds.ts';
import type { CyborgView, Fighter, Order } from '../../../rules/cyborg-commando/field.ts';
import { type CyborgForecast, shotForecast } from '../../../rules/cyborg-commando/forecast.ts';
import { foreseeWalks, type PhaseWalk } from '../../../rules/cyborg-commando/movement.ts';
import { CYCLES, phaseFor } from '../../../rules/cyborg-commando/phases.ts';
import {
  hitChance,
  mostPad,
  reachRefusal,
  type Shot,
  testOf,
  usefulDamage,
  victimsOf,
} from '../../../rules/cyborg-commando/shot.ts';
import { figureById, withFigure } from '../../../rules/match/figures.ts';
import { perObject } from '../../../rules/memo.ts';

export interface Aim {
  readonly shot: Shot;
  readonly phase: number;
  readonly refusal: string | null;
  /** What the odds are, or would be if the target were in reach. */
  readonly forecast: CyborgForecast;
}

export const walksAhead = perObject((view: CyborgView): PhaseWalk[] => foreseeWalks(view, view.side));

/** Where its route will have brought it by the actions of that phase. */
export function placeIn(view: CyborgView, { id, at }: Fighter, phase: number): Square {
  return (
    walksAhead(view)
      .findLast((walk) => walk.figure === id && walk.phase < phase)
      ?.path.at(-1) ?? at
  );
}

/** Hacking and forcing that will come due where they cannot be done. Repair may yet find work. */
export function futileDeeds(view: CyborgView, fighter: Fighter): (Order & { action: Deed })[] {
  return fighter.orders.flatMap(({ action, phase, fate }) => {
    if (fate !== 'due' || (action !== 'hack' && action !== 'force')) return [];
    const there = { ...fighter, at: placeIn(view, fighter, phase) };
    return deedsOf(view, there, action).length > 0 ? [] : [{ action, phase, fate }];
  });
}

/** The d10x is lumpy, so more PAD often buys nothing. This is the least that does as well as the limit. */
function thriftyPad(view: CyborgView, shot: Shot, limit: number): number {
  const enemies = victimsOf(view, shot).filter(({ side }, i) => i === 0 || side !== shot.attacker.side);
  const worth = (pad: number): string => enemies.map((foe) => hitChance(testOf(view, { ...shot, pad }, foe))).join();
  let pad = Math.max(0, Math.min(limit, mostPad(shot.attacker, shot.weapon)));
  for (const best = worth(pad); pad > 0 && worth(pad - 1) === best;) pad--;
  return pad;
}

export function aimIn(view: CyborgView, phase: number, { pad: limit, ...wanted }: Shot): Aim {
  const attacker = { ...wanted.attacker, at: placeIn(view, wanted.attacker, phase) };
  const then = withFigure(view, attacker);
  const plain = { ...wanted, attacker, pad: 0 };
  const shot = { ...plain, pad: thriftyPad(then, plain, limit) };
  const refusal = reachRefusal(then, attacker.at, shot.weapon, shot.target.at);
  return { shot, phase, refusal, forecast: shotForecast(then, shot) };
}

function phasesAhead(view: CyborgView, fighter: Fighter, { id }: Weapon): number[] {
  const announced = fighter.orders.filter(({ action, fate }) => action === id && fate === 'due');
  return announced.length > 0
    ? announced.map(({ phase }) => phase)
    : CYCLES.map((cycle) => phaseFor(fighter, id, cycle)).filter((phase) => phase >= view.phase);
}

/** The weapon's next shot that would reach the target if that stood still, or else its last. */
function aimAhead(view: CyborgView, shot: Shot): Aim {
  const { attacker, weapon, target } = shot;
  const phases = phasesAhead(view, attacker, weapon);
  const reaching = phases.find((phase) => !reachRefusal(view, placeIn(view, attacker, phase), weapon, target.at));
  return aimIn(view, reaching ?? phases.at(-1) ?? view.phase, shot);
}

export function usableWeapons({ arms }: Fighter): Weapon[] {
  return arms.filter(({ destroyed, uses }) => !destroyed && uses !== 0).map(({ weapon }) => weapon);
}

export function aimsAhead(view: CyborgView, attacker: Fighter, target: Fighter, pad: number): Aim[] {
  return usableWeapons(attacker).map((weapon) => aimAhead(view, { attacker, weapon, target, pad }));
}

/** Mean damage to enemies that is not wasted, less that to friends. */
function worthOf(view: CyborgView, { refusal, forecast }: Aim): number {
  if (refusal) return 0;
  return forecast.victims.reduce(
    (sum, { figure, friendly, distribution }) =>
      sum + (friendly ? -1 : 1) * usefulDamage(distribution, figureById(view, figure)!.ip),
    0,
  );
}

/** Of like aims, the one most likely to finish its target. */
export function bestAim(view: CyborgView, aims: readonly Aim[]): Aim | undefined {
  const FINISHING = 20;
  const finishes = ({ refusal, forecast }: Aim): number => (refusal ? 0 : forecast.victims[0]!.falls);
  return bestOf(aims, (aim) => worthOf(view, aim) + FINISHING * finishes(aim));
}

/** The best of the weapons that have been announced, or else of all. */
export function foremostAim(view: CyborgView, aims: readonly Aim[]): Aim | undefined {
  const announced = aims.filter(({ shot }) =>
    shot.attacker.orders.some(({ action, fate }) => action === shot.weapon.id && fate === 'due'),
  );
  return bestAim(view, announced) ?? bestAim(view, aims);
}
