// Which screen is up.
import { signal } from '@preact/signals';
import type { Mistake } from '../battle/review.ts';
import type { Setup } from '../battle/setup.ts';
import type { BattleRecord } from '../formats/record.ts';
import { type Address, stepOntoField, stop, visit } from './pages/address.ts';
import type { Stop } from './pages/trail.ts';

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

interface MenuPlace {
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

/** True for the moment that the browser takes to go back to where a battle was started. */
export const returning = signal(false);

/** Where history stood when the menu was last left. */
let origin: Stop | null = null;

/** Whether history has gone back out of the battle or the replay. */
export function isBeforeTheField({ afield, index, sheets }: Stop): boolean {
  return !afield || (origin !== null && index <= origin.index && sheets.length > 0);
}

/** To the title or the list of battles, so that Back then leads on from there. Other pages see to their own return. */
function returnToOrigin(): void {
  const { index, afield, sheets } = stop.peek();
  const page = origin?.sheets.at(-1)?.kind;
  if (!origin || !afield || sheets.length > 0 || (page && page !== 'battles')) return;
  if (index !== origin.index + 1) return page && visit(page);
  const arrive = (): void => void (returning.value = false);
  returning.value = true;
  addEventListener('popstate', arrive, { once: true });
  // A browser that declines to go back says nothing.
  setTimeout(arrive, 1000);
  history.back();
}

export function go(place: Place): void {
  const fromMenu = here.peek().place.screen === 'menu';
  if (place.screen !== 'menu') {
    if (fromMenu) origin = stop.peek();
    stepOntoField();
  } else if (place.page) visit(place.page.page, place.page.detail);
  else if (!fromMenu) returnToOrigin();
  here.value = { place, visit: here.peek().visit + 1 };
}
