// Plays commands on imagined states, and takes the luck out of them.
import type { RuleSystem } from '../../rules/match/rule-system.ts';
import type { Command, GameEvent, SideId, State, View } from '../../rules/match/table.ts';
import { systemById } from '../../rules/systems.ts';
import { bestOf, sumOf } from '../best.ts';
import { tacticsFor } from '../registry.ts';
import type { Tactics } from '../tactics.ts';
import { VETERAN } from '../temper.ts';
import { chanceOfWinning, type Measures } from './evaluation.ts';
import { EvenCup, rowFor, THROWS } from './even-cup.ts';

/** A state, with the view of the side to act in it unless the battle is over. */
export interface Position {
  readonly state: State;
  readonly view: View | null;
}

interface Thrown extends Position {
  readonly byChance: boolean;
  /** The command's own attack, if it made one. */
  readonly attack: Attack | undefined;
}

interface Attack extends GameEvent {
  readonly chance: number;
  readonly hit: boolean;
}

/** Where a command typically leads, and by how much the mean of all that it may lead to is better than that. */
interface Expected extends Position {
  readonly credit: number;
}

/** The throws' shares of the mean: even, but for making hits exactly as likely as the rules say. */
function sharesOf(throws: readonly Thrown[]): number[] {
  const chance = throws[0]!.attack?.chance;
  const hits = throws.filter(({ attack }) => attack?.hit).length;
  if (hits === 0 || hits === throws.length || throws.some(({ attack }) => attack?.chance !== chance))
    return throws.map(() => 1 / throws.length);
  return throws.map(({ attack }) => (attack!.hit ? chance! / hits : (1 - chance!) / (throws.length - hits)));
}

export class Simulator {
  readonly tactics: Tactics;
  private readonly system: RuleSystem;
  private readonly side: SideId;
  private readonly weights: Measures;

  constructor(view: View, weights: Measures) {
    this.system = systemById(view.system);
    this.tactics = tacticsFor(view);
    this.side = view.side;
    this.weights = weights;
  }

  positionOf(state: State): Position {
    return { state, view: state.outcome ? null : this.system.viewFor(state, this.system.sideToAct(state)) };
  }

  valueOf(state: State, atHorizon = false): number {
    return chanceOfWinning(state, this.side, this.tactics.strategy, this.weights, atHorizon);
  }

  /** `dice` names the roll. */
  expect(from: Position, command: Command, dice: string): Expected {
    const first = this.throwOnce(from, command, dice, 0);
    if (!first.byChance) return { state: first.state, view: first.view, credit: 0 };
    const throws = Array.from({ length: THROWS }, (_, i) => (i === 0 ? first : this.throwOnce(from, command, dice, i)));
    const shares = sharesOf(throws);
    const valued = throws.map((thrown, i) => ({ thrown, share: shares[i]!, value: this.valueOf(thrown.state) }));
    const mean = sumOf(valued, ({ share, value }) => share * value);
    const typical = bestOf(valued, ({ value }) => -Math.abs(value - mean))!;
    return { state: typical.thrown.state, view: typical.thrown.view, credit: mean - typical.value };
  }

  /** The command, and whatever must follow it before the position can be judged. */
  private throwOnce(from: Position, first: Command, dice: string, throwNumber: number): Thrown {
    let { state, view } = from;
    let [command, byChance] = [first, false];
    let attack: Attack | undefined;
    const counts = new Map<string, number>();
    for (;;) {
      counts.set(command.type, (counts.get(command.type) ?? 0) + 1);
      const name = command === first ? dice : `${dice} ${command.type} ${counts.get(command.type)}`;
      const cup = new EvenCup(state.rng, rowFor(name), throwNumber);
      const played = this.system.resolve(state, command, cup, view!);
      byChance ||= cup.used;
      attack ??= played.events.find((event): event is Attack => event.type === 'attack');
      ({ state, view } = this.positionOf(played.state));
      if (!view || this.tactics.strategy.turnOf(view) !== null) return { state, view, byChance, attack };
      command = this.tactics.plan(view, dice, VETERAN);
    }
  }
}
