import type { CardField } from '../../src/rules/machina-obscura/core/card-play.ts';
import { seatOf } from '../../src/rules/machina-obscura/core/card-table.ts';
import type { GameEvent, State, View } from '../../src/rules/match/table.ts';
import { Sitting } from './practice.ts';

/** What is said alike at the table on foot and in vessels. */
export class CardSitting<S extends State & CardField<unknown>, V extends View, E extends GameEvent> extends Sitting<
  S,
  V,
  E
> {
  get actor() {
    return this.state.turn?.figure;
  }

  get ap() {
    return this.state.turn?.ap;
  }

  seat(side: string) {
    return seatOf(this.state.cards, side);
  }

  turn(card: string): this {
    return this.give({ type: 'turn-card', card });
  }

  answer(card: string, dice: number[] = []): this {
    return this.give({ type: 'answer', card }, dice);
  }

  pass(dice: number[] = []): this {
    return this.give({ type: 'pass' }, dice);
  }

  endTurn(dice: number[] = []): this {
    return this.give({ type: 'end-turn' }, dice);
  }
}
