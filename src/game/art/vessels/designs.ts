import type { Context } from '../brush.ts';
import { drawBomberAirship, drawScoutAirship } from './airships.ts';
import { drawArmouredCar, drawSteamTank } from './landships.ts';
import { PROFILES, type Profile } from './profiles.ts';
import { drawCutter, drawFreighter, drawIronclad, drawSubmarine, drawTorpedoBoat } from './ships.ts';

export type Medium = 'water' | 'land' | 'air';

export interface Design {
  readonly medium: Medium;
  /** The size that `plan` draws at, in ruler lengths. */
  readonly length: number;
  readonly beam: number;
  readonly plan: (c: Context, seat: number) => void;
  readonly profile: Profile;
}

/** The prefix keeps a vessel apart from a figure of the same name. */
function design(
  id: keyof typeof PROFILES,
  medium: Medium,
  length: number,
  beam: number,
  plan: Design['plan'],
): [string, Design] {
  return [`vessel/${id}`, { medium, length, beam, plan, profile: PROFILES[id] }];
}

const CUTTER = design('cutter', 'water', 3, 0.9, drawCutter);

export const DESIGNS: ReadonlyMap<string, Design> = new Map([
  CUTTER,
  design('ironclad', 'water', 4, 1.3, drawIronclad),
  design('torpedo-boat', 'water', 2.4, 0.7, drawTorpedoBoat),
  design('freighter', 'water', 3.8, 1.2, drawFreighter),
  design('submarine', 'water', 3.2, 0.8, drawSubmarine),
  design('scout-airship', 'air', 2.8, 1, drawScoutAirship),
  design('bomber-airship', 'air', 4, 1.4, drawBomberAirship),
  design('steam-tank', 'land', 2.4, 1.4, drawSteamTank),
  design('armoured-car', 'land', 2, 1, drawArmouredCar),
]);

const [, PLAIN_SHIP] = CUTTER;

export function designOf(body: string): Design {
  return DESIGNS.get(body) ?? PLAIN_SHIP;
}
