import type { ScenarioFile } from '../../formats/built-in-scenarios.ts';
import type { Stock, Written } from '../armoury.ts';

type Place = readonly [number, number];

export interface Stand {
  readonly at: Place;
  readonly heading?: number;
}

/** Where a new figure goes, on one kind of field. */
export interface Deployment {
  /** As near to `near` as it can be. Throws an InputError if there is nowhere. */
  standFor(file: ScenarioFile, figure: Written, own: Stock, near: Stand | number): Stand;
}

/** For a side that has nobody yet: the middle of the west, east, north or south, facing inwards. */
export function standOfSeat(seat: number, width: number, height: number, inset: number): Required<Stand> {
  const [x, y] = [Math.floor(width / 2), Math.floor(height / 2)];
  const stands: Required<Stand>[] = [
    { at: [inset, y], heading: 0 },
    { at: [width - 1 - inset, y], heading: 180 },
    { at: [x, inset], heading: 90 },
    { at: [x, height - 1 - inset], heading: 270 },
  ];
  return stands[seat]!;
}
