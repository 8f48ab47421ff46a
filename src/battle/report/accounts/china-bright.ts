import { z } from 'zod';
import { type Account, amountSchema, attackSchema, type Entry, entryOf, faceSchema, idSchema } from '../entry.ts';

const eventSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('declared'),
    figure: idSchema,
    declaration: z.object({ actions: z.array(z.object({ do: z.string(), target: idSchema })) }),
  }),
  attackSchema.extend({
    figure: idSchema,
    dice: z.array(z.object({ face: faceSchema })).max(40),
    rolledDamage: amountSchema.nullable(),
  }),
  z.object({ type: z.literal('settled'), figure: idSchema, rolledDamage: amountSchema }),
]);

export const chinaAccount: Account = {
  hit: 'land',
  round: 'Round',
  note: 'A land here is an attack’s pool that held one as thrown, before Master and Wrangle Dice. Damage is the Width that the lands would do once those dice were settled, as things stood then: it counts even if they were later lost on the ladder, or lost their target. The expected damage takes it that the special dice are used in the best way.',
  entries(story) {
    const entries: Entry[] = [];
    const targets = new Map<string, string | undefined>();
    let unsettled: Entry | null = null;
    for (const told of story) {
      const event = eventSchema.safeParse(told.event).data;
      if (event?.type === 'declared') {
        targets.set(event.figure, event.declaration.actions.find((action) => action.do === 'attack')?.target);
      } else if (event?.type === 'attack') {
        // A Master Die shows 0 until it is set.
        const dice = event.dice.map(({ face }) => face).filter((face) => face > 0);
        const entry = entryOf(told, event, { attacker: event.figure, target: targets.get(event.figure) ?? null, dice });
        entry.damage = event.rolledDamage ?? 0;
        unsettled = event.rolledDamage === null ? entry : null;
        entries.push(entry);
      } else if (event && unsettled?.attacker === event.figure) {
        unsettled.damage = event.rolledDamage;
        unsettled = null;
      }
    }
    return entries;
  },
};
