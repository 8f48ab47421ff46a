// Which screen is up.
import { signal } from '@preact/signals';
import type { Mistake } from '../battle/review.ts';
import type { Setup } from '../battle/setup.ts';
import type { BattleRecord } from '../formats/record.ts';
import { stepOntoField } from './pages/address.ts';

/** A new battle, or one that goes on from the end of its record. */
export interface BattlePlace {
  readonly screen: 'battle';
  readonly setup: Setup;
  readonly record?: BattleRecord;
  /** The autosave that it goes on writing to, and that autosave's revision when it was read. Without one it starts another. */
  readonly save?: { readonly id: string; readonly revision: string };
}

export interface ReplayPlace {
  readonly screen: 'replay';
  readonly record: BattleRecord;
  /** It opens after so many commands. */
  readonly at?: number;
  /** Of a battle that is not over, the one side whose view may be shown. */
  readonly side?: string;
  /** The decision of that side which a review has sent it to. */
  readonly mistake?: Mistake;
  /** Where closing it leads, if not to the menu. */
  readonly back?: Place;
}

export type Place = { readonly screen: 'menu' } | BattlePlace | ReplayPlace;

/** `visit` counts, so that going to the same place again gives a new screen. */
export const here = signal<{ readonly place: Place; readonly visit: number }>({ place: { screen: 'menu' }, visit: 0 });

export function go(place: Place): void {
  if (place.screen !== 'menu') stepOntoField();
  here.value = { place, visit: here.value.visit + 1 };
}
