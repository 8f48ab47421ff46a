import type { Board } from '../board/board.ts';
import type { DiceCup } from '../dice/dice-cup.ts';
import type { SideId } from '../match/table.ts';
import { type Check, rollCheck } from './check.ts';
import type { CheckPurpose, CrimsonEvent } from './events.ts';
import { boardFor, type Field, figureById } from './field.ts';
import { type Arm, copyOf, type Figure, has, type Status } from './figure.ts';
import type { RuleId } from './rulebook.ts';

/** The audience of an event that is no secret. */
export const EVERYONE = 'everyone';

/** One command being carried out: a private copy of the field to change, the dice, and the events so far. */
export class Play<F extends Field = Field> {
  readonly field: F;
  readonly cup: DiceCup;
  readonly events: CrimsonEvent[] = [];

  constructor(field: F, cup: DiceCup) {
    this.field = { ...field, figures: field.figures.map(copyOf) };
    this.cup = cup;
  }

  get board(): Board {
    return boardFor(this.field);
  }

  figure(id: string): Figure {
    const figure = figureById(this.field, id);
    if (!figure) throw new Error(`There is no figure "${id}".`);
    return figure;
  }

  /** Every event must name who may know of it. */
  tell(audience: readonly SideId[] | typeof EVERYONE, event: CrimsonEvent): void {
    const open = audience === EVERYONE || audience.length === this.field.sides.length;
    this.events.push(open ? event : { ...event, secret: { to: audience } });
  }

  /** Rolls a check in front of the sides that know of everyone involved. */
  test(figure: Figure, made: Check, purpose: CheckPurpose, rule: RuleId, other?: Figure): boolean {
    const roll = rollCheck(this.cup, made);
    const audience = figure.knownTo.filter((side) => other?.knownTo.includes(side) ?? true);
    this.tell(audience, { type: 'check', rule, purpose, figure: figure.id, other: other?.id ?? null, roll });
    return roll.success;
  }

  setStatus(figure: Figure, status: Status, on: boolean, rule: RuleId): void {
    if (has(figure, status) === on) return;
    figure.statuses = on ? [...figure.statuses, status] : figure.statuses.filter((other) => other !== status);
    this.tell(figure.knownTo, { type: 'status', rule, figure: figure.id, status, on });
  }

  /** For statuses that lapse in the ordinary course of things, which is no news. */
  dropStatuses(figure: Figure, ...statuses: Status[]): void {
    figure.statuses = figure.statuses.filter((status) => !statuses.includes(status));
  }

  changeArm(figure: Figure, weapon: string, change: Partial<Arm>): void {
    figure.arms = figure.arms.map((arm) => (arm.weapon.id === weapon ? { ...arm, ...change } : arm));
  }
}
