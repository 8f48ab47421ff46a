// What every rule system has in common: sides, rounds, an outcome, and the shapes of states, views and events.
import type { Rng } from '../dice/dice-cup.ts';
import type { Modifier } from './rule.ts';
import type { Objective, RoundLimit } from './scenario.ts';

export type SideId = string;

export interface Side {
  readonly id: SideId;
  readonly name: string;
  readonly objectives: readonly Objective[];
  /** Points from holding ground or hacking. */
  readonly score: number;
  readonly out: boolean;
}

export interface Outcome {
  /** Null for a draw. */
  readonly winner: SideId | null;
  readonly reason: string;
  readonly cause: 'objective' | 'last-side' | 'concession' | 'round-limit';
}

/** The part of a battle that everyone may know. */
export interface Table {
  readonly system: string;
  sides: readonly Side[];
  round: number;
  readonly roundLimit: RoundLimit;
  outcome: Outcome | null;
  /** For trying out one attack: nobody wins, and no side is put out, before the round has ended. */
  readonly trial?: true;
}

/** A whole battle, secrets included, as plain JSON. */
export interface State extends Table {
  /** The version of the state's shape, for migrating stored ones. */
  readonly version: 1;
  readonly rng: Rng;
  /** Only a practice battle accepts `load-dice`. */
  readonly practice: boolean;
}

/** What one side may know of a battle. */
export interface View extends Table {
  readonly side: SideId;
  readonly toAct: SideId | null;
}

export interface Command {
  readonly type: string;
  readonly [field: string]: unknown;
}

interface Secret {
  /** The sides that may know of the event. */
  readonly to: readonly SideId[];
}

export interface GameEvent {
  readonly type: string;
  /** The id of the rule behind it. */
  readonly rule: string;
  readonly secret?: Secret;
}

export interface Forecast {
  /** The exact chance that the command's own roll succeeds. */
  readonly chance: number;
  readonly modifiers: readonly Modifier[];
  /** The mean damage to the side's known enemies, and to its own figures. */
  readonly expectedDamage: number;
  readonly expectedFriendlyDamage: number;
}

export interface Transition<S extends State = State, E extends GameEvent = GameEvent> {
  readonly state: S;
  readonly events: readonly E[];
}

export function eventsFor<E extends GameEvent>(events: readonly E[], side: SideId): E[] {
  return events.flatMap((event) => {
    const { secret, ...open } = event;
    if (!secret) return [event];
    return secret.to.includes(side) ? [open as E] : [];
  });
}
