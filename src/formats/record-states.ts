// Follows the patches of a record that is not trusted, at a cost that a small file cannot make large.
import { parseJSONPointer } from 'immutable-json-patch';
import { sideToAct, viewFor } from '../rules/engine.ts';
import { InputError, parseOrRefuse } from '../rules/input-error.ts';
import type { State } from '../rules/match/table.ts';
import { patchBetween, patched } from './patches.ts';
import { type BattleRecord, commonStateSchema, LIMITS, type Patch } from './record.ts';

/** In a longer record, the states that are examined are spread evenly. */
const MOST_STATES_EXAMINED = 500;
const ITEMS_COPIED_AS_ONE = 16;
const KEYS_OF_A_WIDE_OBJECT = 100;

const isNested = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

function valuesIn(value: unknown): number {
  if (!isNested(value)) return 1;
  const parts: unknown[] = Array.isArray(value) ? value : Object.values(value);
  if (parts !== (value as unknown) && parts.length > LIMITS.keys)
    throw new InputError(`an object has ${parts.length} keys; the limit is ${LIMITS.keys}`);
  return parts.reduce<number>((sum, part) => sum + valuesIn(part), 1);
}

/** Gives the number of values in a state, a step or a record's head. */
export function checkedSize(part: unknown): number {
  const size = valuesIn(part);
  if (size > LIMITS.valuesInPart) throw new InputError(`it holds ${size} values; the limit is ${LIMITS.valuesInPart}`);
  return size;
}

function hasPlace(parent: object, key: string, isNew: boolean): boolean {
  if (!Array.isArray(parent)) return isNew || Object.hasOwn(parent, key);
  return /^(0|[1-9]\d*)$/.test(key) && Number(key) < parent.length + Number(isNew);
}

/** A list is copied in one piece, an object key by key, and a wide object far more slowly. */
function costOfCopying(value: object): number {
  if (Array.isArray(value)) return value.length / ITEMS_COPIED_AS_ONE;
  const { length } = Object.keys(value);
  return length * Math.ceil(length / KEYS_OF_A_WIDE_OBJECT);
}

/** How much the operation will copy. The library would pass over a missing place, and let a list's `length` be set. */
function costOf({ op, path }: Patch[number], state: State): number {
  const keys = parseJSONPointer(path);
  if (keys.length > LIMITS.nesting) throw new InputError(`its patch goes deeper than ${LIMITS.nesting} levels`);
  let [place, cost]: [unknown, number] = [state, 0];
  for (const [depth, key] of keys.entries()) {
    if (!isNested(place) || !hasPlace(place, key, op === 'add' && depth === keys.length - 1))
      throw new InputError(`its patch names ${path}, which is not in the state`);
    cost += costOfCopying(place);
    place = place[key];
  }
  return cost;
}

const identityOf = ({ system, sides }: State): string => JSON.stringify([system, ...sides.map(({ id }) => id)]);

function examine(state: State, opening: State): void {
  checkedSize(state);
  parseOrRefuse(commonStateSchema, state, 'its state is not valid');
  if (identityOf(state) !== identityOf(opening)) throw new InputError('its system or its sides change');
  viewFor(state, sideToAct(state) ?? state.sides[0]!.id);
}

/** Every patch must apply, every snapshot must agree, and the states must be fit to look at. */
export function checkStates({ opening, steps }: BattleRecord): void {
  const stride = Math.ceil(steps.length / MOST_STATES_EXAMINED);
  let [state, where, copied] = [opening.state, 'its opening', 0];

  function spend(cost: number): void {
    if ((copied += cost) > LIMITS.copying)
      throw new InputError(`its patches are too costly; the limit is ${LIMITS.copying} values copied`);
  }

  function follow(start: State, patch: Patch): State {
    return patch.reduce((before, operation) => {
      spend(costOf(operation, before));
      return patched(before, [operation]);
    }, start);
  }

  try {
    examine(state, state);
    for (const [i, { side, patch, snapshot }] of steps.entries()) {
      where = `command ${i + 1}`;
      if (side !== null && !opening.state.sides.some(({ id }) => id === side))
        throw new InputError('there is no such side');
      state = follow(state, patch);
      if ((steps.length - 1 - i) % stride === 0) examine(state, opening.state);
      if (!snapshot) continue;
      spend(checkedSize(state));
      if (patchBetween(state, follow(opening.state, snapshot)).length > 0)
        throw new InputError('its snapshot differs from its patches');
    }
  } catch (error) {
    const cause = error instanceof InputError ? error.message : 'its state does not fit its rule system';
    throw new InputError(`The record is damaged at ${where}: ${cause.replace(/\.$/, '')}.`);
  }
}
