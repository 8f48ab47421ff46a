import { expect, test } from 'vitest';
import type { CyborgEvent } from '../../../src/rules/cyborg-commando/events.ts';
import type { CyborgState } from '../../../src/rules/cyborg-commando/field.ts';
import { everyRoll } from '../every-roll.ts';
import { ALIEN, CYBORG, defences } from './kit.ts';
import { table } from './table.ts';

test.each([
  { weapon: 'beam', drawing: 'A . . . . c t u', pad: 4, specialEffects: true },
  { weapon: 'screech', drawing: 'A . t u', pad: 0, specialEffects: false },
  { weapon: 'grenade', drawing: 'A B t . u', pad: 2, specialEffects: true },
])(
  'the forecast of a $weapon is what every fall of the dice adds up to',
  ({ weapon, drawing, pad, specialEffects }) => {
    const figures = { A: CYBORG, B: { defences: defences(70) }, t: { ...ALIEN, ip: 30 } };
    const battle = table(drawing, { figures, options: { specialEffects } }).plan({ A: weapon });
    const odds = battle.forecast('A', 't', pad);
    const endings = everyRoll<CyborgState, CyborgEvent>(battle.state, battle.shot('A', 't', pad));
    const expected = (value: (event: CyborgEvent) => number | boolean) =>
      expect.closeTo(
        endings
          .flatMap(({ chance, events }) => events.map((event) => chance * Number(value(event))))
          .reduce((a, b) => a + b),
        10,
      );
    const harm = (id: string) => expected((event) => event.type === 'damage' && event.figure === id && event.amount);
    expect(odds).toMatchObject({
      chance: expected((event) => event.type === 'attack' && event.hit),
      expectedDamage: harm('t'),
      expectedFriendlyDamage: harm('B'),
    });
    expect(odds.victims[0]).toMatchObject({ falls: expected(({ type }) => type === 'out') });
  },
);
