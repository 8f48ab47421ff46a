// A shot before the die falls: what stands between it and its target, and its exact odds.
import type { Board } from '../board/board.ts';
import { isLit } from '../board/light.ts';
import { type Sight, sightOf } from '../board/sight.ts';
import { distance, type Square } from '../board/square.ts';
import { TERRAIN } from '../board/terrain.ts';
import type { Modifier } from '../match/rule.ts';
import { armourRow } from './armour.ts';
import { aimOf, burdenOf, loadOf } from './attributes.ts';
import { type Check, check, DIFFICULTY, modifier } from './check.ts';
import type { Weapon } from './content.ts';
import { type CoverAgainstShot, coverAgainst, describeCover } from './cover.ts';
import { type Figure, has } from './figure.ts';
import { type HarmOdds, exactly, harmOdds } from './harm-odds.ts';
import { bandAt, BANDS, bandsPast } from './range-bands.ts';

type FireMode = 'aimed-fire' | 'reaction-fire' | 'run-and-gun' | 'overwatch';

const LEAST_VISIBLE = 20;

export interface Aim {
  readonly firer: Figure;
  readonly weapon: Weapon;
  readonly target: Figure;
  readonly mode: FireMode;
  /** Reaction Fire already used this turn. */
  readonly earlierShots?: number;
}

export interface Shot extends Aim {
  readonly distance: number;
  readonly sight: Sight;
  readonly cover: CoverAgainstShot;
  readonly targetLit: boolean;
}

export function lineUp(board: Board, aim: Aim): Shot {
  const { firer, weapon, target, mode, earlierShots } = aim;
  const sight = sightOf(board, firer.at, target.at);
  return {
    firer,
    weapon,
    target,
    mode,
    earlierShots,
    distance: distance(firer.at, target.at),
    sight,
    cover: coverAgainst(target, sight),
    targetLit: isLit(board, target.at),
  };
}

export function rangeRefusal(weapon: Weapon, squares: number): string | null {
  const { name, reach } = BANDS[weapon.longest];
  return squares > reach ? `Out of range: ${squares} squares, and ${name} range ends at ${reach}.` : null;
}

/** crimson/hit-roll: the target must be in range and at least 20% visible. */
export function shotRefusal(shot: Shot): string | null {
  return shot.sight.visible < LEAST_VISIBLE
    ? `No line of sight to ${shot.target.name}.`
    : rangeRefusal(shot.weapon, shot.distance);
}

const SKILL_NAMES = { firearms: 'Firearms', throwing: 'Throwing', melee: 'Melee' } as const;

/** What helps or hampers every attack by this figure. */
export function attackerModifiers(attacker: Figure, weapon: Weapon): Modifier[] {
  const skill = weapon.kind === 'melee' ? 'melee' : weapon.kind === 'thrown' ? 'throwing' : 'firearms';
  const level = attacker.creature.skills[skill];
  const modifiers = [modifier(level, 'Skill', `${SKILL_NAMES[skill]} ${level}`, 'crimson/difficulty')];
  if (has(attacker, 'suppressed')) {
    modifiers.push(modifier(DIFFICULTY.Hard, 'Suppressed', 'Hard: head down', 'crimson/suppressive-fire'));
  }
  if (burdenOf(attacker) === 'overloaded') {
    modifiers.push(modifier(DIFFICULTY.Hard, 'Overloaded', `Hard: carrying ${loadOf(attacker)}`, 'crimson/carrying'));
  }
  return modifiers;
}

export function rangeModifiers(weapon: Weapon, squares: number): Modifier[] {
  const past = weapon.pellets ? 0 : bandsPast(weapon.effective, squares);
  if (past === 0) return [];
  const reason = `${squares} squares: ${past} ${past === 1 ? 'band' : 'bands'} past ${BANDS[weapon.effective].name}`;
  return [modifier(past * DIFFICULTY.Hard, `${BANDS[bandAt(squares)].name} range`, reason, 'crimson/range-bands')];
}

function fireModeModifiers({ mode, earlierShots = 0 }: Shot): Modifier[] {
  if (mode === 'run-and-gun')
    return [modifier(DIFFICULTY.Hard, 'Run and Gun', 'Hard: on the move', 'crimson/run-and-gun')];
  if (mode === 'overwatch') return [modifier(DIFFICULTY.Easy, 'Overwatch', 'Easy: lying in wait', 'crimson/abilities')];
  if (mode !== 'reaction-fire') return [];
  return [
    modifier(DIFFICULTY.Hard, 'Reaction Fire', 'Hard: a snap shot', 'crimson/reaction-fire'),
    modifier(-5 * earlierShots, 'Repeated', `${earlierShots} earlier this turn`, 'crimson/reaction-fire'),
  ];
}

function coverModifiers({ cover, sight, distance: squares }: Shot): Modifier[] {
  if (cover === 'none') return [];
  if (cover === 'full')
    return [modifier(DIFFICULTY['Very Hard'], 'Full Cover', describeCover(sight), 'crimson/take-cover')];
  if (cover === 'flanked')
    return [modifier(DIFFICULTY.Easy, 'Flanked', 'Easy: fixed, and open on this side', 'crimson/flanking')];
  // crimson/point-blank
  if (bandAt(squares) === 'point-blank') return [];
  return cover === 'half'
    ? [modifier(DIFFICULTY.Hard, 'Half Cover', describeCover(sight), 'crimson/take-cover')]
    : [modifier(DIFFICULTY.Hard, 'Half Cover', 'Not fixed, so it turns to face the flank', 'crimson/flanking')];
}

/** crimson/terrain-darkness. These also hinder a sentry who looks for the target. */
export function concealmentModifiers(board: Board, from: Square, target: Figure): Modifier[] {
  const darkness = darknessModifiers(isLit(board, target.at), distance(from, target.at));
  return [...naturalCoverModifiers(sightOf(board, from, target.at)), ...darkness];
}

function naturalCoverModifiers({ objects }: Sight): Modifier[] {
  if (!objects.some(({ terrain }) => terrain === TERRAIN.s)) return [];
  return [modifier(DIFFICULTY.Hard, 'Natural Cover', 'Hard: shrubbery', 'crimson/terrain-darkness')];
}

export function darknessModifiers(lit: boolean, squares: number): Modifier[] {
  if (lit || squares <= BANDS.close.reach) return [];
  return [
    modifier(DIFFICULTY['Very Hard'], 'Darkness', 'Very Hard: unlit, beyond Close range', 'crimson/terrain-darkness'),
  ];
}

export function shotCheck(shot: Shot): Check {
  const cover = coverModifiers(shot);
  const modifiers = attackerModifiers(shot.firer, shot.weapon);
  const add = (more: readonly Modifier[]): void => {
    for (let i = 0; i < more.length; i++) modifiers.push(more[i]!);
  };
  add(fireModeModifiers(shot));
  add(rangeModifiers(shot.weapon, shot.distance));
  // Taking cover replaces Natural Cover only where it counts for something, so it never makes a target easier.
  add(cover.length > 0 ? cover : naturalCoverModifiers(shot.sight));
  add(darknessModifiers(shot.targetLit, shot.distance));
  return check('Aim', aimOf(shot.firer.creature), modifiers);
}

/** crimson/scattergun: all pellets fly in every mode, and each band past the effective one halves them. */
export function shotsOf({ weapon, mode, distance: squares }: Shot): number {
  if (weapon.pellets) return Math.ceil(weapon.shots / (1 << bandsPast(weapon.effective, squares)));
  return mode === 'reaction-fire' ? 1 : weapon.shots;
}

/** What the shot's bullets do if its check succeeds. */
export function harmOnHit(shot: Shot, allToChp: boolean): HarmOdds {
  const armour = armourRow(shot.target.creature.armour, shot.weapon.penetration);
  return harmOdds([{ damage: shot.weapon.damage, armour, count: exactly(shotsOf(shot)) }], shot.target, allToChp);
}
