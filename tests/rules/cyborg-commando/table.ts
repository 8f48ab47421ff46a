// A fight that reads like an example at the table:
//
//   const battle = table('A . b t').plan({ A: 'rifle / grenade', t: 'dart' });
//   battle.attack('A', 't', [5, 6]);
//
// In a drawing, capitals are blue's characters, and small letters other than the terrain's s, c, b, m and k are red's.
// A list of numbers loads the dice. Blue goes first in the odd phases of the first turn, and red in the even ones.
import type { CyborgEvent } from '../../../src/rules/cyborg-commando/events.ts';
import type { CyborgState, CyborgView } from '../../../src/rules/cyborg-commando/field.ts';
import type { CyborgForecast } from '../../../src/rules/cyborg-commando/forecast.ts';
import { allowanceLeft, dueNow } from '../../../src/rules/cyborg-commando/orders.ts';
import { sideToAct } from '../../../src/rules/engine.ts';
import type { Command } from '../../../src/rules/match/table.ts';
import { Sitting } from '../practice.ts';
import { layOut, type Setting } from './lay-out.ts';

export { apart } from '../drawing.ts';

/** 30, and 2, with no doubles. */
export const HIT = [5, 6];
export const MISS = [1, 2];

export class Battle extends Sitting<CyborgState, CyborgView, CyborgEvent> {
  /** Every event so far. */
  history: CyborgEvent[] = [];

  /** Who is to act, at what, and in which phase: "red move 2". */
  get waitsFor() {
    return this.state.outcome ? 'nobody' : `${sideToAct(this.state)} ${this.state.step} ${this.state.phase}`;
  }

  override give(command: Command, dice: number[] = []): this {
    super.give(command, dice);
    this.history.push(...this.events);
    return this;
  }

  ip(id: string) {
    return this.figure(id).ip;
  }

  place(id: string) {
    return `${this.figure(id).at.x},${this.figure(id).at.y}`;
  }

  allowance(id: string) {
    return allowanceLeft(this.figure(id));
  }

  /** Each stretch that it has walked, as "phase: x,y". */
  walked(id: string) {
    return this.history.flatMap((event) =>
      event.type === 'move'
        ? event.walks
            .filter(({ figure }) => figure === id)
            .map(({ path }) => `${event.phase}: ${path.at(-1)!.x},${path.at(-1)!.y}`)
        : [],
    );
  }

  /** Actions with spaces between them, and a slash before the second cycle's. */
  announce(figure: string, actions: string): this {
    for (const [i, cycle] of actions.split('/').entries()) {
      for (const action of cycle.match(/\S+/g) ?? []) this.give({ type: 'announce', figure, action, cycle: i + 1 });
    }
    return this;
  }

  route(figure: string, x: number, y = 0): this {
    return this.give({ type: 'route', figure, to: { x, y } });
  }

  /** Ends the side's announcing, revising or moving. */
  done(): this {
    return this.give({ type: this.state.step === 'move' ? 'end-phase' : 'ready' });
  }

  /** Every side announces and draws its routes. Play then goes on until an action is due, or the cycle ends. */
  plan(actions: Record<string, string>, routes: Record<string, [number, number]> = {}): this {
    return this.declare(actions, routes).playUntil(() => this.state.step !== 'move');
  }

  /** As `plan`, but stops at the first choice. */
  declare(actions: Record<string, string>, routes: Record<string, [number, number]> = {}): this {
    for (const side of this.state.waiting) {
      const own = (id: string) => this.figure(id).side === side;
      for (const [id, said] of Object.entries(actions)) if (own(id)) this.announce(id, said);
      for (const [id, to] of Object.entries(routes)) if (own(id)) this.route(id, ...to);
      this.done();
    }
    return this;
  }

  /** Nobody revises or redraws. Throws if an action comes due on the way. */
  playUntil(reached: () => boolean): this {
    while (!this.state.outcome && !reached()) this.done();
    return this;
  }

  playTo(phase: number): this {
    return this.playUntil(() => this.state.phase >= phase);
  }

  nextAction(): this {
    return this.playUntil(() => this.state.step === 'act');
  }

  nextTurn(): this {
    const { round } = this.state;
    return this.playUntil(() => this.state.round > round);
  }

  /** The attack that is due from the figure. */
  shot(figure: string, target: string, pad = 0) {
    return { type: 'attack', figure, weapon: dueNow(this.state, this.figure(figure))[0]?.action ?? '', target, pad };
  }

  attack(figure: string, target: string, dice: number[], pad = 0): this {
    return this.give(this.shot(figure, target, pad), dice);
  }

  forgo(figure: string, action: string, phase: number): this {
    return this.give({ type: 'forgo', figure, action, phase });
  }

  forecast(figure: string, target: string, pad = 0) {
    return this.oddsOf<CyborgForecast>(this.shot(figure, target, pad));
  }
}

export function table(drawing: string, setting: Setting = {}): Battle {
  return new Battle(layOut(drawing, setting));
}

export const announcing = (figure: string, action: string, cycle = 1) => ({ type: 'announce', figure, action, cycle });
export const routing = (figure: string, x: number, y = 0) => ({ type: 'route', figure, to: { x, y } });
