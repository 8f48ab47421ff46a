// What a system tells of its board in words: for a screen reader, and for the lists that anyone may open.
import type { ReadonlySignal, Signal } from '@preact/signals';
import type { FigureLook } from '../../game/stage.ts';
import type { Square } from '../../rules/board/square.ts';
import type { Figure } from '../../rules/match/figures.ts';
import type { Words } from './spoken.ts';

/** A figure that the view holds. */
export interface Known extends Readonly<Figure> {
  readonly look: FigureLook;
  readonly standing: boolean;
  /** Its health, and everything out of the ordinary. */
  readonly state: string;
}

/** What the choice in hand would do. */
export interface Offer {
  readonly about: readonly Words[];
  /** What Enter would do, if anything. */
  readonly enter: string | null;
}

/** The part of a reader that only a system can write. `asked` and `offer` are read only on the viewer's turn. */
export interface Account {
  figures(): Known[];
  asked(): string;
  offer(): Offer;
}

export interface Entry {
  readonly name: string;
  readonly look?: FigureLook;
  /** Its distance and direction from the acting figure. */
  readonly where: string;
  readonly facts: string;
  /** The chance that it is listed for. */
  readonly chance?: number | undefined;
  /** Puts the cursor there. It never gives a command. */
  choose(): void;
}

export interface List {
  readonly title: string;
  /** Shown in place of no entries. */
  readonly empty: string;
  /** The best first. It may take a while, so it is asked only for the list that is open. */
  entries(): Entry[];
  /** The dialog opens on the first list that says yes, or else on the last. */
  worthOpening?(entries: readonly Entry[]): boolean;
}

/** Something to say once, and again only when its key has changed. */
export interface News {
  readonly key: string;
  readonly text: string;
}

export interface Reader extends Omit<Account, 'figures'> {
  readonly myTurn: ReadonlySignal<boolean>;
  /** Where the keys, a list or a click have put the cursor. */
  readonly cursor: ReadonlySignal<Square | null>;
  /** True while the lists are open. */
  readonly listing: Signal<boolean>;
  describe(square: Square): string;
  /** Where the nearest enemies are. */
  sightings(): News[];
  lists(): List[];
}
