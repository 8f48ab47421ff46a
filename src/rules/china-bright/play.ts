import type { DiceCup } from '../dice/dice-cup.ts';
import { figureById, ownCopy } from '../match/figures.ts';
import type { TableEvent } from '../match/referee.ts';
import type { ChinaEvent } from './events.ts';
import type { Character, ChinaState } from './field.ts';

/** One command being carried out, on a private copy of the state. */
export class Play {
  readonly field: ChinaState;
  readonly cup: DiceCup;
  readonly events: ChinaEvent[] = [];

  constructor(state: ChinaState, cup: DiceCup) {
    this.field = ownCopy(state);
    this.cup = cup;
  }

  tell(event: ChinaEvent): void {
    this.events.push(event);
  }

  character(id: string): Character {
    return figureById(this.field, id)!;
  }

  /** The first in the queue has finished its part of the step. */
  next(): void {
    this.field.queue = this.field.queue.slice(1);
    // Settling belongs to one character's roll, and ends with it even if its side has left the table.
    if (this.field.step === 'settle') this.field.step = 'roll';
  }

  /** china/resolve: it does nothing more in this round. */
  loseRound(character: Character): void {
    const { field } = this;
    const lost = field.ladder.filter(({ figure, fate }) => figure === character.id && fate === 'due');
    field.ladder = field.ladder.map((rung) => (lost.includes(rung) ? { ...rung, fate: 'lost' } : rung));
    character.moved = true;
    if (lost.length > 0)
      this.tell({
        type: 'lands-lost',
        rule: 'china/resolve',
        figure: character.id,
        lands: lost.map(({ land }) => land),
      });
  }

  /** Tells what the referee found, and takes a beaten side's figures off. */
  heed(rulings: readonly TableEvent[]): void {
    for (const ruling of rulings) {
      this.tell(ruling);
      if (ruling.type !== 'side-out') continue;
      for (const character of this.field.figures.filter(
        ({ side, status }) => side === ruling.side && status === 'in',
      )) {
        character.status = 'gone';
        this.loseRound(character);
      }
    }
  }
}
