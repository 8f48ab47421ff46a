import { apply } from '../../src/rules/engine.ts';
import type { Command, GameEvent, State } from '../../src/rules/match/table.ts';

export interface Ending<S, E> {
  chance: number;
  state: S;
  events: readonly E[];
}

/** Too high for any die, so that the rules refuse it and say which die they wanted. */
const PROBE = 1000;

/** Every way in which a command's dice can fall, played through `apply`. */
export function everyRoll<S extends State, E extends GameEvent>(state: S, command: Command): Ending<S, E>[] {
  const explore = (faces: number[], chance: number): Ending<S, E>[] => {
    const result = apply({ ...state, rng: { ...state.rng, loaded: [...faces, PROBE] } }, command);
    if (result.ok) return [{ chance, state: result.state as S, events: result.events as E[] }];
    const size = Number(/the die is a d(\d+)/.exec(result.reason)?.[1]);
    if (!size) throw new Error(result.reason);
    return Array.from({ length: size }, (_, i) => explore([...faces, i + 1], chance / size)).flat();
  };
  return explore([], 1);
}
