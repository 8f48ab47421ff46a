import jsonPatch from 'fast-json-patch';
import { immutableJSONPatch, type JSONPatchDocument } from 'immutable-json-patch';
import type { State } from '../rules/match/table.ts';
import type { BattleRecord, Patch } from './record.ts';

/** Empty if the two are the same, whatever the order of their keys. */
export function patchBetween(before: object, after: object): Patch {
  return jsonPatch.compare(before, after) as Patch;
}

/** Shares what has not changed, so that the map keeps its identity, and with it its caches. */
export function patched(state: State, patch: Patch): State {
  return immutableJSONPatch(state, patch as JSONPatchDocument);
}

/** The state after so many commands. It comes from the patches, and never from the rules. */
export function stateAt({ opening, steps }: BattleRecord, commands: number): State {
  let from = commands;
  while (from > 0 && !steps[from - 1]!.snapshot) from--;
  const start = from > 0 ? patched(opening.state, steps[from - 1]!.snapshot!) : opening.state;
  return steps.slice(from, commands).reduce((state, { patch }) => patched(state, patch), start);
}

export function lastState(record: BattleRecord): State {
  return stateAt(record, record.steps.length);
}
