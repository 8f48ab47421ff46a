export const BAND_IDS = ['point-blank', 'close', 'short', 'average', 'medium', 'long', 'very-long'] as const;

export type BandId = (typeof BAND_IDS)[number];

/** crimson/range-bands: each band, and the last square that belongs to it. */
export const BANDS: Readonly<Record<BandId, { readonly name: string; readonly reach: number }>> = {
  'point-blank': { name: 'Point-Blank', reach: 1 },
  close: { name: 'Close', reach: 2 },
  short: { name: 'Short', reach: 5 },
  average: { name: 'Average', reach: 10 },
  medium: { name: 'Medium', reach: 25 },
  long: { name: 'Long', reach: 50 },
  'very-long': { name: 'Very Long', reach: Infinity },
};

const REACHES = BAND_IDS.map((band) => BANDS[band].reach);

function rankAt(distance: number): number {
  let rank = 0;
  while (distance > REACHES[rank]!) rank++;
  return rank;
}

export function bandAt(distance: number): BandId {
  return BAND_IDS[rankAt(distance)]!;
}

/** How many bands beyond the given one a distance lies. */
export function bandsPast(band: BandId, distance: number): number {
  return Math.max(0, rankAt(distance) - BAND_IDS.indexOf(band));
}
