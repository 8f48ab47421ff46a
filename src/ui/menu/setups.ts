// From an entry of the menu to a battle. This needs the rules, so the menu loads it only when it is asked to.
import { DEFAULT_LEVEL } from '../../ai/levels.ts';
import type { Setup } from '../../battle/setup.ts';
import { BUILT_IN_SCENARIOS } from '../../formats/built-in-scenarios.ts';
import { checkScenario } from '../../rules/check-scenario.ts';
import { withChosenOptions } from './chosen-options.ts';
import { chosenEntry, type Entry } from './entries.ts';
import { freshSeed } from './players.ts';
import { chosenPlayers } from './side-picker.tsx';
import { practice, seed } from './terms.ts';

function scenarioOf({ own, id }: Entry): Pick<Setup, 'scenario' | 'file'> {
  if (own) return own;
  const file = BUILT_IN_SCENARIOS.find((each) => each.id === id)!;
  return { scenario: checkScenario(file), file };
}

/** One person against the computer, by the scenario's own rules. */
export function usualSetup(entry: Entry): Setup {
  const players = entry.sides.map((_, seat) => (seat === 0 ? 'person' : DEFAULT_LEVEL));
  return { ...scenarioOf(entry), players, seed: freshSeed() };
}

/** As the set-up screen has it. */
export function chosenSetup(): Setup {
  const { scenario, file } = scenarioOf(chosenEntry.value);
  return {
    ...withChosenOptions(scenario, file),
    ...chosenPlayers(scenario),
    seed: seed.value.trim() || freshSeed(),
    practice: practice.value,
  };
}
