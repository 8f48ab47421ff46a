// A declaration in the making: what the rules would accept of it, and the best that can be made of a click.
import { bestOf } from '../../../ai/best.ts';
import type { Square } from '../../../rules/board/square.ts';
import type { Part } from '../../../rules/china-bright/body.ts';
import type { Clause } from '../../../rules/china-bright/commands.ts';
import { amended, clauseRefusal } from '../../../rules/china-bright/declaring.ts';
import {
  type Action,
  actorOf,
  type Character,
  type ChinaView,
  type Declaration,
  isStanding,
  NOTHING,
} from '../../../rules/china-bright/field.ts';
import { type ChinaForecast, declarationForecast } from '../../../rules/china-bright/forecast.ts';
import { HEIGHTS } from '../../../rules/china-bright/land.ts';
import { destinationRefusal } from '../../../rules/china-bright/reach.ts';

/** What a click on a character will declare. */
export interface Tool {
  readonly mode: 'attack' | 'called-shot' | 'attack-armour' | 'shove' | 'first-aid' | 'douse';
  /** Null for whichever does best. */
  readonly weapon: string | null;
  readonly box: number;
  readonly part: Part;
  /** Whether the click replaces the last action, or adds to the declaration. */
  readonly adds: 'action' | 'alternative' | null;
}

export const PLAIN_TOOL: Tool = { mode: 'attack', weapon: null, box: 8, part: 'chest', adds: null };

export interface Drafted {
  /** With as much of the declaration as is allowed. */
  readonly actor: Character & { readonly declaration: Declaration };
  readonly clauses: readonly Clause[];
  /** Why the first part that was left out was. */
  readonly refusal: string | null;
  readonly forecast: ChinaForecast | null;
}

function clausesOfAction(action: Action): Clause[] {
  const { target } = action;
  if (action.do !== 'attack') return [{ type: action.do, target }];
  const { weapon, call, alternative } = action;
  const attack: Clause =
    call && call !== 'armour'
      ? { type: 'called-shot', weapon, target, ...call }
      : { type: call ? 'attack-armour' : 'attack', weapon, target };
  return alternative ? [attack, { type: 'alternative', target: alternative }] : [attack];
}

export function clausesFor({ to, sprint, guard, actions, faces }: Declaration): Clause[] {
  return [
    ...(to ? [{ type: sprint ? 'sprint' : 'move', to: { x: to.x, y: to.y } } as const] : []),
    ...(guard ? [{ type: 'guard' } as const] : []),
    ...actions.flatMap(clausesOfAction),
    ...(faces ? [{ type: 'set-target-dice' as const, faces: [...faces] }] : []),
  ];
}

/** Felling counts most, and then the Height that gets through. */
function promiseOf(forecast: ChinaForecast | null): number {
  const prospects = forecast?.actions.flatMap(({ lands }) => lands) ?? [];
  return prospects.reduce(
    (sum, { chance, verdict, plight, height }) =>
      sum + chance * (verdict.is === 'works' ? 1 + height / 20 + Number(plight !== null) : 0),
    0,
  );
}

function bestFaces(view: ChinaView, actor: Drafted['actor']): number[] {
  const settings = HEIGHTS.toReversed().map((face) => Array.from({ length: actor.profile.targetDice }, () => face));
  return bestOf(settings, (faces) =>
    promiseOf(declarationForecast(view, { ...actor, declaration: { ...actor.declaration, faces } })),
  )!;
}

/** Target Dice that the person has not set are set to the best face. */
export function drafted(view: ChinaView, wanted: Declaration): Drafted {
  const actor = { ...actorOf(view)!, declaration: NOTHING };
  const refusals: string[] = [];
  const clauses: Clause[] = [];
  const offer = (clause: Clause): boolean => {
    const refusal = clauseRefusal(view, actor, clause);
    if (refusal) refusals.push(refusal);
    else actor.declaration = amended(actor.declaration, clauses[clauses.push(clause) - 1]!);
    return !refusal;
  };
  clausesFor({ ...wanted, guard: wanted.guard && !wanted.sprint, actions: [], faces: null }).forEach(offer);
  // An attack that is refused takes its alternative with it.
  for (const action of wanted.sprint ? [] : wanted.actions) clausesOfAction(action).every(offer);
  if (actor.profile.targetDice > 0 && actor.declaration.actions.length > 0) {
    offer({ type: 'set-target-dice', faces: [...(wanted.faces ?? bestFaces(view, actor))] });
  }
  return { actor, clauses, refusal: refusals[0] ?? null, forecast: declarationForecast(view, actor) };
}

/** A square beyond a move is sprinted to, in place of all else. */
export function goingTo(view: ChinaView, wanted: Declaration, to: Square): Declaration {
  const actor = actorOf(view)!;
  const sprint = isStanding(actor) && destinationRefusal(view, actor, to, false) !== null;
  return { ...wanted, to, sprint };
}

function actionsWith(
  { mode, weapon, box, part }: Tool,
  actor: Character,
  { id: target, side, burn }: Character,
): Action[] {
  if (mode === 'shove' || mode === 'first-aid' || mode === 'douse') return [{ do: mode, target }];
  if (side === actor.side) return [{ do: burn ? 'douse' : 'first-aid', target }];
  const call = mode === 'attack' ? null : mode === 'attack-armour' ? 'armour' : { box, part };
  const weapons = weapon
    ? [weapon]
    : actor.arms
        .map((arm) => arm.weapon.id)
        .toSorted((a, b) => Number(b === actor.inHand) - Number(a === actor.inHand));
  return weapons.map((id) => ({ do: 'attack', weapon: id, target, call, alternative: null }));
}

/** The declaration as a click on that character would leave it. */
export function aimedAt(view: ChinaView, wanted: Declaration, tool: Tool, target: Character): Declaration {
  const walking = wanted.sprint ? { ...wanted, to: null, sprint: false } : wanted;
  const last = walking.actions.at(-1);
  if (tool.adds === 'alternative' && last?.do === 'attack')
    return { ...walking, actions: [...walking.actions.slice(0, -1), { ...last, alternative: target.id }] };
  const kept = tool.adds ? walking.actions : walking.actions.slice(0, -1);
  const alternative = !tool.adds && last?.do === 'attack' && last.alternative !== target.id ? last.alternative : null;
  const plain = actionsWith(tool, actorOf(view)!, target);
  // The alternative is kept if it still can be: of equals, the first is taken.
  const actions = [
    ...plain.flatMap((action) => (action.do === 'attack' && alternative ? { ...action, alternative } : [])),
    ...plain,
  ];
  const tries = actions.map((action) => ({ ...walking, actions: [...kept, action] }));
  return bestOf(tries, (tried) => {
    const { refusal, forecast } = drafted(view, tried);
    return refusal ? -1 : promiseOf(forecast);
  })!;
}
