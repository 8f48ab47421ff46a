// The decisions that cost a side most, as the search judges them from what that side could see at the time.
import type { Move, Verdict } from '../ai/elite/advice.ts';
import { isSame } from '../ai/elite/candidates.ts';
import { advise, judge } from '../ai/elite/search.ts';
import { TUNED } from '../ai/elite/tuning.ts';
import { explain, type Explanation, figureOf } from '../ai/explain/explain.ts';
import { patched } from '../formats/patches.ts';
import type { BattleRecord } from '../formats/record.ts';
import { viewFor } from '../rules/engine.ts';
import type { SideId } from '../rules/match/table.ts';
import { systemById } from '../rules/systems.ts';
import { hintSeed } from './decision-seed.ts';

const DECISIONS_SHOWN = 3;
/** A smaller loss is within the search's own error. */
export const LEAST_COST = 0.05;
/** At least so many commands get the second look. */
const SHORTLIST = 6;

interface Effort {
  /** In nodes: for a quick look at a command, and for the second look, which gives its cost. */
  readonly first: number;
  readonly second: number;
  /** In ms, for each of the two looks. What matters most is looked at even after that. */
  readonly patience: number;
}

function usualEffort({ scenario }: BattleRecord): Effort {
  const { nodes } = TUNED[scenario.system]!;
  return { first: nodes / 8, second: nodes, patience: 7000 };
}

export interface Mistake {
  /** How many commands came before it. */
  readonly at: number;
  readonly round: number;
  /** The chance of winning that it gave away. */
  readonly cost: number;
  readonly done: Explanation;
  readonly better: Explanation;
}

export interface Review {
  /** How many commands the side chose, and how many of them there was time to judge. */
  readonly commands: number;
  readonly judged: number;
  /** The costliest first. */
  readonly mistakes: readonly Mistake[];
}

interface Choice extends Move {
  readonly at: number;
}

/** A command that today's rules refuse, as they may in an old record, cannot be judged. */
function choicesOf({ opening, steps }: BattleRecord, side: SideId): Choice[] {
  const system = systemById(opening.state.system);
  let { state } = opening;
  return steps.flatMap((step, at) => {
    const view = step.side === side && !step.joined ? viewFor(state, side) : null;
    state = patched(state, step.patch);
    const command = system.commandSchemas.get(step.command.type)?.safeParse(step.command).data;
    return command && view?.toAct === side && !system.refusal(view, command) ? [{ at, view, command }] : [];
  });
}

/** The commands that were given one after another, from that one on. */
function runFrom(choices: readonly Choice[], start: number): Choice[] {
  return choices.filter(({ at }) => at >= start).filter(({ at }, i) => at === start + i);
}

function turnOf(choice: Choice): string {
  return JSON.stringify([choice.view.round, figureOf(choice)]);
}

/** Judges the first so many choices, and then as many more as patience allows. */
function lookAt(
  choices: readonly Choice[],
  { atLeast, nodes, patience }: { atLeast: number; nodes: number; patience: number },
  onProgress: (share: number) => void,
): (Choice & Verdict)[] {
  const start = performance.now();
  const verdicts: (Choice & Verdict)[] = [];
  for (const choice of choices) {
    const spent = Math.min((performance.now() - start) / patience, verdicts.length / atLeast);
    if (spent >= 1) break;
    onProgress(Math.max(spent, verdicts.length / choices.length));
    // Each look has its own dice, so that a command which only seemed bad by chance drops out.
    verdicts.push({ ...choice, ...judge(choice.view, choice.command, `review/${choice.at}/${nodes}`, nodes) });
  }
  onProgress(1);
  return verdicts;
}

function firstOfEachTurn<Item extends Choice>(choices: readonly Item[]): Item[] {
  const turns = choices.map(turnOf);
  return choices.filter((_, i) => turns.indexOf(turns[i]!) === i);
}

/** Of each turn the costliest command, if it cost anything; the costliest first. */
function worstOf<Item extends Choice & Verdict>(verdicts: readonly Item[]): Item[] {
  return firstOfEachTurn(verdicts.filter(({ cost }) => cost > 0).toSorted((a, b) => b.cost - a.cost));
}

export function review(
  record: BattleRecord,
  side: SideId,
  onProgress: (share: number) => void = () => {},
  { first, second, patience }: Effort = usualEffort(record),
): Review {
  const choices = choicesOf(record, side);
  const openers = firstOfEachTurn(choices);
  const startingWith = (some: readonly Choice[]): Choice[] => [
    ...new Map([...some, ...openers, ...choices].map((choice) => [choice.at, choice])).values(),
  ];
  const quick = lookAt(startingWith([]), { atLeast: openers.length, nodes: first, patience }, (share) =>
    onProgress(share / 2),
  );
  // A quick look stops before declared attacks are rolled, so what it has let pass is looked at again too.
  const deep = lookAt(startingWith(worstOf(quick)), { atLeast: SHORTLIST, nodes: second, patience }, (share) =>
    onProgress(0.5 + share / 2),
  );
  const mistakes: Mistake[] = [];
  for (const { at, view, command, cost, better } of worstOf(deep)) {
    if (cost < LEAST_COST || mistakes.length === DECISIONS_SHOWN) break;
    // Where the search is in two minds, what its own hint would have been is no mistake.
    if (isSame(advise(view, hintSeed(at), second).command, command)) continue;
    mistakes.push({ at, round: view.round, cost, done: explain(runFrom(choices, at)), better: explain(better.line) });
  }
  return { commands: choices.length, judged: new Set([...quick, ...deep].map(({ at }) => at)).size, mistakes };
}
