import { apply, forecast, legalCommands, sideToAct, viewFor } from '../../src/rules/engine.ts';
import type { Command, Forecast, GameEvent, State, View } from '../../src/rules/match/table.ts';

type WithFigures = State & { figures: readonly { id: string }[] };

/** A practice battle of any system, given one command after another. */
export class Practice<S extends WithFigures, V extends View, E extends GameEvent> {
  state: S;
  /** What the last command brought about. */
  events: readonly E[] = [];

  constructor(state: S) {
    this.state = state;
  }

  figure(id: string): S['figures'][number] {
    const figure = this.state.figures.find((one) => one.id === id);
    if (!figure) throw new Error(`Nobody called ${id} is on the table.`);
    return figure;
  }

  view(side: string): V {
    return viewFor(this.state, side) as V;
  }

  /** The last command's events of one type. */
  told<T extends E['type']>(type: T): Extract<E, { type: T }>[] {
    return this.events.filter((event): event is Extract<E, { type: T }> => event.type === type);
  }

  /** Reaches onto the table and changes a figure. */
  set(id: string, change: Partial<S['figures'][number]>): this {
    const changed = { ...this.figure(id), ...change };
    this.state = { ...this.state, figures: this.state.figures.map((one) => (one.id === id ? changed : one)) };
    return this;
  }

  /** Throws if the command is refused. All the faces must be used; any further dice come from the seed. */
  give(command: Command, dice: number[] = []): this {
    for (const next of dice.length > 0 ? [{ type: 'load-dice', faces: dice }, command] : [command]) {
      const result = apply(this.state, next);
      if (!result.ok) throw new Error(`Refused: ${result.reason}`);
      this.state = result.state as S;
      this.events = result.events as E[];
    }
    if (this.state.rng.loaded.length > 0) throw new Error(`Dice left over: ${this.state.rng.loaded.join(', ')}`);
    return this;
  }
}

/** A practice battle that is asked about whole commands, for the side to act. */
export class Sitting<S extends WithFigures, V extends View, E extends GameEvent> extends Practice<S, V, E> {
  /** The types of the last command's events, in order. */
  get story() {
    return this.events.map(({ type }) => type).join(' ');
  }

  get legal() {
    return legalCommands(this.view(sideToAct(this.state)!));
  }

  concede(side: string): this {
    return this.give({ type: 'concede', side });
  }

  /** `by` holds the modifiers' values by name. */
  oddsOf<F extends Forecast>(command: Command): F & { by: Record<string, number> } {
    const odds = forecast(this.view(sideToAct(this.state)!), command) as F | null;
    if (!odds) throw new Error(`No forecast: ${this.refusal(command) ?? 'it rolls nothing'}`);
    return { ...odds, by: Object.fromEntries(odds.modifiers.map(({ name, value }) => [name, value])) };
  }

  /** Why the command could not be given, or null if it could. */
  refusal(command: unknown): string | null {
    const result = apply(this.state, command);
    return result.ok ? null : result.reason;
  }
}
