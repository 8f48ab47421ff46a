// Plays a lesson's steps through the rules. Every function here is pure.
import type { Moment, Story } from '../battle/chronicle.ts';
import { unaskedCommand } from '../battle/hand-over.ts';
import { type Rolled, seededRng } from '../rules/dice/dice-cup.ts';
import { carryOut, legalCommands, type Played, sideToAct, viewFor } from '../rules/engine.ts';
import { InputError } from '../rules/input-error.ts';
import { type Command, eventsFor, type State, type View } from '../rules/match/table.ts';
import { systemById } from '../rules/systems.ts';
import { factsOf } from './facts.ts';
import type { Lesson, Scene, Script, Step } from './format.ts';
import { fits, isObject } from './patterns.ts';
import { STAGECRAFT } from './stagecraft.ts';
import { layOut, LEARNER } from './staging.ts';

/** A scene at a moment when it waits for the learner, or has ended. */
export interface Position {
  readonly state: State;
  /** The scene so far, as the learner saw it. */
  readonly story: Story;
  /** What is left of the step's script, for the learner and for the enemy. */
  readonly toDo: readonly Command[];
  readonly replies: readonly Command[];
  /** The dice of this step so far. */
  readonly rolled: readonly Rolled[];
}

export interface Progressed {
  readonly position: Position;
  readonly moments: readonly Moment[];
}

type Task = Script & Partial<Pick<Step, 'ask' | 'puzzle'>>;

type Standing = 'open' | 'done' | 'failed';

/** No task takes this many commands. */
const MOST_COMMANDS = 60;

function isLegal(view: View, command: Command): boolean {
  return systemById(view.system).refusal(view, command) === null;
}

/** The script's next command once it is legal, and until then whatever does least. */
function scripted(view: View, [next]: readonly Command[]): Command {
  const candidates = [...(next ? [next] : []), ...STAGECRAFT[view.system]!.idling(view)];
  return candidates.find((command) => isLegal(view, command)) ?? legalCommands(view)[0]!;
}

/** The order in which cards or dice were clicked makes no difference. */
function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical).toSorted().join()}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const parts = Object.entries(value).map(([key, part]) => `${key}:${canonical(part)}`);
  return `{${parts.toSorted().join()}}`;
}

/** Commands of one type that follow each other in a script may come in any order. */
function placeIn(script: readonly Command[], command: Command): number {
  const place = script.findIndex((other) => canonical(other) === canonical(command));
  return place >= 0 && script.slice(0, place).every(({ type }) => type === command.type) ? place : -1;
}

function without(script: readonly Command[], command: Command): readonly Command[] {
  const place = placeIn(script, command);
  return place < 0 ? script : script.toSpliced(place, 1);
}

function withDice(state: State, faces: readonly number[]): State {
  return state.outcome ? state : carryOut(state, { type: 'load-dice', faces }).state;
}

/** An answer to a puzzle may call for dice that the loaded faces do not fit. It then rolls fair ones. */
function rolledOut(state: State, command: Command): Played {
  try {
    return carryOut(state, command);
  } catch (error) {
    if (!(error instanceof InputError) || state.rng.loaded.length === 0) throw error;
    return carryOut(withDice(state, []), command);
  }
}

function carried({ position, moments }: Progressed, command: Command): Progressed {
  const { state, events, dice } = rolledOut(position.state, command);
  const seen = eventsFor(events, LEARNER);
  const script = sideToAct(position.state) === LEARNER ? 'toDo' : 'replies';
  const moment = { before: viewFor(position.state, LEARNER), after: viewFor(state, LEARNER), events: seen };
  return {
    position: {
      ...position,
      state,
      story: [...position.story, seen],
      rolled: [...position.rolled, ...dice],
      [script]: without(position[script], command),
    },
    moments: seen.length > 0 ? [...moments, moment] : moments,
  };
}

/** Gives the enemy's commands, and those that a battle would not ask the learner for. */
function playedOn(sofar: Progressed): Progressed {
  const { state, replies } = sofar.position;
  const side = sideToAct(state);
  if (side === null) return sofar;
  const view = viewFor(state, side);
  const command = side === LEARNER ? unaskedCommand(view, { shared: false, offers: true }) : scripted(view, replies);
  return command ? playedOn(carried(sofar, command)) : sofar;
}

export function factsAt({ state, story }: Position, { ask }: Pick<Task, 'ask'>): object {
  return factsOf(state, story.flat(), ask);
}

/** A puzzle is done when its goal is met, however that came about. It has failed once its time is up. */
export function standingOf(position: Position, task: Task): Standing {
  const facts = factsAt(position, task);
  if (!task.puzzle) return position.toDo.length === 0 && fits(facts, task.until ?? {}) ? 'done' : 'open';
  if (fits(facts, task.puzzle.goal)) return 'done';
  const { outcome, round } = position.state;
  return outcome || round > task.puzzle.rounds || (task.until && fits(facts, task.until)) ? 'failed' : 'open';
}

/** Whether the task lets the learner give that command. A puzzle allows anything. */
export function allows(position: Position, task: Task, command: Command): boolean {
  if (task.puzzle) return true;
  if (standingOf(position, task) === 'done') return false;
  return placeIn(position.toDo, command) >= 0 || canonical(command) === canonical(nextCommand(position));
}

/** What the script would have the learner do now. */
function nextCommand({ state, toDo }: Position): Command {
  return scripted(viewFor(state, LEARNER), toDo);
}

/** The learner's command, and all that follows by itself. Throws an InputError if the rules refuse it. */
export function give(position: Position, command: Command): Progressed {
  return playedOn(carried({ position, moments: [] }, command));
}

/** Follows the script until the task is no longer open. */
export function playThrough(position: Position, task: Task): Progressed {
  let sofar: Progressed = { position, moments: [] };
  for (let given = 0; standingOf(sofar.position, task) === 'open'; given++) {
    if (given === MOST_COMMANDS || sofar.position.state.outcome)
      throw new InputError(`The script never ends. It has yet to do ${JSON.stringify(sofar.position.toDo)}.`);
    sofar = playedOn(carried(sofar, nextCommand(sofar.position)));
  }
  return sofar;
}

function begin(position: Position, script: Script): Position {
  const { replies, dice } = script;
  return { ...position, state: withDice(position.state, dice), toDo: script.do, replies, rolled: [] };
}

/** Where each of a scene's steps begins. */
export function startsOf(lesson: Lesson, scene: Scene): Position[] {
  const { state, events } = layOut(lesson, scene);
  const prelude = scene.before;
  const laidOut = { state, story: [eventsFor(events, LEARNER)], toDo: [], replies: [], rolled: [] };
  let { position } = playThrough(playedOn({ position: begin(laidOut, prelude), moments: [] }).position, prelude);
  return scene.steps.map((step) => {
    const start = begin(position, step);
    if (!step.puzzle) position = playThrough(start, step).position;
    return start;
  });
}

/** The same position with other dice to come after any that are loaded, so that no two tries at a puzzle are alike. */
export function reseeded(position: Position, seed: string): Position {
  const { state } = position;
  return { ...position, state: { ...state, rng: { ...seededRng(seed), loaded: state.rng.loaded } } };
}
