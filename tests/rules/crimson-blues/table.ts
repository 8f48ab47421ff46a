// A battle that reads like an example at the table:
//
//   const battle = table(`A . = t`, { figures: { t: { armour: 2 } } });
//   battle.takeCover('t');
//   battle.act('A', 'aimed-fire', 't', { dice: [20, 6, 6, 6] });
//
// In a drawing, capitals are blue's figures, small letters other than the terrain's s, c, b, m and k are red's, and * is
// a mine of red's. A second letter gives the ground under a figure: `ts` is t in shrubbery.
import type { Square } from '../../../src/rules/board/square.ts';
import { repertoireOf } from '../../../src/rules/crimson-blues/actions/catalogue.ts';
import { apOf } from '../../../src/rules/crimson-blues/attributes.ts';
import type { CrimsonCommand } from '../../../src/rules/crimson-blues/commands.ts';
import type { CrimsonEvent } from '../../../src/rules/crimson-blues/events.ts';
import type { CrimsonState, CrimsonView } from '../../../src/rules/crimson-blues/field.ts';
import type { CrimsonForecast } from '../../../src/rules/crimson-blues/forecast.ts';
import { apply, forecast, viewFor } from '../../../src/rules/engine.ts';
import type { Command } from '../../../src/rules/match/table.ts';
import { Practice } from '../practice.ts';
import { layOut, type Setting } from './lay-out.ts';

export { apart } from '../drawing.ts';

type Type = CrimsonCommand['type'];
/** A figure's id, or a square as [x, y]. */
type Aim = string | [number, number];

interface Details {
  /** The faces that the next dice show. All must be used; any further dice come from the seed. */
  dice?: number[];
  /** Left out: the first that the action can use. */
  weapon?: string;
  attribute?: 'str' | 'dex';
  together?: boolean;
}

const TO_A_SQUARE = new Set(['move', 'sprint', 'rove']);
const AT_A_SQUARE = new Set(['suppressive-fire', 'indirect-fire', 'throw', 'smoke']);
const BLOWS = new Set(['melee', 'frenzy', 'charge', 'pounce']);
const BY_THE_PARTY = new Set(['rove', 'slip-past', 'force-door']);

export class Battle extends Practice<CrimsonState, CrimsonView, CrimsonEvent> {
  get actor() {
    return this.state.turn?.figure;
  }

  get ap() {
    return this.state.turn?.ap;
  }

  /** If it is not the figure's turn, it is handed one out of order. To get there by the rules, use `playTo`. */
  act(id: string, type: Type, aim?: Aim, details: Details = {}): this {
    this.state = this.withTurn(id);
    return this.give(this.command(id, type, aim, details), details.dice);
  }

  takeCover(id: string): this {
    return this.act(id, 'take-cover');
  }

  endTurn(dice: number[] = []): this {
    return this.give({ type: 'end-turn' }, dice);
  }

  /** Ends turns, at least one, until it is this figure's. */
  playTo(id: string): this {
    do this.endTurn();
    while (this.actor !== id);
    return this;
  }

  /** `reasons` are the names of the modifiers, and `by` their values. */
  forecast(id: string, type: Type, aim?: Aim, details: Details = {}) {
    const view = viewFor(this.withTurn(id), this.figure(id).side);
    const odds = forecast(view, this.command(id, type, aim, details)) as CrimsonForecast | null;
    if (!odds) throw new Error(`No forecast: ${this.refusal(id, type, aim, details) ?? 'it rolls nothing'}`);
    const by = Object.fromEntries(odds.modifiers.map(({ name, value }) => [name, value]));
    return { ...odds, reasons: Object.keys(by), by };
  }

  /** Why the figure could not do this, or null if it could. */
  refusal(id: string, type: Type, aim?: Aim, details: Details = {}): string | null {
    const result = apply(this.withTurn(id), this.command(id, type, aim, details));
    return result.ok ? null : result.reason;
  }

  command(id: string, type: Type, aim?: Aim, details: Details = {}): Command {
    const weapon = details.weapon ?? repertoireOf(this.figure(id)).find((one) => one.type === type)?.arm?.weapon.id;
    const key = TO_A_SQUARE.has(type) ? 'to' : AT_A_SQUARE.has(type) ? 'at' : 'target';
    return {
      type,
      ...(weapon && { weapon }),
      ...(aim && { [key]: key === 'target' ? aim : this.square(aim) }),
      ...(BLOWS.has(type) && { attribute: details.attribute ?? 'str' }),
      ...(BY_THE_PARTY.has(type) && { figure: id }),
      ...(type === 'rove' && { together: details.together ?? false }),
    };
  }

  private square(aim: Aim): Square {
    return typeof aim === 'string' ? this.figure(aim).at : { x: aim[0], y: aim[1] };
  }

  private withTurn(id: string): CrimsonState {
    if (!this.state.engagement || this.actor === id) return this.state;
    return { ...this.state, turn: { figure: id, ap: apOf(this.figure(id)), done: [] } };
  }
}

export function table(drawing: string, setting: Setting = {}): Battle {
  return new Battle(layOut(drawing, setting));
}
