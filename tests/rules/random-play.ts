import { DiceCup, seededRng } from '../../src/rules/dice/dice-cup.ts';
import { apply, legalCommands, sideToAct, viewFor } from '../../src/rules/engine.ts';
import type { Shapes } from '../../src/rules/match/rule-system.ts';
import type { Command } from '../../src/rules/match/table.ts';

function frozen<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(frozen);
  }
  return value;
}

export interface Step<S extends Shapes> {
  before: S['state'];
  view: S['view'];
  legal: Command[];
  command: Command;
  after: S['state'];
  events: readonly S['event'][];
}

/** Picks a type of command first, or hundreds of moves would crowd out everything else. States are frozen. */
export function* randomPlay<S extends Shapes>(first: S['state'], seed: string, limit: number): Generator<Step<S>> {
  const cup = new DiceCup(seededRng(seed));
  for (let before = frozen(first), step = 0; step < limit && !before.outcome; step++) {
    const view = frozen(viewFor(before, sideToAct(before)!) as S['view']);
    const legal = legalCommands(view);
    const type = cup.pick([...new Set(legal.map((one) => one.type))]);
    const command = frozen(cup.pick(legal.filter((one) => one.type === type)));
    const result = apply(before, command);
    if (!result.ok) throw new Error(`${JSON.stringify(command)} was refused: ${result.reason}`);
    const after = frozen(result.state as S['state']);
    yield { before, view, legal, command, after, events: result.events };
    before = after;
  }
}
