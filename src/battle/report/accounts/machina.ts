// On foot and at sea. A card may answer between the rolls of one attack, so its worth is followed from roll to roll.
import { z } from 'zod';
import {
  type Account,
  amountSchema,
  attackSchema,
  chanceSchema,
  type Entry,
  entryOf,
  faceSchema,
  idSchema,
} from '../entry.ts';

const eventSchema = z.discriminatedUnion('type', [
  attackSchema.extend({ attack: z.object({ attacker: idSchema, target: idSchema }), face: faceSchema }),
  z.object({ type: z.literal('defence'), chance: chanceSchema, success: z.boolean() }),
  z.object({ type: z.literal('damage'), damage: amountSchema, expectedDamage: amountSchema }),
  z.object({ type: z.literal('luck'), success: z.boolean() }),
]);

/** The mean of an amount that needs something to happen, once that has happened. */
const given = (mean: number, chance: number): number => (chance > 1e-6 ? mean / chance : 0);

export const machinaAccount: Account = {
  hit: 'hit',
  round: 'Turn',
  note: 'A hit is the attack roll, before any parry or dodge. Damage is after armour and Luck, overkill included; what a card stopped after the hit is counted at its average, since the dice had earned it. Bombs thrown as cards, fires and other hazards are left out.',
  entries(story) {
    const entries: Entry[] = [];
    /** The mean damage still to come of the last attack. It stands as averted until its dice are rolled. */
    let due = 0;
    let defended = false;
    for (const told of story) {
      const event = eventSchema.safeParse(told.event).data;
      const entry = entries.at(-1);
      if (event?.type === 'attack') {
        due = event.hit ? given(event.expectedDamage, event.chance) : 0;
        defended = false;
        entries.push({ ...entryOf(told, event, { ...event.attack, dice: [event.face] }), averted: due });
      } else if (entry && event?.type === 'defence') {
        // The attack's forecast allowed for one defence. A second is a card's doing.
        const before: number = defended ? due * (1 - event.chance) : due;
        const after: number = event.success ? 0 : given(before, 1 - event.chance);
        entry.averted += after - before;
        [due, defended] = [after, true];
      } else if (entry && event?.type === 'damage') {
        entry.averted -= event.expectedDamage;
        entry.damage = event.damage;
      } else if (entry && event?.type === 'luck' && event.success) entry.damage = 0;
    }
    return entries;
  },
};
