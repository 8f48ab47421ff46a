// What an earlier fight has left of a figure that a scenario does not start fresh.
import { z } from 'zod';
import { type Fault, faultAt } from '../match/scenario-faults.ts';
import { fullChp, fullHp } from './attributes.ts';
import type { Creature } from './content.ts';
import type { Arm, Figure } from './figure.ts';

const count = z.int().min(0).max(99);
const lost = z.int().min(0).max(999).default(0);

export const wearFields = {
  /** What it has lost. */
  wounds: z.strictObject({ hp: lost, chp: lost }).optional(),
  /** By weapon. */
  ammunition: z.record(z.string(), z.strictObject({ loaded: count.optional(), reloads: count.optional() })).optional(),
  dressings: count.optional(),
  smokeGrenades: count.optional(),
};

export type Wear = z.output<z.ZodObject<typeof wearFields>>;

export function withWear(fresh: Figure, { wounds, ammunition, dressings, smokeGrenades }: Wear): Figure {
  if (wounds) [fresh.hp, fresh.chp] = [fresh.hp - wounds.hp, fresh.chp - wounds.chp];
  if (ammunition) fresh.arms = fresh.arms.map((arm) => ({ ...arm, ...ammunition[arm.weapon.id] }));
  fresh.dressings = dressings ?? fresh.dressings;
  fresh.smokeGrenades = smokeGrenades ?? fresh.smokeGrenades;
  return fresh;
}

function ammunitionFault(
  full: Arm | undefined,
  { loaded = 0, reloads }: { loaded?: number; reloads?: number },
): string | false {
  if (!full) return 'it does not carry this weapon';
  if (full.loaded === null) return 'this weapon takes no ammunition';
  if (loaded > full.loaded) return `no more than ${full.loaded} can be loaded`;
  return reloads !== undefined && full.weapon.magazine === null && 'a thrown weapon has no reloads';
}

export function wearFaults(creature: Creature, arms: readonly Arm[], { wounds, ammunition = {} }: Wear): Fault[] {
  const [hp, chp] = [fullHp(creature), fullChp(creature)];
  return [
    ...faultAt(
      ['wounds'],
      wounds && (wounds.hp >= hp || wounds.chp >= chp) && `nobody starts Downed, and it has ${hp} HP and ${chp} CHP`,
    ),
    ...Object.entries(ammunition).flatMap(([id, left]) =>
      faultAt(
        ['ammunition', id],
        ammunitionFault(
          arms.find(({ weapon }) => weapon.id === id),
          left,
        ),
      ),
    ),
  ];
}
