import { z } from 'zod';
import { type Account, amountSchema, attackSchema, type Entry, entryOf, faceSchema, idSchema } from '../entry.ts';

const eventSchema = z.discriminatedUnion('type', [
  attackSchema.extend({ figure: idSchema, target: idSchema, dice: z.array(faceSchema).max(2) }),
  z.object({ type: z.literal('damage'), figure: idSchema, by: idSchema, amount: amountSchema }),
]);

export const cyborgAccount: Account = {
  hit: 'hit',
  round: 'Turn',
  between: ' × ',
  note: 'A hit is on the target that was named. Damage is to every enemy caught, doubling and overkill included.',
  entries(story, sideOf) {
    const entries: Entry[] = [];
    for (const told of story) {
      const event = eventSchema.safeParse(told.event).data;
      const entry = entries.at(-1);
      if (event?.type === 'attack')
        entries.push(entryOf(told, event, { attacker: event.figure, target: event.target, dice: event.dice }));
      else if (event && entry?.attacker === event.by && sideOf(event.figure) !== sideOf(event.by))
        entry.damage += event.amount;
    }
    return entries;
  },
};
