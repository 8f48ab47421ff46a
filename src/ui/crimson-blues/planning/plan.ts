// From what the player has chosen and is pointing at, to the commands that one more click would give.
import { bestOf } from '../../../ai/best.ts';
import type { Square } from '../../../rules/board/square.ts';
import { sceneOf } from '../../../rules/crimson-blues/actions/action.ts';
import type { CrimsonCommand } from '../../../rules/crimson-blues/commands.ts';
import { type CrimsonView, figureById, occupantOf } from '../../../rules/crimson-blues/field.ts';
import { type Figure, isDowned, isStanding } from '../../../rules/crimson-blues/figure.ts';
import type { CrimsonForecast } from '../../../rules/crimson-blues/forecast.ts';
import { afterWalking, destinationRefusal } from '../../../rules/crimson-blues/reach.ts';
import { rovingRoute } from '../../../rules/crimson-blues/roving/travel.ts';
import { crimsonBlues } from '../../../rules/crimson-blues/system.ts';
import { percent } from '../../format.ts';
import { type Choice, type CommandType, type Group, type GroupId, groupsOf } from './groups.ts';
import { type Journey, legsTo, rehearse } from './journeys.ts';

/** What the player has asked for. Whatever is left out is chosen for the best. */
export interface Wish {
  readonly group?: GroupId;
  readonly type?: CommandType;
  readonly weapon?: string;
  readonly attribute?: 'str' | 'dex';
}

export interface Plan {
  readonly actor: Figure;
  readonly group: Group;
  readonly choice: Choice;
  readonly square: Square | null;
  /** Whoever is on that square. */
  readonly target: Figure | null;
  /** Empty while there is nothing to aim at, or if it is refused. */
  readonly commands: readonly CrimsonCommand[];
  readonly refusal: string | null;
  readonly forecast: CrimsonForecast | null;
  readonly journey: Journey | null;
  readonly ap: number;
}

type Draft = Pick<Plan, 'actor' | 'group' | 'choice' | 'square' | 'target'>;

function unaimed({ actor, group, choice, square, target }: Draft, refusal: string | null): Plan {
  return { actor, group, choice, square, target, commands: [], refusal, forecast: null, journey: null, ap: choice.ap };
}

function planned(view: CrimsonView, draft: Draft, command: CrimsonCommand): Plan {
  const refusal = crimsonBlues.refusal(view, command);
  if (refusal) return unaimed(draft, refusal);
  return { ...unaimed(draft, null), commands: [command], forecast: crimsonBlues.forecast(view, command) };
}

function planJourney(view: CrimsonView, draft: Draft, to: Square): Plan {
  const { actor, group, choice } = draft;
  if (choice.type === 'rove') {
    const plan = planned(view, draft, { type: 'rove', figure: actor.id, to, together: group.id === 'together' });
    const path = plan.refusal ? null : rovingRoute(view, actor, to);
    return { ...plan, journey: path && { path, arrival: afterWalking(view, actor, path) } };
  }
  const refusal = destinationRefusal(view, actor, to);
  if (refusal) return unaimed(draft, refusal);
  const scene = sceneOf(view)!;
  const legs = legsTo(scene, to, choice.type === 'sprint');
  if (legs) return { ...unaimed(draft, null), commands: legs, journey: rehearse(view, legs), ap: legs.length };
  const needless = choice.type === 'sprint' && legsTo(scene, to, false);
  return unaimed(draft, needless ? 'A Sprint would save nothing.' : `Out of reach with ${scene.turn.ap} AP.`);
}

/** Every way of aiming one choice at the square. */
function plansFor(view: CrimsonView, draft: Draft, attribute?: Wish['attribute']): Plan[] {
  const { actor, group, choice, square, target } = draft;
  const base = (): object => (choice.arm ? { type: choice.type, weapon: choice.arm.weapon.id } : { type: choice.type });
  // The groups' tables say which fields each type takes, and the rules check the result.
  const plan = (fields: object): Plan => planned(view, draft, Object.assign(base(), fields) as CrimsonCommand);
  if (choice.barred)
    return [unaimed(draft, square && group.aim !== 'none' ? choice.barred : (group.barred ?? choice.barred))];
  if (group.aim === 'none') return [plan({})];
  if (!square) return [unaimed(draft, group.barred)];
  if (group.aim === 'route') return [planJourney(view, draft, square)];
  if (group.aim === 'square') return [plan({ at: square })];
  if (!target) return [unaimed(draft, group.barred)];
  if (group.id === 'melee')
    return (attribute ? [attribute] : ['str', 'dex']).map((by) => plan({ target: target.id, attribute: by }));
  return [plan({ target: target.id, ...(view.engagement ? {} : { figure: actor.id }) })];
}

/** Scarce shells are not the default against anything that bullets can hurt. */
const SCARCE = 0.2;

function merit({ commands, choice, forecast, journey, ap }: Plan): number {
  if (commands.length === 0) return choice.barred ? -200 : -100;
  if (journey) return -ap - choice.stamina / 10;
  return (forecast?.expectedDamage ?? 0) * (choice.arm?.reloads === null ? 1 : SCARCE);
}

/** Pointing at a figure with no action chosen means the obvious thing. Earlier groups are preferred. */
function obviousGroups(view: CrimsonView, actor: Figure, target: Figure | null): GroupId[] {
  if (target && target.side !== actor.side && isStanding(target))
    return view.engagement ? ['fire', 'melee'] : ['force', 'engage'];
  if (target && target.side === actor.side && isDowned(target) && view.engagement) return ['aid', 'move'];
  return view.engagement ? ['move'] : ['together', 'alone'];
}

export function planOf(view: CrimsonView, actorId: string, wish: Wish, square: Square | null): Plan | null {
  const actor = figureById(view, actorId);
  if (!actor) return null;
  const target = (square && occupantOf(view, square)) ?? null;
  const groups = groupsOf(view, actorId);
  const wished = groups.find(({ id }) => id === wish.group);
  const obvious = !wished || (wished.aim === 'route' && target !== null);
  const bestIn = (group: Group): Plan | null => {
    const { type, weapon, attribute }: Wish = group === wished ? wish : {};
    const ofType = group.choices.filter((choice) => (type ?? choice.type) === choice.type);
    const withWeapon = ofType.filter((choice) => choice.arm?.weapon.id === weapon);
    const choices = weapon && withWeapon.length > 0 ? withWeapon : ofType;
    const plans = choices.flatMap((choice) => plansFor(view, { actor, group, choice, square, target }, attribute));
    return bestOf(plans, merit) ?? null;
  };
  if (!obvious) return bestIn(wished);
  const plans: Plan[] = [];
  for (const group of obviousGroups(view, actor, target).flatMap((id) => groups.filter((one) => one.id === id))) {
    const plan = bestIn(group);
    if (plan?.commands.length) return plan;
    if (plan) plans.push(plan);
  }
  return plans.find(({ group }) => group.id !== 'force' && (square !== null || !group.barred)) ?? plans[0] ?? null;
}

/** Whether an attack has a target, and can do it no damage even if it hits. */
export function isHarmless({ victims }: CrimsonForecast): boolean {
  return victims.length > 0 && victims.every(({ mean }) => mean === 0);
}

/** An attack in a word or a number. */
export function oddsInBrief(forecast: CrimsonForecast): string {
  return isHarmless(forecast) ? 'No harm' : percent(forecast.chance);
}
