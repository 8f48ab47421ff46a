import type { z } from 'zod';
import type { DiceCup } from '../dice/dice-cup.ts';
import type { Piece } from './objectives.ts';
import type { OddsRoll } from './odds-roll.ts';
import type { OptionalRule } from './optional-rule.ts';
import type { Rulebook } from './rule.ts';
import type { FieldSize } from './scenario-faults.ts';
import type { Scenario } from './scenario.ts';
import type { Command, Forecast, GameEvent, SideId, State, Transition, View } from './table.ts';

/** The shapes that a rule system works with. */
export interface Shapes {
  scenario: Scenario;
  state: State;
  view: View;
  command: Command;
  event: GameEvent;
  forecast: Forecast;
}

/**
 * One game's rules. Nothing here assumes a grid, an order of turns or a kind of die: any moment of choice is a state
 * in which `sideToAct` names a side. No method changes its arguments. The engine owns `state.rng`: a method rolls with
 * the cup that it is given, and the engine puts the cup back.
 */
export interface RuleSystem<S extends Shapes = Shapes> {
  readonly id: string;
  readonly name: string;
  readonly rulebook: Rulebook;
  /** One for each key of its scenarios' `options`. */
  readonly optionalRules: readonly OptionalRule[];
  readonly odds: Readonly<Record<string, OddsRoll>>;
  readonly scenarioSchema: z.ZodType<S['scenario']>;
  /** The form of each command, by its type. */
  readonly commandSchemas: ReadonlyMap<string, z.ZodType<S['command']>>;

  sizeOf(scenario: S['scenario']): FieldSize;
  /** Adds the system's own part to the common state, and plays up to the first choice. */
  setUp(scenario: S['scenario'], common: State, cup: DiceCup): Transition<S['state'], S['event']>;
  /** Asked only while the battle has no outcome. */
  sideToAct(state: S['state']): SideId;
  /** Every figure, as far as objectives care. */
  pieces(field: S['state'] | S['view']): Piece[];
  viewFor(state: S['state'], side: SideId): S['view'];
  /** Asked only of the view of the side to act, as are `refusal` and `forecast`. */
  legalCommands(view: S['view']): S['command'][];
  /** Why a well-formed command cannot be given, or null if it can. */
  refusal(view: S['view'], command: S['command']): string | null;
  /** Of a command that is not refused. Null if it rolls nothing. */
  forecast(view: S['view'], command: S['command']): S['forecast'] | null;
  /** Carries out a command that the view does not refuse, and plays on up to the next choice. */
  resolve(state: S['state'], command: S['command'], cup: DiceCup, view: S['view']): Transition<S['state'], S['event']>;
  concede(state: S['state'], side: SideId, cup: DiceCup): Transition<S['state'], S['event']>;
  /** Types of command that choose nothing, and only set the next beat going. Each is the one legal command in its turn. */
  readonly formalities?: readonly string[];
  /** Whether the view shows anything that another side may not know. */
  holdsSecrets(view: S['view']): boolean;
  /** Whether an event showed the view's side something that it could not have known. The view may be a later one. */
  reveals(event: S['event'], view: S['view']): boolean;
  /** Whether the view's side makes its present choice with nobody else looking, even if it already has the screen. */
  choosesInSecret?(view: S['view']): boolean;
  /** Present if a side can be asked to answer in the middle of another's turn. */
  readonly answers?: {
    /** Whether the view's battle waits for such an answer. */
    isAsked(view: S['view']): boolean;
    /** Always legal then. */
    readonly pass: S['command'];
    /** The view with all its secrets covered, which anyone may see. */
    veil(view: S['view']): S['view'];
    /** Whether the choice that the view's side faces is itself a secret, and so cannot be made in a veiled view. */
    needsPrivacy?(view: S['view']): boolean;
  };
  /** Makes up a state that fits the view, for looking ahead. */
  imagine(view: S['view'], seed: string): S['state'];
}
