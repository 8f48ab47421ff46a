import type { DiceCup } from '../dice/dice-cup.ts';
import { figureById, ownCopy } from '../match/figures.ts';
import type { TableEvent } from '../match/referee.ts';
import type { CyborgEvent, EventOf } from './events.ts';
import type { CyborgState, Fighter, Marks, Order } from './field.ts';
import { withFate } from './orders.ts';
import { cycleOf } from './phases.ts';

/** One command being carried out, on a private copy of the state. */
export class Play {
  readonly field: CyborgState;
  readonly cup: DiceCup;
  readonly events: CyborgEvent[] = [];

  constructor(state: CyborgState, cup: DiceCup) {
    this.field = ownCopy(state);
    this.cup = cup;
  }

  tell(event: CyborgEvent): void {
    this.events.push(event);
  }

  fighter(id: string): Fighter {
    return figureById(this.field, id)!;
  }

  mark(fighter: Fighter, change: Partial<Marks>): void {
    fighter.marks = { ...fighter.marks, ...change };
  }

  /** cyborg/forgo. An action lost to a stun is not forgone, and earns no revision. */
  drop(fighter: Fighter, { action, phase }: Omit<Order, 'fate'>, cause: EventOf<'forgone'>['cause']): void {
    const stunned = cause === 'stunned';
    fighter.orders = withFate(fighter, action, phase, stunned ? 'lost' : 'forgone');
    if (!stunned && cycleOf(phase) === 1) fighter.mayRevise = true;
    const rule = stunned ? 'cyborg/special-effects' : 'cyborg/forgo';
    this.tell({ type: 'forgone', rule, figure: fighter.id, action, phase, cause });
  }

  /** Tells what the referee found, and takes a beaten side's figures off. */
  heed(rulings: readonly TableEvent[]): void {
    for (const ruling of rulings) {
      this.tell(ruling);
      if (ruling.type !== 'side-out') continue;
      this.field.waiting = this.field.waiting.filter((side) => side !== ruling.side);
      for (const fighter of this.field.figures) if (fighter.side === ruling.side) fighter.status = 'out';
    }
  }
}
