// A battle that reads like an example at the table:
//
//   const battle = table({ A: { at: [10, 10] }, t: { at: [10, 15] } }, { placed: { blue: ['steady-aim'] } });
//   battle.sail().turn('steady-aim').fire('t', [15, ...NO_DODGE, 20]);
//
// A list of numbers loads the dice. Commands are for whoever is to act.
import { sideToAct } from '../../../src/rules/engine.ts';
import type { MachinaForecast } from '../../../src/rules/machina-obscura/core/forecast.ts';
import type { VesselEvent } from '../../../src/rules/machina-vessels/events.ts';
import type { Speed, VesselState, VesselView } from '../../../src/rules/machina-vessels/field.ts';
import { unrung } from '../../../src/rules/machina-vessels/flow.ts';
import { phaseOf } from '../../../src/rules/machina-vessels/view.ts';
import { totalOf } from '../../../src/rules/match/rule.ts';
import type { Command } from '../../../src/rules/match/table.ts';
import { CardSitting } from '../card-sitting.ts';
import { type Entry, layOut, type Setting } from './lay-out.ts';

export { carrying } from './kit.ts';
export { box, type Entry } from './lay-out.ts';

/** 3W6 that fail any dodge. */
export const NO_DODGE = [6, 6, 6];
/** A shot that lands, up to its damage dice. */
export const HIT = [1, ...NO_DODGE];

export const shot = (target = 't', mount = 'cannon') => ({ type: 'fire', mount, target });

export class Battle extends CardSitting<VesselState, VesselView, VesselEvent> {
  /** The Speed Cards that the vessel may play now. */
  cardsOf(id: string) {
    return (this.legal as { vessel?: string; speed?: Speed }[]).flatMap(({ vessel, speed }) =>
      vessel === id ? [speed] : [],
    );
  }

  hull(id: string) {
    return this.figure(id).vitality;
  }

  /** In ruler lengths and degrees. */
  pose(id: string) {
    const { at, heading } = this.figure(id);
    return [at.x / 100, at.y / 100, heading * 15];
  }

  /** Plays the given Speed Cards and last turn's for the others, and lays the given Action Cards. */
  ring(speeds: Record<string, Speed> = {}, placed: Record<string, string[]> = {}, dice: number[] = []): this {
    for (let phase = phaseOf(this.state); phase === 'ringing' || phase === 'placing'; phase = phaseOf(this.state)) {
      const side = sideToAct(this.state)!;
      const [vessel] = unrung(this.state, side);
      const last = side === this.state.sides.at(-1)!.id && unrung(this.state, side).length === 1;
      if (!vessel) this.give({ type: 'place', cards: placed[side] ?? [] });
      else this.give({ type: 'ring', vessel: vessel.id, speed: speeds[vessel.id] ?? vessel.speed }, last ? dice : []);
    }
    return this;
  }

  sail(first = 0, second = 0, dice: number[] = []): this {
    return this.give({ type: 'sail', first, second }, dice);
  }

  fire(target: string, dice: number[] = [], mount = 'cannon'): this {
    return this.give(shot(target, mount), dice);
  }

  goTo(level: string): this {
    return this.give({ type: 'change-level', level });
  }

  play(card: string, dice: number[] = []): this {
    return this.give({ type: 'play-card', card }, dice);
  }

  /** Everyone who has yet to move goes straight on, up to the next turn's Speed Cards. */
  finishRound(): this {
    while (this.state.turn) (this.state.turn.moved ? this : this.sail()).endTurn();
    return this;
  }

  /** `needs` and `dodge` are the numbers that the two rolls must not exceed. */
  forecast(command: Command = shot()) {
    const odds = this.oddsOf<MachinaForecast>(command);
    return { ...odds, needs: totalOf(odds.modifiers), dodge: totalOf(odds.attack?.defence?.parts ?? []) };
  }
}

/** Before any Speed Card has been played. */
export function ringing(fleet: Record<string, Entry>, setting: Setting = {}): Battle {
  return new Battle(layOut(fleet, setting));
}

/** Every vessel has kept its speed, and the first is about to move. */
export function table(
  fleet: Record<string, Entry>,
  setting: Setting & { placed?: Record<string, string[]> } = {},
): Battle {
  const { hands = {}, placed = {} } = setting;
  const held = Object.keys({ ...hands, ...placed }).map((side) => [
    side,
    [...(hands[side] ?? []), ...(placed[side] ?? [])],
  ]);
  return ringing(fleet, { ...setting, hands: Object.fromEntries(held) }).ring({}, placed);
}

/** An enemy that is out of everything's way. */
export const FAR: Entry = { at: [44, 29] };
