// What a draft can start from.
import { BUILT_IN_SCENARIOS } from '../formats/built-in-scenarios.ts';
import { InputError } from '../rules/input-error.ts';
import { SCENARIO_FORMAT, SCENARIO_VERSION } from '../rules/match/scenario.ts';
import { SYSTEMS } from '../rules/systems.ts';
import { kitFor } from '../sandbox/kits/registry.ts';
import { asDraft, type Draft } from './draft.ts';
import { withNewSide } from './sides.ts';

/** A built-in scenario or an empty field, by its id. */
export function draftFrom(id: string): Draft {
  const builtIn = BUILT_IN_SCENARIOS.find((file) => file.id === id);
  if (builtIn) return asDraft(builtIn);
  for (const { id: system } of SYSTEMS) {
    const blank = kitFor(system).blanks.find((other) => other.id === id);
    if (!blank) continue;
    const head = { format: SCENARIO_FORMAT, version: SCENARIO_VERSION, id: 'my-battle', system, name: 'My battle' };
    return withNewSide(withNewSide(asDraft({ ...head, roundLimit: { rounds: 15 }, ...blank.field, sides: [] })));
  }
  throw new InputError(`There is no scenario ${JSON.stringify(id.slice(0, 60))}. It may be from a newer Enfilade.`);
}
