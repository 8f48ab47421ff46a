// china/declare: a declaration is built clause by clause.
import { figureById } from '../match/figures.ts';
import { widthLeft } from './awareness.ts';
import { PARTS } from './body.ts';
import type { Clause } from './commands.ts';
import {
  type Action,
  alliesOf,
  armOf,
  type Attack,
  type Character,
  type Declaration,
  enemiesOf,
  type Field,
  isIn,
  isStanding,
} from './field.ts';
import { HEIGHTS, TOP } from './land.ts';
import { rangeOf } from './pool.ts';
import { destinationRefusal, placeAimedAt, placeDeclared, placesInReach, reachRefusal } from './reach.ts';
import { facesOf, handsOf } from './throws/hands.ts';
import { stabilises, treatableWound } from './verdict.ts';

/** The action that a clause adds, if it adds one. */
export function actionOf(clause: Clause): Action | null {
  switch (clause.type) {
    case 'attack':
    case 'called-shot':
    case 'attack-armour': {
      const { weapon, target } = clause;
      const call =
        clause.type === 'called-shot'
          ? { box: clause.box, part: clause.part }
          : clause.type === 'attack'
            ? null
            : 'armour';
      return { do: 'attack', weapon, target, call, alternative: null };
    }
    case 'shove':
    case 'first-aid':
    case 'douse':
      return { do: clause.type, target: clause.target };
    default:
      return null;
  }
}

export function amended(declaration: Declaration, clause: Clause): Declaration {
  const { actions } = declaration;
  switch (clause.type) {
    case 'move':
    case 'sprint':
      return { ...declaration, to: clause.to, sprint: clause.type === 'sprint' };
    case 'guard':
      return { ...declaration, guard: true };
    case 'alternative':
      return {
        ...declaration,
        actions: [...actions.slice(0, -1), { ...(actions.at(-1) as Attack), alternative: clause.target }],
      };
    case 'set-target-dice':
      return { ...declaration, faces: clause.faces };
    default:
      return { ...declaration, actions: [...actions, actionOf(clause)!] };
  }
}

function attackRefusal(actor: Character, { weapon: id, call }: Attack, target: Character): string | null {
  const { weapon, uses } = armOf(actor, id)!;
  const attacks = actor.declaration!.actions.filter((action) => action.do === 'attack');
  if (uses !== null && attacks.filter((attack) => attack.weapon === id).length >= uses) return 'None is left.';
  if (call && weapon.harm !== 'wound') return `A ${weapon.harm} cannot be called.`;
  if (call === 'armour') return target.armour.ablation > 0 ? null : `${target.name} has no Ablation to lose.`;
  const calledBefore = attacks.some((attack) => attack.call && attack.call !== 'armour');
  return call && calledBefore ? 'Only one wound box can be called in a round.' : null;
}

function purposeRefusal(actor: Character, action: Action, target: Character): string | null {
  const hostile = action.do === 'attack' || action.do === 'shove';
  if (hostile === (target.side === actor.side)) return `${target.name} is ${hostile ? 'an ally' : 'an enemy'}.`;
  switch (action.do) {
    case 'attack':
      return attackRefusal(actor, action, target);
    case 'shove':
      return null;
    case 'douse':
      return target.burn ? null : `${target.name} is not burning.`;
    case 'first-aid':
      if (target.id === actor.id) return 'Nobody can treat themselves.';
      if (stabilises(actor, target) || treatableWound(target, TOP)) return null;
      return target.dying ? 'Only a trauma kit stops Dying.' : `${target.name} has no Soft or Serious wound.`;
  }
}

function actionRefusal(field: Field, actor: Character, action: Action): string | null {
  const target = figureById(field, action.target);
  if (!target || !isIn(target)) return `No character ${JSON.stringify(action.target)} is in the fight.`;
  if (action.do === 'attack' && !armOf(actor, action.weapon))
    return `${actor.name} has no weapon ${JSON.stringify(action.weapon)}.`;
  const range = rangeOf(actor, action);
  return (
    purposeRefusal(actor, action, target) ??
    reachRefusal(field, placeDeclared(actor), range, placeAimedAt(field, actor, range, target))
  );
}

function alternativeRefusal(field: Field, actor: Character, target: string): string | null {
  const { actions } = actor.declaration!;
  const last = actions.at(-1);
  if (last?.do !== 'attack' || last.alternative) return 'An alternative follows an attack that has none.';
  if (last.target === target) return 'That is its first target.';
  const before = { ...actor, declaration: { ...actor.declaration!, actions: actions.slice(0, -1) } };
  return actionRefusal(field, before, { ...last, target });
}

export function clauseRefusal(field: Field, actor: Character, clause: Clause): string | null {
  const { to, sprint, guard, actions, faces } = actor.declaration!;
  if (clause.type === 'move' || clause.type === 'sprint') {
    if (to || guard || actions.length > 0) return 'A move is declared once, and before anything else.';
    if (clause.type === 'sprint' && !isStanding(actor)) return `${actor.name} can only crawl.`;
    return destinationRefusal(field, actor, clause.to, clause.type === 'sprint');
  }
  if (sprint) return 'Sprinting takes the place of all actions.';
  if (clause.type === 'guard') return guard ? `${actor.name} is already on guard.` : null;
  if (clause.type === 'set-target-dice') {
    const { targetDice } = actor.profile;
    if (faces || actions.length === 0 || targetDice === 0)
      return 'Target Dice are set once, by one who has them, after an action.';
    const rising = clause.faces.every((face, i) => face >= (clause.faces[i - 1] ?? 0));
    return clause.faces.length === targetDice && rising ? null : `Give ${targetDice} faces, lowest first.`;
  }
  if (widthLeft(field, actor) <= 0) return 'Its Awareness is not wide enough for more.';
  return clause.type === 'alternative'
    ? alternativeRefusal(field, actor, clause.target)
    : actionRefusal(field, actor, actionOf(clause)!);
}

/** Every way to set so many dice, each lowest first. */
export function settingsOf(dice: number): number[][] {
  return Array.from({ length: handsOf(dice).count }, (_, hand) => facesOf(dice, hand));
}

function movesOf(field: Field, actor: Character): Clause[] {
  const { to, guard, actions } = actor.declaration!;
  if (to || guard || actions.length > 0) return [];
  return (isStanding(actor) ? (['move', 'sprint'] as const) : (['move'] as const)).flatMap((type) =>
    placesInReach(field, actor, type === 'sprint')
      .slice(1)
      .map(({ x, y }) => ({ type, to: { x, y } })),
  );
}

export function clausesOf(field: Field, actor: Character): Clause[] {
  const allowed = (clause: Clause): boolean => !clauseRefusal(field, actor, clause);
  const enemies = enemiesOf(field, actor.side).map(({ id }) => id);
  const shots = actor.arms.flatMap(({ weapon }) => enemies.map((target) => ({ weapon: weapon.id, target })));
  const simple: Clause[] = [
    { type: 'guard' },
    ...shots.flatMap((shot) => (['attack', 'attack-armour'] as const).map((type) => ({ type, ...shot }))),
    ...enemies.flatMap((target) => (['alternative', 'shove'] as const).map((type) => ({ type, target }))),
    ...alliesOf(field, actor.side).flatMap(({ id }) =>
      (['first-aid', 'douse'] as const).map((type) => ({ type, target: id })),
    ),
    ...settingsOf(actor.profile.targetDice).map((faces): Clause => ({ type: 'set-target-dice', faces })),
  ];
  // No box or part is ever refused for itself.
  const called = shots
    .filter((shot) => allowed({ type: 'called-shot', ...shot, box: TOP, part: 'head' }))
    .flatMap((shot) =>
      HEIGHTS.flatMap((box) => PARTS.map((part): Clause => ({ type: 'called-shot', ...shot, box, part }))),
    );
  return [...movesOf(field, actor), ...simple.filter(allowed), ...called];
}
