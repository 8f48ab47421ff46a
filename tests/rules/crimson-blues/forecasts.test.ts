import { expect, test } from 'vitest';
import { ARMOURY } from './armoury.ts';
import type { CrimsonEvent } from '../../../src/rules/crimson-blues/events.ts';
import type { CrimsonState } from '../../../src/rules/crimson-blues/field.ts';
import { type Ending as AnyEnding, everyRoll as everyRollOf } from '../every-roll.ts';
import type { Profile } from './lay-out.ts';
import { type Battle, table } from './table.ts';

type Ending = AnyEnding<CrimsonState, CrimsonEvent>;
const everyRoll = everyRollOf<CrimsonState, CrimsonEvent>;

function chanceOf(endings: Ending[], holds: (ending: Ending) => boolean) {
  return endings.reduce((sum, ending) => sum + (holds(ending) ? ending.chance : 0), 0);
}

const near = (value: number) => expect.closeTo(value, 10);

/** What the forecast of A's command says, and what trying every face of every die finds. */
function bothWays(battle: Battle, ...order: [type: Parameters<Battle['act']>[1], aim: string | [number, number]]) {
  const odds = battle.forecast('A', ...order);
  const endings = everyRoll(battle.state, battle.command('A', ...order));
  const victims = battle.state.figures.flatMap(({ id }) => {
    const hits = ({ events }: Ending) =>
      events.flatMap((event) => (event.type === 'hit' && event.figure === id ? [event] : []));
    const distribution: number[] = [];
    for (const ending of endings) {
      const damage = hits(ending).reduce((sum, hit) => sum + hit.hpLost + hit.chpLost, 0);
      while (distribution.length <= damage) distribution.push(0);
      distribution[damage]! += ending.chance;
    }
    if (distribution.length === 1) return [];
    return {
      figure: id,
      distribution: distribution.map(near),
      mean: near(distribution.reduce((sum, chance, damage) => sum + chance * damage, 0)),
      critical: near(chanceOf(endings, (ending) => hits(ending).some(({ result }) => result === 'critical'))),
      down: near(
        chanceOf(endings, ({ state }) => state.figures.some((one) => one.id === id && one.condition !== 'standing')),
      ),
    };
  });
  const hit = ({ events }: Ending) => events.some((event) => event.type === 'attack' && event.direct && event.hit);
  return [odds, { chance: near(chanceOf(endings, hit)), victims }] as const;
}

// Small dice and little health, so that there are few enough ways to try and the target falls in some of them.
const frail: Profile = { hp: 5, chp: 2 };

test.each([
  [0, false],
  [0, true],
  [2, false],
  [4, false],
])('a burst against ARM %i, all of a Critical Hit to CHP: %s', (armour, criticalsAllToChp) => {
  const A = { weapons: [{ ...ARMOURY.rifle, shots: 2, damage: '1d4' }] };
  const [odds, found] = bothWays(
    table('A . t', { criticalsAllToChp, figures: { A, t: { ...frail, armour } } }),
    'aimed-fire',
    't',
  );
  expect(odds).toMatchObject(found);
});

test.each([false, true])('a Melee Attack, all of a Critical Hit to CHP: %s', (criticalsAllToChp) => {
  const [odds, found] = bothWays(
    table('A t', { criticalsAllToChp, figures: { A: { weapons: ['knife'] }, t: frail } }),
    'melee',
    't',
  );
  expect(odds).toMatchObject(found);
});

test('a Frenzy', () => {
  const A = { str: 2, weapons: [{ ...ARMOURY.knife, damage: '2' }] };
  const [odds, found] = bothWays(table('A t', { figures: { A, t: frail } }), 'frenzy', 't');
  expect(odds).toMatchObject(found);
});

test('a fire bottle that may scatter, towards a wall and onto friends', () => {
  const figures = { A: { weapons: [{ ...ARMOURY.bottle, damage: '1d2+3' }] }, B: frail, t: frail };
  const battle = table(
    `
    . . . . . . . . .
    . . . . . . . # .
    A . B . . . t # u
    . . . . . . . # .`,
    { figures },
  );
  const [odds, found] = bothWays(battle, 'throw', [5, 2]);
  expect(odds).toMatchObject(found);
  expect([odds.expectedFriendlyDamage, odds.expectedDamage]).toEqual(odds.victims.map(({ mean }) => mean));
});

test('the fragments of a light burst, after a Reflex save', () => {
  const A = { dex: 2, per: 2, int: 2, det: 12, weapons: [{ ...ARMOURY.rocket, damage: '3', penetration: 2 }] };
  const [odds, found] = bothWays(
    table('A . . . . . . . . . . t', { figures: { A, t: { hp: 4, armour: 2 } } }),
    'aimed-fire',
    't',
  );
  expect(odds).toMatchObject(found);
});

test('Suppressive Fire, whose chance is that of pinning anyone', () => {
  const battle = table('A . . t u', { figures: { u: { det: 6 }, A: { det: 12 } } });
  const endings = everyRoll(battle.state, battle.command('A', 'suppressive-fire', 't'));
  const pinned = chanceOf(endings, ({ events }) => events.some(({ type }) => type === 'status'));
  expect(battle.forecast('A', 'suppressive-fire', 't').chance).toBeCloseTo(pinned, 10);
});

test('the outer ring of a grenade that may scatter', () => {
  // Only a miss of 3 squares to the east, 1 in 24, gets within 2. Then 1d6 − 3 fragments are 1 on average, or a third
  // after a Reflex save; four in six get through ARM 0, for 3.5 each.
  const empty = '\n. . . . . . . . . . . .'.repeat(3);
  const battle = table(`${empty}\nA . . . . . . . . . . t${empty}`, { figures: { A: { weapons: ['grenade'] } } });
  expect(battle.forecast('A', 'throw', [6, 3]).expectedDamage).toBeCloseTo(
    (0.7 / 24) * (0.45 + 0.55 / 3) * (4 / 6) * 3.5,
    12,
  );
});
