// Which screen is up.
import { signal } from '@preact/signals';
import type { Mistake } from '../battle/review.ts';
import type { Setup } from '../battle/setup.ts';
import type { BattleRecord } from '../formats/record.ts';
import { type Address, stepOntoField, visit } from './pages/address.ts';

/** The operation that a battle is part of. */
export interface Homeward {
  readonly name: string;
  /** Takes the battle as it was left, and shows the operation's map. */
  readonly returnWith: (left: BattlePlace & { readonly record: BattleRecord }) => Promise<void>;
}

/** A new battle, or one that goes on from the end of its record. */
export interface BattlePlace {
  readonly screen: 'battle';
  readonly setup: Setup;
  readonly record?: BattleRecord;
  /** The autosave that it goes on writing to, and that autosave's revision when it was read. Without one it starts another. */
  readonly save?: { readonly id: string; readonly revision: string };
  readonly operation?: Homeward;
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

export interface MenuPlace {
  readonly screen: 'menu';
  /** A page to open over it. */
  readonly page?: Address;
}

export type Place = MenuPlace | BattlePlace | ReplayPlace;

/** `visit` counts, so that going to the same place again gives a new screen. */
export const here = signal<{ readonly place: Place; readonly visit: number }>({ place: { screen: 'menu' }, visit: 0 });

/** What the button that leaves a finished battle is called. */
export const wayOut = signal('Menu');

/** By a generated battle's scenario file: what offers another like it, once the menu is up. */
export const encores = new WeakMap<object, () => void>();

export function go(place: Place): void {
  if (place.screen !== 'menu') stepOntoField();
  else if (place.page) visit(place.page.page, place.page.detail);
  here.value = { place, visit: here.value.visit + 1 };
}
