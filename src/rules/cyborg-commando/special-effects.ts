// cyborg/special-effects: a hit on doubles rolls on the table for the kind of target.
import { shifted, type Square } from '../board/square.ts';
import { doorsCrossed, stepCost } from '../board/steps.ts';
import type { Profile } from './content.ts';
import type { EventOf } from './events.ts';
import { type Aftermath, boardFor, type Effect, type Fighter, occupantOf } from './field.ts';
import type { Play } from './play.ts';

const rule = 'cyborg/special-effects';
const RECOIL = 2;

/** Each result covers two faces of 1d10. */
export const EFFECT_TABLES: Readonly<Record<Profile['kind'], readonly Effect[]>> = {
  human: ['flees', 'knocked-down', 'stunned', 'weapon-destroyed', 'doubled'],
  cyborg: ['dazzled', 'drive-hit', 'drained', 'weapon-destroyed', 'doubled'],
  alien: ['recoils', 'limb-lost', 'enraged', 'cracked', 'doubled'],
};

export function rollSpecialEffect(play: Play, victim: Fighter, from: Square): Effect {
  const face = play.cup.die(10);
  const effect = EFFECT_TABLES[victim.profile.kind][(face - 1) >> 1]!;
  play.tell({ type: 'special', rule, figure: victim.id, face, effect });
  if (effect !== 'doubled') play.field.aftermath = [...play.field.aftermath, { figure: victim.id, effect, from }];
  return effect;
}

/** Straight away from the blow along its longer axis, until something is in the way. */
function recoil(play: Play, victim: Fighter, from: Square): Square {
  const [dx, dy] = [victim.at.x - from.x, victim.at.y - from.y];
  const away = Math.abs(dx) >= Math.abs(dy) ? { x: Math.sign(dx), y: 0 } : { x: 0, y: Math.sign(dy) };
  const board = boardFor(play.field);
  for (let steps = 0; steps < RECOIL; steps++) {
    const next = shifted(victim.at, away);
    const shut = stepCost(board, victim.at, next) === Infinity || doorsCrossed(board, victim.at, next).length > 0;
    if (shut || occupantOf(play.field, next)) break;
    victim.at = next;
    victim.route = [];
  }
  return victim.at;
}

/** The weapon that it used last, or else the first that it has. Natural weapons are never destroyed. */
function destroyWeapon(victim: Fighter): string | null {
  const breakable = victim.arms.filter(({ weapon, destroyed, uses }) => !weapon.natural && !destroyed && uses !== 0);
  const lost = breakable.find(({ weapon }) => weapon.id === victim.inHand) ?? breakable[0];
  victim.arms = victim.arms.map((arm) => (arm === lost ? { ...arm, destroyed: true } : arm));
  return lost?.weapon.id ?? null;
}

type Details = Pick<EventOf<'effect'>, 'weapon' | 'dice' | 'to'>;

function inflict(play: Play, victim: Fighter, { effect, from }: Aftermath): Details | void {
  const { marks } = victim;
  const nextTurn = play.field.round + 1;
  switch (effect) {
    case 'flees':
      return play.mark(victim, { fleesIn: [...marks.fleesIn, nextTurn] });
    case 'knocked-down':
      return play.mark(victim, { prone: true });
    case 'stunned':
      return play.mark(victim, { stunned: true });
    case 'dazzled':
      return play.mark(victim, { dazzledIn: [...marks.dazzledIn, nextTurn] });
    case 'drive-hit':
      return play.mark(victim, { driveHit: true });
    case 'limb-lost':
      return play.mark(victim, { limbsLost: marks.limbsLost + 1 });
    case 'enraged':
      return play.mark(victim, { enragedUntil: nextTurn });
    case 'cracked':
      return play.mark(victim, { cracks: marks.cracks + 1 });
    case 'drained': {
      const { dice, total } = play.cup.roll('2d10');
      victim.pu = Math.max(0, victim.pu - total);
      return { dice: dice.map(({ face }) => face) };
    }
    case 'recoils':
      return { to: recoil(play, victim, from) };
    case 'weapon-destroyed':
      return { weapon: destroyWeapon(victim) };
    case 'doubled':
  }
}

export function sufferEffect(play: Play, aftermath: Aftermath): void {
  const { figure, effect } = aftermath;
  const details = inflict(play, play.fighter(figure), aftermath) ?? {};
  play.tell({ type: 'effect', rule, figure, effect, ...details });
}
