import type { Carrier } from '../carrier.ts';
import { chinaCarrier } from './china-bright.ts';
import { crimsonCarrier } from './crimson-blues.ts';

export const CARRIERS: ReadonlyMap<string, Carrier> = new Map([
  ['crimson-blues', crimsonCarrier],
  ['china-bright', chinaCarrier],
]);

/** For an operation that has been checked. */
export function carrierOf({ system }: { readonly system: string }): Carrier {
  return CARRIERS.get(system)!;
}
