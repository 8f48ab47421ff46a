// The commands that follow from a side's intentions, and the choices that do not.
import { refusal } from '../../../rules/cyborg-commando/choices.ts';
import type { CyborgCommand } from '../../../rules/cyborg-commando/commands.ts';
import { type DeedCommand, deedsOf } from '../../../rules/cyborg-commando/deeds.ts';
import { isDeed } from '../../../rules/cyborg-commando/content.ts';
import { armOf, type CyborgView, type Fighter, standingAllies } from '../../../rules/cyborg-commando/field.ts';
import { dueNow } from '../../../rules/cyborg-commando/orders.ts';
import { mostPad, targetsOf } from '../../../rules/cyborg-commando/shot.ts';
import { figureById } from '../../../rules/match/figures.ts';
import { type Aim, aimIn, bestAim } from './aiming.ts';
import { draftFor, type Intentions, newDestination, type Wish, wishesFrom } from './intentions.ts';

/** An action whose phase has come. An attack has aims, and a deed has ways. */
export interface Choice {
  readonly fighter: Fighter;
  readonly action: string;
  readonly aims: readonly Aim[];
  readonly ways: readonly DeedCommand[];
}

export function attackOf({ shot: { attacker, weapon, target, pad } }: Aim): CyborgCommand {
  return { type: 'attack', figure: attacker.id, weapon: weapon.id, target: target.id, pad };
}

export function choiceIn(view: CyborgView, { pads }: Intentions): Choice | null {
  const fighter = view.step === 'act' && standingAllies(view, view.side).find((ally) => dueNow(view, ally).length > 0);
  if (!fighter) return null;
  const { action } = dueNow(view, fighter)[0]!;
  if (isDeed(action)) return { fighter, action, aims: [], ways: deedsOf(view, fighter, action) };
  const { weapon } = armOf(fighter, action)!;
  const pad = pads.get(fighter.id) ?? 0;
  const aims = targetsOf(view, fighter, weapon).map((target) =>
    aimIn(view, view.phase, { attacker: fighter, weapon, target, pad }),
  );
  return { fighter, action, aims, ways: [] };
}

/** Whether the action could be aimed at that figure. */
export function isOpenTo({ aims, ways }: Choice, id: string | undefined): boolean {
  return (
    aims.some(({ shot }) => shot.target.id === id) || ways.some((way) => way.type === 'repair' && way.target === id)
  );
}

/** At its own standing target or, if that is not to be had, at an ally's. */
export function standingAim({ fighter, aims }: Choice, { targets }: Intentions): Aim | undefined {
  const wanted = [targets.get(fighter.id), ...targets.values()];
  return wanted.flatMap((id) => aims.filter(({ shot }) => shot.target.id === id))[0];
}

function whyNoTarget(view: CyborgView, { fighter }: Choice, { targets }: Intentions): string {
  const target = figureById(view, targets.get(fighter.id));
  if (!target) return 'Choose a target.';
  return `${target.name} is ${target.ip === 0 ? 'finished' : 'out of this weapon’s reach or sight'}. Choose another target.`;
}

/** The aim that needs no asking, or why the person is asked. */
export function settledAim(view: CyborgView, choice: Choice, intentions: Intentions): Aim | string {
  const { fighter, aims } = choice;
  const standing = standingAim(choice, intentions);
  const aim = intentions.picksTargets || aims.length === 1 ? bestAim(view, aims) : standing;
  if (!aim) return whyNoTarget(view, choice, intentions);
  const [limit, affordable] = [intentions.pads.get(fighter.id), mostPad(fighter, aim.shot.weapon)];
  if (limit === undefined && affordable > 0 && !standing && !intentions.picksTargets)
    return 'Buy better odds with PAD, or attack as it is.';
  if (aim.forecast.expectedFriendlyDamage > 0) return 'This could hurt your own side.';
  return aim.forecast.chance === 0 ? 'This cannot hit.' : aim;
}

function nextRoute(view: CyborgView, intentions: Intentions): CyborgCommand[] {
  return standingAllies(view, view.side).flatMap((fighter): CyborgCommand[] => {
    const to = newDestination(view, intentions, fighter);
    return to ? [{ type: 'route', figure: fighter.id, to: { x: to.x, y: to.y } }] : [];
  });
}

function without(wishes: readonly Wish[], said: readonly Wish[]): readonly Wish[] {
  return said.reduce((rest, { action, cycle }) => {
    const index = rest.findIndex((wish) => wish.action === action && wish.cycle === cycle);
    return index < 0 ? rest : rest.toSpliced(index, 1);
  }, wishes);
}

function nextAnnouncement(view: CyborgView, intentions: Intentions): CyborgCommand[] {
  const { wishes } = draftFor(view, intentions);
  return standingAllies(view, view.side).flatMap(({ id: figure, orders, mayRevise }): CyborgCommand[] => {
    const wished = wishes.get(figure);
    if (!wished) return [];
    if (mayRevise) return [{ type: 'revise', figure }];
    return without(wished, wishesFrom(view, orders)).map((wish) => ({ type: 'announce', figure, ...wish }));
  });
}

function candidates(view: CyborgView, intentions: Intentions): CyborgCommand[] {
  if (view.step === 'move') return [...nextRoute(view, intentions), { type: 'end-phase' }];
  if (view.step === 'act') {
    const choice = choiceIn(view, intentions)!;
    if (choice.aims.length === 0) return choice.ways.length === 1 ? [...choice.ways] : [];
    const aim = settledAim(view, choice, intentions);
    return typeof aim === 'string' ? [] : [attackOf(aim)];
  }
  const finished = draftFor(view, intentions).sealed || (view.step === 'revise' && !intentions.stopsToRevise);
  if (!finished) return [];
  // Figure by figure, so that a review can weigh each one's plan with those before it complete.
  const place = (command: CyborgCommand): number =>
    view.figures.findIndex(({ id }) => 'figure' in command && id === command.figure);
  const orders = [...nextRoute(view, intentions), ...nextAnnouncement(view, intentions)];
  return [...orders.toSorted((a, b) => place(a) - place(b)), { type: 'ready' }];
}

/** The next command of the view's side, or null if there is a real choice to make. */
export function standingOrder(view: CyborgView, intentions: Intentions): CyborgCommand | null {
  return candidates(view, intentions).find((command) => !refusal(view, view.side, command)) ?? null;
}
