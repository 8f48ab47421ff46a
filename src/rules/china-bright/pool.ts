// The dice that a declaration rolls. The forecast and the real roll both read them.
import { sightOf } from '../board/sight.ts';
import { distance } from '../board/square.ts';
import { zeros } from '../dice/distribution.ts';
import { figureById } from '../match/figures.ts';
import { type Modifier, totalOf } from '../match/rule.ts';
import { hamperOn, injuriesOf, PART_RULES, woundPenalty } from './body.ts';
import type { Skill } from './content.ts';
import { type Action, armOf, type Attack, boardFor, type Character, type Field } from './field.ts';
import { TOP } from './land.ts';
import { placeAimedAt, placeDeclared } from './reach.ts';

export const LEAST_DICE = 2;
export const HARDSHIP_FLOOR = 4;
const DICE_TO_ATTACK_ARMOUR = 2;

/** china/special-dice: all of these count in the pool. */
export interface Handful {
  readonly plain: number;
  /** The faces of its Target Dice. */
  readonly targets: readonly number[];
  readonly masters: number;
  /** How many of the plain dice may be rolled again. */
  readonly wrangles: number;
}

export interface Pool extends Handful {
  readonly skill: Skill;
  readonly base: number;
  readonly modifiers: readonly Modifier[];
  readonly size: number;
}

export function skillFor(actor: Character, action: Action): Skill {
  if (action.do === 'attack') return armOf(actor, action.weapon)!.weapon.skill;
  return action.do === 'shove' ? 'close' : 'aid';
}

export function rangeOf(actor: Character, action: Action): number {
  return action.do === 'attack' ? armOf(actor, action.weapon)!.weapon.range : 1;
}

/** china/cover-range */
function coverAndRange(field: Field, actor: Character, attack: Attack): Modifier[] {
  const range = rangeOf(actor, attack);
  if (range === 1) return [];
  const [from, to] = [placeDeclared(actor), placeAimedAt(field, actor, range, figureById(field, attack.target)!)];
  const { cover } = sightOf(boardFor(field), from, to);
  const apart = distance(from, to);
  const rule = 'china/cover-range';
  return [
    { value: cover > 3 ? -2 : -Math.sign(cover), name: 'Cover', reason: `${cover} cover`, rule },
    { value: 2 * apart > range ? -1 : 0, name: 'Long range', reason: `${apart} is over half of ${range}`, rule },
  ];
}

function hardships(field: Field, actor: Character, action: Action): Modifier[] {
  const rule = 'china/drama-trauma';
  const fights = action.do === 'attack' || action.do === 'shove';
  return [
    { value: -woundPenalty(actor), name: 'Wounded', reason: 'its widest wound', rule: 'china/penalty' },
    { value: -injuriesOf(actor).length, name: 'Trauma', reason: 'one for each injury', rule },
    { value: fights ? -hamperOn(actor, 'attacks') : 0, name: 'Injured arm', reason: 'its widest damage', rule },
    ...(action.do === 'attack' ? coverAndRange(field, actor, action) : []),
  ];
}

function callModifier({ call }: Attack): Modifier[] {
  if (call === 'armour')
    return [{ value: -DICE_TO_ATTACK_ARMOUR, name: 'Called Shot', reason: 'at armour', rule: 'china/attack-armour' }];
  return call
    ? [{ value: -PART_RULES[call.part].dice, name: 'Called Shot', reason: call.part, rule: 'china/called-shot' }]
    : [];
}

function modifiersFor(field: Field, actor: Character, action: Action, actions: number): Modifier[] {
  const base = actor.profile.pools[skillFor(actor, action)];
  const weapon = action.do === 'attack' ? armOf(actor, action.weapon)!.weapon : null;
  const armed = base + (weapon?.dice ?? 0);
  const hard = hardships(field, actor, action);
  const spared = Math.max(0, Math.min(armed, HARDSHIP_FLOOR) - armed - totalOf(hard));
  const modifiers = [
    { value: armed - base, name: weapon?.name ?? '', reason: 'the weapon', rule: 'china/cover-range' },
    ...hard,
    { value: spared, name: 'Floor', reason: `these leave at least ${HARDSHIP_FLOOR}`, rule: 'china/cover-range' },
    ...(action.do === 'attack' ? callModifier(action) : []),
    { value: 1 - actions, name: 'Extra actions', reason: 'one die each', rule: 'china/declare' },
  ];
  const size = base + totalOf(modifiers);
  const limit = Math.max(LEAST_DICE, Math.min(TOP, size)) - size;
  return [
    ...modifiers,
    { value: limit, name: 'Limit', reason: `a pool holds ${LEAST_DICE} to ${TOP}`, rule: 'china/special-dice' },
  ].filter(({ value }) => value !== 0);
}

/** Target Dice have first claim on a small pool, and then Master Dice. */
export function handfulOf(size: number, faces: readonly number[], masterDice: number, wrangleDice: number): Handful {
  const targets = faces.slice(0, size);
  const masters = Math.min(masterDice, size - targets.length);
  const plain = size - targets.length - masters;
  return { plain, targets, masters, wrangles: Math.min(wrangleDice, plain) };
}

function targetFaces({ declaration, profile }: Character): readonly number[] {
  return declaration?.faces ?? zeros(profile.targetDice).fill(TOP);
}

/** One roll serves all of a character's actions, of which it needs at least one. It has the smallest of their pools. */
export function poolOf(field: Field, actor: Character): Pool {
  const { actions } = actor.declaration!;
  const [smallest] = actions
    .map((action) => {
      const skill = skillFor(actor, action);
      const [base, modifiers] = [actor.profile.pools[skill], modifiersFor(field, actor, action, actions.length)];
      return { skill, base, modifiers, size: base + totalOf(modifiers) };
    })
    .toSorted((a, b) => a.size - b.size);
  // china/called-shot: a free Target Die at the Height of the box.
  const free = actions.flatMap((action) =>
    action.do === 'attack' && action.call && action.call !== 'armour' ? action.call.box : [],
  );
  const { masterDice, wrangleDice } = actor.profile;
  return Object.assign(smallest!, handfulOf(smallest!.size, [...free, ...targetFaces(actor)], masterDice, wrangleDice));
}
