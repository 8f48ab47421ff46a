import { vi } from 'vitest';
import { BUILT_IN_SCENARIOS } from '../../src/formats/built-in-scenarios.ts';
import { checkScenario } from '../../src/rules/check-scenario.ts';
import { DiceCup, seededRng } from '../../src/rules/dice/dice-cup.ts';
import { apply, legalCommands, open, sideToAct, viewFor } from '../../src/rules/engine.ts';
import type { Shapes } from '../../src/rules/match/rule-system.ts';
import type { Scenario } from '../../src/rules/match/scenario.ts';
import type { LogEntry } from '../../src/ui/battle/log.tsx';

export function scenariosOf(system: string) {
  return BUILT_IN_SCENARIOS.filter((file) => file.system === system).map((file) => checkScenario(file));
}

/** Random play that picks a type of command first, so that every type comes up. `rolled` holds every die's face. */
export function* randomSteps<S extends Shapes>(scenario: Scenario) {
  const cup = new DiceCup(seededRng(scenario.id));
  let { state } = open(scenario, { seed: scenario.id });
  for (let side = sideToAct(state); side !== null; side = sideToAct(state)) {
    const view = viewFor(state, side) as S['view'];
    const legal = legalCommands(view) as S['command'][];
    const type = cup.pick([...new Set(legal.map((command) => command.type))]);
    const command = cup.pick(legal.filter((candidate) => candidate.type === type));
    const die = vi.spyOn(DiceCup.prototype, 'die');
    const result = apply(state, command);
    const rolled = die.mock.results.map(({ value }) => value as number);
    die.mockRestore();
    if (!result.ok) throw new Error(result.reason);
    yield { view, command, rolled, before: state, after: result.state, events: result.events as S['event'][] };
    ({ state } = result);
  }
}

export function facesIn(entries: LogEntry[]) {
  const parts = entries.flatMap(({ die, text, details = [] }) => [
    die ?? '',
    ...text,
    ...details.flatMap((line) => line.text),
  ]);
  return parts.flatMap((part) => (typeof part === 'object' && 'face' in part ? [Number(part.face)] : []));
}

export const ascending = (faces: number[]) => faces.toSorted((a, b) => a - b);
