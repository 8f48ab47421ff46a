// What a character may announce, and what that leaves of its movement.
import { type Deed, DEEDS, isDeed, type Weapon } from './content.ts';
import { armOf, type Field, type Fighter, isFleeing, type Order } from './field.ts';
import { type Cycle, cycleOf, phaseFor } from './phases.ts';

export const REPAIR = { power: 5, ip: 15 } as const;

/** cyborg/actions. Each lost limb takes one action of the turn, from the second cycle first, but never the last. */
export function actionsIn({ profile, marks }: Fighter, cycle: Cycle): number {
  const each = Math.max(1, Math.floor(profile.nc / 10));
  const inTurn = Math.max(1, 2 * each - marks.limbsLost);
  return cycle === 1 ? Math.ceil(inTurn / 2) : Math.floor(inTurn / 2);
}

export function actionsLeft(fighter: Fighter, cycle: Cycle): number {
  return actionsIn(fighter, cycle) - fighter.orders.filter(({ phase }) => cycleOf(phase) === cycle).length;
}

function stands({ fate }: Order): boolean {
  return fate === 'due' || fate === 'done';
}

/** Whether it has done, or means to do, anything but move in the phase. */
export function actsIn(fighter: Fighter, phase: number): boolean {
  return fighter.orders.some((order) => order.phase === phase && stands(order));
}

export function dueNow(field: Field, fighter: Fighter): Order[] {
  return fighter.orders.filter(({ phase, fate }) => phase === field.phase && fate === 'due');
}

/** cyborg/movement-penalty */
export function movementPenalty(weapon: Weapon | undefined): number {
  return !weapon ? 0 : weapon.kind === 'lobbed' ? 2 : 1;
}

/** cyborg/movement: ten times Speed, and Speed is a tenth of NC. */
export function fullAllowance({ profile, marks }: Fighter): number {
  return marks.driveHit ? Math.floor(profile.nc / 2) : profile.nc;
}

function allowanceAfter(fighter: Fighter, orders: readonly Order[]): number {
  const penalty = orders.reduce((sum, { action }) => sum + movementPenalty(armOf(fighter, action)?.weapon), 0);
  return Math.max(0, fullAllowance(fighter) - penalty - fighter.moved);
}

export function allowanceLeft(fighter: Fighter): number {
  return allowanceAfter(fighter, fighter.orders.filter(stands));
}

/** What would be left if it forwent every attack still to come. */
export function allowanceAtMost(fighter: Fighter): number {
  return allowanceAfter(
    fighter,
    fighter.orders.filter(({ fate }) => fate === 'done'),
  );
}

function hasUseFor(field: Field, fighter: Fighter, deed: Deed): boolean {
  switch (deed) {
    case 'repair':
      return field.figures.some(({ side, profile }) => side === fighter.side && profile.kind === 'cyborg');
    case 'hack':
      return field.sides.some(
        ({ id, objectives }) => id === fighter.side && objectives.some(({ type }) => type === 'hack'),
      );
    case 'force':
      return field.changes.openGates.length < field.map.gates.length;
  }
}

/** Its weapons, and the deeds that it has a skill and this battle a use for. */
export function repertoire(field: Field, fighter: Fighter): string[] {
  const deeds = DEEDS.filter((deed) => fighter.profile.skills[deed] > 0 && hasUseFor(field, fighter, deed));
  return [...fighter.arms.map(({ weapon }) => weapon.id), ...deeds];
}

function powerFor(fighter: Fighter, action: string): number {
  return armOf(fighter, action)?.weapon.power ?? 0;
}

/** The PU that its actions still to come will need, before any PAD. */
function powerPledged(fighter: Fighter): number {
  return fighter.orders.reduce((sum, { action, fate }) => sum + (fate === 'due' ? powerFor(fighter, action) : 0), 0);
}

/** cyborg/announce */
export function announcementRefusal(field: Field, fighter: Fighter, action: string, cycle: Cycle): string | null {
  if (isFleeing(field, fighter)) return `${fighter.name} is fleeing.`;
  if (!fighter.announcing || cycle < cycleOf(field.phase)) return `${fighter.name} cannot announce that now.`;
  if (!repertoire(field, fighter).includes(action)) return `${fighter.name} has no action ${JSON.stringify(action)}.`;
  if (actionsLeft(fighter, cycle) <= 0) return `No action is left in cycle ${cycle}.`;
  if (isDeed(action)) return null;
  const { weapon, uses, destroyed } = armOf(fighter, action)!;
  const pledged = fighter.orders.filter((order) => order.action === action && order.fate === 'due').length;
  if (destroyed) return 'It is destroyed.';
  if (uses !== null && pledged >= uses) return 'None is left.';
  if (weapon.power > 0 && powerPledged(fighter) + weapon.power > fighter.pu) return 'Not enough PU.';
  return movementPenalty(weapon) > allowanceLeft(fighter) ? 'No movement is left to pay for it.' : null;
}

export function withOrder(fighter: Fighter, action: string, cycle: Cycle): Order[] {
  const order: Order = { action, phase: phaseFor(fighter, action, cycle), fate: 'due' };
  return [...fighter.orders, order].toSorted((a, b) => a.phase - b.phase);
}

/** cyborg/forgo: revising starts the second cycle afresh. */
export function withoutSecondCycle({ orders }: Fighter): Order[] {
  return orders.filter(({ phase }) => cycleOf(phase) === 1);
}

/** Settles the first such order that is still due. */
export function withFate({ orders }: Fighter, action: string, phase: number, fate: Order['fate']): Order[] {
  const index = orders.findIndex((order) => order.action === action && order.phase === phase && order.fate === 'due');
  return orders.with(index, { action, phase, fate });
}
