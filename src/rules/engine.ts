// The one door into the rules: finds the battle's system, and does what is the same in all of them.
import { z } from 'zod';
import { DiceCup, type Rolled, seededRng } from './dice/dice-cup.ts';
import { MAX_FACES } from './dice/notation.ts';
import { InputError, parseOrRefuse } from './input-error.ts';
import type { Scenario } from './match/scenario.ts';
import type { Command, Forecast, GameEvent, Outcome, SideId, State, Transition, View } from './match/table.ts';
import { systemById } from './systems.ts';

export interface BeginOptions {
  readonly seed: string;
  /** A practice battle accepts `load-dice`. */
  readonly practice?: boolean;
}

type Result =
  | { readonly ok: true; readonly state: State; readonly events: readonly GameEvent[] }
  | { readonly ok: false; readonly reason: string };

const optionsSchema = z.object({ seed: z.string(), practice: z.boolean().default(false) });
const typeSchema = z.object({ type: z.string() });
const concedeSchema = z.strictObject({ type: z.literal('concede'), side: z.string().optional() });
const loadDiceSchema = z.strictObject({
  type: z.literal('load-dice'),
  faces: z.array(z.int().min(1).max(MAX_FACES)).max(1000),
});
const MALFORMED = 'The command is malformed';

/** A transition, with what chance had to do with it. */
export interface Played extends Transition {
  readonly dice: readonly Rolled[];
  /** True also for a shuffle or a blind pick. */
  readonly byChance: boolean;
}

function rolling(state: State, play: (cup: DiceCup) => Transition): Played {
  const cup = new DiceCup(state.rng);
  const played = play(cup);
  return { state: { ...played.state, rng: cup.rng() }, events: played.events, dice: cup.rolled, byChance: cup.used };
}

/** The first state, with the events that led up to its first choice. */
export function open(scenario: Scenario, options: BeginOptions): Played {
  const { seed, practice } = parseOrRefuse(optionsSchema, options, 'The options are not valid');
  const common: State = {
    version: 1,
    system: scenario.system,
    sides: scenario.sides.map(({ id, name, objectives }) => ({ id, name, objectives, score: 0, out: false })),
    round: 1,
    roundLimit: scenario.roundLimit,
    outcome: null,
    practice,
    rng: seededRng(seed),
  };
  return rolling(common, (cup) => systemById(scenario.system).setUp(scenario, common, cup));
}

export function outcome(state: State): Outcome | null {
  return state.outcome;
}

export function sideToAct(state: State): SideId | null {
  return state.outcome ? null : systemById(state.system).sideToAct(state);
}

export function viewFor(state: State, side: SideId): View {
  if (!state.sides.some(({ id }) => id === side)) throw new InputError(`There is no side ${JSON.stringify(side)}.`);
  return systemById(state.system).viewFor(state, side);
}

/** A side's view with nothing left out but the dice to come. It is for a battle that is over. */
export function viewOfAll(state: State, side: SideId): View {
  const whole: Record<string, unknown> = { ...state };
  const parts = Object.entries(viewFor(state, side)).map(([key, part]) => [key, key in whole ? whole[key] : part]);
  return Object.fromEntries(parts) as View;
}

export function legalCommands(view: View): Command[] {
  return view.toAct === view.side ? systemById(view.system).legalCommands(view) : [];
}

export function imagine(view: View, seed: string): State {
  return systemById(view.system).imagine(view, seed);
}

/** The schema is asked only to word the fault. */
function typeOf(input: unknown): string {
  if (typeof input === 'object' && input && !Array.isArray(input) && 'type' in input && typeof input.type === 'string')
    return input.type;
  return parseOrRefuse(typeSchema, input, MALFORMED).type;
}

/** The command, checked against the view alone. Throws an InputError if it cannot be given. */
function accept(view: View, input: unknown): Command {
  const system = systemById(view.system);
  const type = typeOf(input);
  const schema = system.commandSchemas.get(type);
  if (!schema) throw new InputError(`${system.name} has no command ${JSON.stringify(type)}.`);
  const command = parseOrRefuse(schema, input, MALFORMED);
  const reason = view.toAct === view.side ? system.refusal(view, command) : 'It is not your turn.';
  if (reason) throw new InputError(reason);
  return command;
}

/** Null if the command rolls nothing, or cannot be given. */
export function forecast(view: View, command: Command): Forecast | null {
  try {
    return systemById(view.system).forecast(view, accept(view, command));
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

function concede(state: State, toAct: SideId, input: unknown): Played {
  const { side = toAct } = parseOrRefuse(concedeSchema, input, MALFORMED);
  if (!state.sides.some(({ id, out }) => id === side && !out)) {
    throw new InputError(`No side ${JSON.stringify(side)} is in the battle.`);
  }
  return rolling(state, (cup) => systemById(state.system).concede(state, side, cup));
}

function loadDice(state: State, input: unknown): Played {
  const { faces } = parseOrRefuse(loadDiceSchema, input, MALFORMED);
  if (!state.practice) throw new InputError('Only a practice battle accepts loaded dice.');
  return { state: { ...state, rng: { ...state.rng, loaded: faces } }, events: [], dice: [], byChance: false };
}

/** Throws an InputError if the command cannot be given. */
export function carryOut(state: State, input: unknown): Played {
  const side = sideToAct(state);
  if (side === null) throw new InputError('The battle is over.');
  const type = typeOf(input);
  if (type === 'concede') return concede(state, side, input);
  if (type === 'load-dice') return loadDice(state, input);
  const view = viewFor(state, side);
  const command = accept(view, input);
  return rolling(state, (cup) => systemById(state.system).resolve(state, command, cup, view));
}

/** Never throws, and never changes its arguments. */
export function apply(state: State, command: unknown): Result {
  try {
    const { state: after, events } = carryOut(state, command);
    return { ok: true, state: after, events };
  } catch (error) {
    if (error instanceof InputError) return { ok: false, reason: error.message };
    return { ok: false, reason: `The rules could not carry this out: ${String(error)}` };
  }
}
