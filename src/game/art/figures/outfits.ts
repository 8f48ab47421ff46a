import { CHINA_OUTFITS } from './china-outfits.ts';
import { CYBORG_OUTFITS } from './cyborg-outfits.ts';
import { MODERN_OUTFITS, RIFLEMAN } from './modern-outfits.ts';
import type { Outfit } from './outfit-parts.ts';
import { STEAM_OUTFITS } from './steam-outfits.ts';

const OUTFITS = new Map(Object.entries({ ...MODERN_OUTFITS, ...STEAM_OUTFITS, ...CYBORG_OUTFITS, ...CHINA_OUTFITS }));

export function outfitOf(body: string): Outfit {
  return { ...RIFLEMAN, ...OUTFITS.get(body) };
}
