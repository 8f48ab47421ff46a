import type { MapChanges } from '../../rules/board/grid-map.ts';
import type { Square } from '../../rules/board/square.ts';
import type { Scenario } from '../../rules/match/scenario.ts';
import type { Dressing, Place, Thing } from '../scene.ts';
import type { Named } from '../traits.ts';

/** One kind of field, and the objects that can stand on it. Squares are the stage's, so on a chart they have fractions. */
export interface Ground {
  readonly kinds: readonly Named[];
  /** How far an arrow key moves a piece. */
  readonly stride: number;
  placeOf(square: Square): Place;
  squareOf(place: Place): Square;
  /** The objects that the scenario's own map has. */
  thingsOf(base: Scenario): readonly Thing[];
  covers(base: Scenario, thing: Thing, square: Square): boolean;
  /** Whether it is so common that a drag which starts on it should pan. */
  isFixture(thing: Thing): boolean;
  /** The thing as it would be somewhere else. */
  moved(thing: Thing, to: Place): Thing;
  /** Why a thing cannot be added to those that there are, or null if it can. */
  refusal(base: Scenario, thing: Thing, others: readonly Thing[]): string | null;
  /** The scenario on the changed field. */
  dressed(base: Scenario, dressing: Pick<Dressing, 'gone' | 'added'>): Scenario;
  /** The doors and gates, each with its middle. */
  portals(base: Scenario): { readonly list: 'doors' | 'gates'; readonly index: number; readonly at: Square }[];
}

export function changesOf({ doors, gates }: Dressing): MapChanges {
  return { openDoors: doors, openGates: gates, cleared: [], barrels: [], smoke: [] };
}
