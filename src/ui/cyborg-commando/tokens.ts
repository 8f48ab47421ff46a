import type { Badge, FigureLook, Tableau, Token } from '../../game/stage.ts';
import { mapSize } from '../../rules/board/grid-map.ts';
import {
  type CyborgView,
  type Effect,
  type Fighter,
  isEnraged,
  isFleeing,
  isStanding,
} from '../../rules/cyborg-commando/field.ts';
import { isNamedByObjective } from '../../rules/match/objectives.ts';
import { drawnAs } from '../../rules/match/own.ts';
import { seatOf } from '../hud/seats.ts';
import type { Sign } from '../hud/signs.tsx';
import { EFFECT_WORDS } from './words.ts';

export function lookOf(view: CyborgView, { profile, arms, inHand, side, name }: Fighter): FigureLook {
  const weapon = arms.find((arm) => arm.weapon.id === inHand)?.weapon.look ?? inHand;
  return { body: drawnAs(profile), weapon, seat: seatOf(view, side), name };
}

export function signsOf(view: CyborgView, fighter: Fighter): Sign[] {
  if (!isStanding(fighter)) return [];
  const { marks, arms, id } = fighter;
  const comes = (turns: readonly number[]): boolean => turns.some((turn) => turn >= view.round);
  const sign = (shown: boolean, badge: Badge, effect: Effect, meaning = EFFECT_WORDS[effect].meaning): Sign[] =>
    shown ? [{ badge, name: EFFECT_WORDS[effect].name, meaning }] : [];
  const destroyed = arms.filter((arm) => arm.destroyed).map(({ weapon }) => weapon.name);
  const objective: Sign = { badge: 'objective', name: 'Objective', meaning: 'The battle turns on this figure.' };
  return [
    ...(isNamedByObjective(view, id) ? [objective] : []),
    ...sign(
      comes(marks.fleesIn),
      'fleeing',
      'flees',
      isFleeing(view, fighter) ? 'Runs from the enemy all this turn.' : undefined,
    ),
    ...sign(marks.prone, 'prone', 'knocked-down'),
    ...sign(marks.stunned, 'stunned', 'stunned'),
    ...sign(
      comes(marks.dazzledIn),
      'dazzled',
      'dazzled',
      marks.dazzledIn.includes(view.round) ? 'Its attacks are at −10 in this turn.' : undefined,
    ),
    ...sign(marks.driveHit, 'slowed', 'drive-hit'),
    ...sign(destroyed.length > 0, 'disarmed', 'weapon-destroyed', `${destroyed.join(', ')}.`),
    ...sign(marks.limbsLost > 0, 'maimed', 'limb-lost'),
    ...sign(
      isEnraged(view, fighter),
      'enraged',
      'enraged',
      `Attacks the nearest figure, friend or foe, until turn ${marks.enragedUntil} ends.`,
    ),
    ...sign(marks.cracks > 0, 'cracked', 'cracked'),
  ];
}

export function barsOf({ profile, ip, pu }: Fighter): number[] {
  return [ip / profile.ip, ...(profile.pu > 0 ? [pu / profile.pu] : [])];
}

export function tokenOf(view: CyborgView, fighter: Fighter, selected = false): Token {
  const { width, height } = mapSize(view.map);
  return {
    id: fighter.id,
    at: fighter.at,
    look: lookOf(view, fighter),
    facing: { x: width >> 1, y: height >> 1 },
    posture: isStanding(fighter) ? 'standing' : 'dead',
    bars: barsOf(fighter),
    badges: signsOf(view, fighter).map(({ badge }) => badge),
    selected,
  };
}

export function tableauOf(view: CyborgView, selected?: string): Tableau {
  const tokens = view.figures
    .filter(({ status }) => status !== 'awaited')
    .map((fighter) => tokenOf(view, fighter, fighter.id === selected));
  return { theme: 'cyborg', map: view.map, changes: view.changes, round: view.round, tokens };
}
