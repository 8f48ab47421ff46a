// The decisions that cost a side most, as the search judges them from what that side could see at the time.
import type { Move } from '../ai/elite/advice.ts';
import { judge, NODES } from '../ai/elite/search.ts';
import { explain, type Explanation, figureOf } from '../ai/explain/explain.ts';
import { topOf } from '../ai/best.ts';
import { patched } from '../formats/patches.ts';
import type { BattleRecord } from '../formats/record.ts';
import { viewFor } from '../rules/engine.ts';
import type { SideId } from '../rules/match/table.ts';
import { systemById } from '../rules/systems.ts';

export const DECISIONS_SHOWN = 3;
/** A smaller loss is within the search's own error. */
export const LEAST_COST = 0.02;
/** So many decisions get a second and deeper look. */
const SHORTLIST = 8;
/** About so much of the work is the first look. */
const FIRST_LOOK = 0.8;

/** In nodes: for a first look at every command, and for the shortlist, where none is the search's own budget. */
export interface Effort {
  readonly first: number;
  readonly second?: number;
}

const EFFORT: Effort = { first: NODES / 4 };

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
  readonly commands: number;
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

/** The commands that were given one after another, from this one on. */
function runFrom(choices: readonly Choice[], first: Choice): Choice[] {
  return choices.slice(choices.indexOf(first)).filter(({ at }, i) => at === first.at + i);
}

export function review(
  record: BattleRecord,
  side: SideId,
  onProgress: (share: number) => void = () => {},
  effort: Effort = EFFORT,
): Review {
  const choices = choicesOf(record, side);
  const worstOfTurn = new Map<string, { choice: Choice; cost: number }>();
  for (const [i, choice] of choices.entries()) {
    const { cost } = judge(choice.view, choice.command, `review/${choice.at}`, effort.first);
    const turn = JSON.stringify([choice.view.round, figureOf(choice)]);
    if (cost > (worstOfTurn.get(turn)?.cost ?? 0)) worstOfTurn.set(turn, { choice, cost });
    onProgress((FIRST_LOOK * (i + 1)) / choices.length);
  }
  // With other dice, so that a decision which only looked bad by chance drops out.
  const mistakes = topOf([...worstOfTurn.values()], SHORTLIST, ({ cost }) => cost).flatMap(({ choice }, i, all) => {
    const { at, view, command } = choice;
    const { cost, better } = judge(view, command, `review/${at}/again`, effort.second);
    onProgress(FIRST_LOOK + ((1 - FIRST_LOOK) * (i + 1)) / all.length);
    if (cost < LEAST_COST) return [];
    return [{ at, round: view.round, cost, done: explain(runFrom(choices, choice)), better: explain(better.line) }];
  });
  return { commands: choices.length, mistakes: topOf(mistakes, DECISIONS_SHOWN, ({ cost }) => cost) };
}
