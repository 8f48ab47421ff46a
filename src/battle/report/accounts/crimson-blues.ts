import { z } from 'zod';
import { type Account, amountSchema, attackSchema, type Entry, entryOf, faceSchema, idSchema } from '../entry.ts';

const eventSchema = z.discriminatedUnion('type', [
  attackSchema.extend({
    attacker: idSchema,
    target: idSchema.nullable(),
    weapon: idSchema,
    roll: z.object({ face: faceSchema }),
    reckoned: z.array(idSchema).max(400),
  }),
  z.object({ type: z.literal('blast'), weapon: idSchema }),
  z.object({ type: z.literal('hit'), figure: idSchema, hpLost: amountSchema, chpLost: amountSchema }),
]);

export const crimsonAccount: Account = {
  hit: 'hit',
  round: 'Round',
  note: 'Damage is what attacks did to enemies, after armour and overkill included. Mines, burning, bleeding and figures that were hidden when a blast was aimed are left out.',
  entries(story) {
    const entries: Entry[] = [];
    let open: { entry: Entry; weapon: string; reckoned: readonly string[] } | null = null;
    for (const told of story) {
      const event = eventSchema.safeParse(told.event).data;
      if (event?.type === 'attack') {
        const { attacker, target, weapon, reckoned, roll } = event;
        open = { entry: entryOf(told, event, { attacker, target, dice: [roll.face] }), weapon, reckoned };
        entries.push(open.entry);
      } else if (open?.entry.command !== told.command) open = null;
      // A walk that draws fire may go on to a mine.
      else if (event?.type === 'blast' && event.weapon !== open.weapon) open = null;
      else if (event?.type === 'hit' && open.reckoned.includes(event.figure))
        open.entry.damage += event.hpLost + event.chpLost;
    }
    return entries;
  },
};
