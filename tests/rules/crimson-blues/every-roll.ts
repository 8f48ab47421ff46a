import type { CrimsonEvent } from '../../../src/rules/crimson-blues/events.ts';
import type { CrimsonState } from '../../../src/rules/crimson-blues/field.ts';
import { apply } from '../../../src/rules/engine.ts';
import type { Command } from '../../../src/rules/match/table.ts';

export interface Ending {
  chance: number;
  state: CrimsonState;
  events: readonly CrimsonEvent[];
}

/** Too high for any die, so that the rules refuse it and say which die they wanted. */
const PROBE = 1000;

/** Every way in which a command's dice can fall, played through `apply`. */
export function everyRoll(state: CrimsonState, command: Command): Ending[] {
  const explore = (faces: number[], chance: number): Ending[] => {
    const result = apply({ ...state, rng: { ...state.rng, loaded: [...faces, PROBE] } }, command);
    if (result.ok) return [{ chance, state: result.state as CrimsonState, events: result.events as CrimsonEvent[] }];
    const size = Number(/the die is a d(\d+)/.exec(result.reason)?.[1]);
    if (!size) throw new Error(result.reason);
    return Array.from({ length: size }, (_, i) => explore([...faces, i + 1], chance / size)).flat();
  };
  return explore([], 1);
}
