// The battle that the dialog offers: what the seed gives, with any side that a person has changed.
import type { ScenarioFile } from '../../formats/built-in-scenarios.ts';
import { checkScenario } from '../../rules/check-scenario.ts';
import { InputError } from '../../rules/input-error.ts';
import type { Scenario } from '../../rules/match/scenario.ts';
import { replaced } from '../../forces/force.ts';
import { ownOf, sidesOf } from '../../forces/sides.ts';
import { generateSkirmish, type Order } from '../../skirmish/generate.ts';

export interface Proposal {
  readonly order: Order;
  /** As it was generated. */
  readonly ground: Scenario;
  readonly file: ScenarioFile;
  /** By seat, the file in which a person last changed that side. It goes along to each new map. */
  readonly chosen: readonly (ScenarioFile | null)[];
  /** Why a chosen side is not on this map. */
  readonly leftBehind: string | null;
}

export function orFault<Value>(work: () => Value): Value | InputError {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Throws an InputError for an order that cannot be met. */
export function propose(order: Order, chosen: Proposal['chosen'] = [null, null]): Proposal {
  let file = generateSkirmish(order);
  const ground = checkScenario(file);
  let leftBehind: string | null = null;
  for (const [seat, from] of chosen.entries()) {
    if (from?.system !== order.system) continue;
    const moved = orFault(() => replaced(file, seat, sidesOf(from)[seat]!.figures, ownOf(from)));
    if (moved instanceof InputError) leftBehind = `Your force waits for another map. ${moved.message}`;
    else file = moved;
  }
  return { order, ground, file, chosen, leftBehind };
}

export function playable({ file }: Proposal): Scenario | InputError {
  const empty = sidesOf(file).find(({ figures }) => figures.length === 0);
  return empty ? new InputError(`${empty.name} has nobody. Add a figure.`) : orFault(() => checkScenario(file));
}
