import type { SideId, View } from '../../rules/match/table.ts';
import { hear } from './hear.ts';

/** After a shorter wait the person is still watching, and needs no call. */
const LONG_WAIT_MS = 6000;

/** Calls a person back to the battle: for their turn after a long wait, or for its end. */
export class Herald {
  private readonly people: readonly SideId[];
  private leftAt: number | null = null;

  constructor(people: readonly SideId[]) {
    this.people = people;
  }

  /** The battle goes on without a person. */
  noteLeave(): void {
    this.leftAt ??= performance.now();
  }

  callBack({ outcome }: View): void {
    const { leftAt, people } = this;
    this.leftAt = null;
    if (leftAt === null) return;
    if (outcome) {
      const won = outcome.winner !== null && (people.length === 0 || people.includes(outcome.winner));
      hear(won ? 'victory' : 'defeat');
    } else if (performance.now() - leftAt > LONG_WAIT_MS) hear('your-turn');
  }
}
