// Lands, and china/flex.

/** A set of matching dice: so many, of that face. Awareness, Defence and Health have the same shape. */
export interface Land {
  readonly width: number;
  readonly height: number;
}

export const TOP = 10;
export const HEIGHTS: readonly number[] = Array.from({ length: TOP }, (_, i) => i + 1);

export function landName({ width, height }: Land): string {
  return `${width}x${height}`;
}

/** Highest first. */
export function landsIn(faces: readonly number[]): Land[] {
  return HEIGHTS.map((height) => ({ width: faces.filter((face) => face === height).length, height }))
    .filter(({ width }) => width > 1)
    .toReversed();
}

/** Every land that so many steps can make of it, itself included, lowest first. */
export function flexesOf(land: Land, steps: number): Land[] {
  const highest = Math.min(TOP, land.height + steps, land.height + land.width - 1);
  const flexes: Land[] = [];
  for (let height = Math.max(1, land.height - steps); height <= highest; height++) flexes.push(flexedTo(land, height));
  return flexes;
}

function flexedTo({ width, height }: Land, to: number): Land {
  return { width: width + height - to, height: to };
}

export function fitsWithin(land: Land, limit: Land): boolean {
  return land.width <= limit.width && land.height <= limit.height;
}
