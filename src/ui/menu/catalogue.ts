// All that the menu needs to know of the rules, so that it loads none of them. `npm run menu` writes the file.
import type { DrawnRay, ThemeId } from '../../game/stage.ts';
import type { Area, Square } from '../../rules/board/square.ts';
import type { OptionValue } from '../../rules/match/optional-rule.ts';
import written from './catalogue.json' with { type: 'json' };

export type Options = Readonly<Record<string, OptionValue>>;

/** A rule system. */
export interface Game {
  readonly id: string;
  readonly name: string;
  readonly line: string;
  readonly theme: ThemeId;
  readonly roundName: string;
  readonly usualOptions: Options;
}

export interface Listing {
  readonly id: string;
  readonly system: string;
  readonly name: string;
  readonly summary: string;
  readonly width: number;
  readonly height: number;
  readonly sides: readonly { readonly name: string; readonly figures: number }[];
  readonly options: Options;
}

/** The attack on the title screen, with its forecast. */
export interface Shot {
  /** The squares that the picture covers. */
  readonly area: Area;
  readonly firer: { readonly name: string; readonly at: Square };
  readonly target: { readonly name: string; readonly at: Square };
  readonly rays: readonly DrawnRay[];
  readonly chance: number;
  readonly level: number;
  readonly lowestFace: number;
  readonly modifiers: readonly { readonly name: string; readonly reason: string; readonly value: number }[];
}

export interface Catalogue {
  readonly games: readonly Game[];
  readonly battles: readonly Listing[];
  readonly shot: Shot;
}

export const CATALOGUE = written as unknown as Catalogue;

/** Undefined for a system that this Enfilade does not have, which a save may name. */
export function gameOf(system: string): Game | undefined {
  return CATALOGUE.games.find(({ id }) => id === system);
}

export function roundNameOf(system: string): string {
  return gameOf(system)?.roundName ?? 'Round';
}
