// What a side may do in each step of the turn, and why not.
import { sameSquare } from '../board/square.ts';
import { figureById } from '../match/figures.ts';
import type { SideId } from '../match/table.ts';
import { attackRefusal, attacksWith } from './attacks.ts';
import type { CommandOf, CyborgCommand } from './commands.ts';
import { isDeed } from './content.ts';
import { DEED_NEEDS, type DeedCommand, deedsOf } from './deeds.ts';
import { type Field, type Fighter, isEnraged, isFleeing, isStanding, standingAllies, type Step } from './field.ts';
import { destinationRefusal, mayStep, reachOf } from './movement.ts';
import { announcementRefusal, dueNow, repertoire } from './orders.ts';
import { CYCLES } from './phases.ts';

const STEPS_OF: Readonly<Record<CyborgCommand['type'], readonly Step[]>> = {
  announce: ['announce', 'revise'],
  revise: ['revise'],
  ready: ['announce', 'revise'],
  route: ['announce', 'move'],
  attack: ['act'],
  repair: ['act'],
  hack: ['act'],
  force: ['act'],
  forgo: ['act', 'move'],
  'end-phase': ['move'],
};

const NOT_NOW: Readonly<Record<Step, string>> = {
  announce: 'Not now: the turn is being announced.',
  revise: 'Not now: the second cycle is being revised.',
  act: 'Not now: this phase’s actions come first.',
  move: 'Not now: this phase’s actions are over.',
};

/** The ways to carry out an announced action. */
export function waysToAct(field: Field, fighter: Fighter, action: string): (CommandOf<'attack'> | DeedCommand)[] {
  return isDeed(action) ? deedsOf(field, fighter, action) : attacksWith(field, fighter, action);
}

export function mayDrawRoute(field: Field, fighter: Fighter): boolean {
  return !fighter.redrawn && !isFleeing(field, fighter) && (field.step === 'announce' || mayStep(field, fighter));
}

function distinct<Item>(items: readonly Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

function commandsOf(field: Field, fighter: Fighter): CyborgCommand[] {
  const { id: figure, at, route } = fighter;
  const now = (type: CyborgCommand['type']): boolean => STEPS_OF[type].includes(field.step);
  const commands: CyborgCommand[] = [];
  for (const action of now('announce') ? repertoire(field, fighter) : []) {
    for (const cycle of CYCLES) {
      if (!announcementRefusal(field, fighter, action, cycle))
        commands.push({ type: 'announce', figure, action, cycle });
    }
  }
  if (now('revise') && fighter.mayRevise) commands.push({ type: 'revise', figure });
  for (const action of now('attack') ? new Set(dueNow(field, fighter).map((order) => order.action)) : []) {
    commands.push(...waysToAct(field, fighter, action));
  }
  for (const { action, phase, fate } of now('forgo') && !isEnraged(field, fighter) ? distinct(fighter.orders) : []) {
    if (fate === 'due') commands.push({ type: 'forgo', figure, action, phase });
  }
  for (const { x, y } of now('route') && mayDrawRoute(field, fighter) ? reachOf(field, fighter).squares : []) {
    if (route.length > 0 || x !== at.x || y !== at.y) commands.push({ type: 'route', figure, to: { x, y } });
  }
  return commands;
}

export function legalCommands(field: Field, side: SideId): CyborgCommand[] {
  const finishing = (['ready', 'end-phase'] as const).filter((type) => STEPS_OF[type].includes(field.step));
  return [
    ...finishing.map((type) => ({ type })),
    ...standingAllies(field, side).flatMap((fighter) => commandsOf(field, fighter)),
  ];
}

function routeRefusal(field: Field, fighter: Fighter, { to }: CommandOf<'route'>): string | null {
  if (sameSquare(to, fighter.at) && fighter.route.length === 0) return `${fighter.name} is already there.`;
  return (
    destinationRefusal(field, fighter, to) ??
    (mayDrawRoute(field, fighter) ? null : `${fighter.name} cannot take a new route until it is next free to step.`)
  );
}

function forgoRefusal(field: Field, fighter: Fighter, { action, phase }: CommandOf<'forgo'>): string | null {
  if (isEnraged(field, fighter)) return `${fighter.name} is enraged, and forgoes nothing.`;
  const due = fighter.orders.some((order) => order.action === action && order.phase === phase && order.fate === 'due');
  return due ? null : `${fighter.name} has no such action still to come.`;
}

function actionRefusal(field: Field, fighter: Fighter, command: CommandOf<'attack'> | DeedCommand): string | null {
  const action = command.type === 'attack' ? command.weapon : command.type;
  const due = dueNow(field, fighter).some((order) => order.action === action);
  if (!due || (command.type === 'attack' && isDeed(action)))
    return `${fighter.name} did not announce that for this phase.`;
  if (command.type === 'attack') return attackRefusal(field, command);
  const same = (way: Record<string, unknown>): boolean =>
    Object.entries(command).every(([key, value]) => way[key] === value);
  return deedsOf(field, fighter, command.type).some(same) ? null : DEED_NEEDS[command.type];
}

export function refusal(field: Field, side: SideId, command: CyborgCommand): string | null {
  if (!STEPS_OF[command.type].includes(field.step)) return NOT_NOW[field.step];
  if (!('figure' in command)) return null;
  const fighter = figureById(field, command.figure);
  if (fighter?.side !== side) return `Your side has no figure ${JSON.stringify(command.figure)}.`;
  if (!isStanding(fighter)) return `${fighter.name} is not in the fight.`;
  switch (command.type) {
    case 'announce':
      return announcementRefusal(field, fighter, command.action, command.cycle);
    case 'revise':
      return fighter.mayRevise ? null : `${fighter.name} may revise once, and only after forgoing in the first cycle.`;
    case 'route':
      return routeRefusal(field, fighter, command);
    case 'forgo':
      return forgoRefusal(field, fighter, command);
    default:
      return actionRefusal(field, fighter, command);
  }
}
