import type { Rng } from '../dice/dice-cup.ts';
import type { SideId, State, View } from './table.ts';

/**
 * The part of a view that every system has, key by key. `sideToAct` is asked only while the battle goes on.
 * Add the rest with `Object.assign`: a spread followed by many keys is V8's slow path, and every command builds a view.
 */
export function commonView<S extends State>(state: S, side: SideId, sideToAct: (state: S) => SideId): View {
  const { system, sides, round, roundLimit, outcome } = state;
  return { system, side, toAct: outcome ? null : sideToAct(state), sides, round, roundLimit, outcome };
}

/** The way back: a view's fields as a state. Whatever the view left out is still to be made up. */
export function asState<V extends View>(view: V, rng: Rng): Omit<V, 'side' | 'toAct'> & State {
  const { side: _side, toAct: _toAct, ...field } = view;
  return { ...field, version: 1, practice: false, rng };
}
