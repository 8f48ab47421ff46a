// A fight that reads like an example at the table:
//
//   const battle = table('A . b t', { hands: { red: ['brace'] }, placed: { blue: ['steady-aim'] } });
//   battle.turn('steady-aim').pass();
//   battle.attack('t', [10, 6, 6, 6]).answer('brace', [20]);
//
// In a drawing, capitals are blue's characters, and small letters other than the terrain's s, c, b, m and k are red's.
// A list of numbers loads the dice. Commands are for whoever is to act; A acts first unless Reflex says otherwise.
import { sideToAct } from '../../../src/rules/engine.ts';
import type { MachinaEvent } from '../../../src/rules/machina-obscura/events.ts';
import type { MachinaState, MachinaView } from '../../../src/rules/machina-obscura/field.ts';
import type { MachinaForecast } from '../../../src/rules/machina-obscura/core/forecast.ts';
import { phaseOf } from '../../../src/rules/machina-obscura/core/choices.ts';
import type { Command } from '../../../src/rules/match/table.ts';
import { CardSitting } from '../card-sitting.ts';
import { layOut, type Setting } from './lay-out.ts';

export { apart } from '../drawing.ts';

export const at = (x: number, y = 0) => ({ x, y });

/** 3W6 that fail any dodge. */
export const NO_DODGE = [6, 6, 6];

export class Battle extends CardSitting<MachinaState, MachinaView, MachinaEvent> {
  get movement() {
    return this.state.turn?.movement;
  }

  /** Who is to act, and at what: "red answering". */
  get waitsFor() {
    return this.state.outcome ? 'nobody' : `${sideToAct(this.state)} ${phaseOf(this.state)}`;
  }

  vitality(id: string) {
    return this.figure(id).vitality;
  }

  /** The shots left in the weapon in hand. */
  loaded(id: string) {
    return this.figure(id).arms[0]!.loaded;
  }

  move(x: number, y = 0, dice: number[] = []): this {
    return this.give({ type: 'move', to: { x, y } }, dice);
  }

  attack(target: string, dice: number[] = []): this {
    return this.give({ type: 'attack', target }, dice);
  }

  place(cards: string[] = [], dice: number[] = []): this {
    return this.give({ type: 'place', cards }, dice);
  }

  play(card: string, aim: object = {}, dice: number[] = []): this {
    return this.give({ type: 'play-card', card, ...aim }, dice);
  }

  /** Ends characters' turns and lays no cards, at least once, until this character acts. */
  playTo(id: string): this {
    do this.give(phaseOf(this.state) === 'placing' ? { type: 'place', cards: [] } : { type: 'end-turn' });
    while (this.actor !== id);
    return this;
  }

  /** Of a command, or of an attack on the named character. */
  forecast(what: string | Command) {
    return this.oddsOf<MachinaForecast>(typeof what === 'string' ? { type: 'attack', target: what } : what);
  }
}

export function table(drawing: string, setting: Setting = {}): Battle {
  return new Battle(layOut(drawing, setting));
}
