import { describe, expect, test } from 'vitest';
import { ALIEN, CYBORG } from './kit.ts';
import type { Sheet } from './lay-out.ts';
import { announcing, HIT, MISS, routing, table } from './table.ts';

const doubles = (...more: number[]) => [6, 6, ...more];

/** A's rifle hits t on doubles in phase 2. */
function struck(sheet: Sheet, dice: number[], { drawing = 'A . t . . . . . . . .', t = '' } = {}) {
  return table(drawing, { figures: { t: sheet } })
    .plan({ A: 'rifle', t })
    .attack('A', 't', doubles(...dice));
}

test.each([
  ['human', 'flees knocked-down stunned weapon-destroyed doubled'],
  ['cyborg', 'dazzled drive-hit drained weapon-destroyed doubled'],
  ['alien', 'recoils limb-lost enraged cracked doubled'],
] as const)('cyborg/special-effects: the %s table gives each result two faces', (kind, results) => {
  const rolled = Array.from({ length: 10 }, (_, i) => struck({ kind }, [i + 1]));
  expect(rolled.map((battle) => battle.told('special')[0]!.effect)).toEqual(
    results.split(' ').flatMap((effect) => [effect, effect]),
  );
  expect(rolled.map((battle) => battle.ip('t'))).toEqual([90, 90, 90, 90, 90, 90, 90, 90, 80, 80]);
});

test('cyborg/special-effects: there is none on a miss, without doubles, or with the option off', () => {
  const battle = table('A . t').plan({ A: 'rifle rifle' });
  expect([battle.attack('A', 't', [4, 4]).told('special'), battle.attack('A', 't', HIT).told('special')]).toEqual([
    [],
    [],
  ]);
  const basic = table('A . t', { options: { specialEffects: false } }).plan({ A: 'rifle' });
  expect(basic.attack('A', 't', doubles()).story).toBe('attack damage');
});

test('cyborg/special-effects: each figure that a burst hits has its own roll, and one that falls suffers no more', () => {
  const battle = table('A . t u v', { figures: { t: { ip: 1 }, v: CYBORG } }).plan({ A: 'grenade' });
  battle.attack('A', 'u', doubles(9, 3, 3));
  expect(battle.told('damage').map(({ amount }) => amount)).toEqual([32, 16, 16]);
  expect(battle.told('effect')).toMatchObject([{ figure: 'v', effect: 'drive-hit' }]);
});

describe('a human', () => {
  test('cyborg/special-effects: flees for the next turn, without orders, and then recovers', () => {
    const battle = struck({}, [1]).nextTurn().done();
    expect(battle.place('t')).toBe('2,0');
    expect([battle.refusal(announcing('t', 'rifle')), battle.refusal(routing('t', 1))]).toEqual([
      't is fleeing.',
      't is fleeing, and picks its own way.',
    ]);
    expect(battle.nextTurn().walked('t')).toEqual(['1: 4,0', '2: 6,0', '3: 8,0', '4: 10,0']);
    expect(battle.done().refusal(announcing('t', 'rifle'))).toBeNull();
  });

  test('cyborg/special-effects: knocked down, it still attacks, but walks on only in the next turn', () => {
    const battle = table('A . t . . . .')
      .plan({ A: 'rifle', t: 'dart' }, { t: [6, 0] })
      .attack('A', 't', doubles(3));
    expect(battle.nextAction().attack('t', 'A', HIT).nextTurn().place('t')).toBe('4,0');
    expect(battle.plan({}).place('t')).toBe('6,0');
  });

  test('cyborg/special-effects: stunned, it loses one action, and earns no revision', () => {
    const battle = struck({}, [5], { t: 'dart dart' }).nextAction();
    expect(battle.told('forgone')).toMatchObject([{ figure: 't', action: 'dart', cause: 'stunned' }]);
    expect(battle.attack('t', 'A', MISS).playTo(6).waitsFor).toBe('red move 6');
  });

  test('cyborg/special-effects: a stun waits for the next action, even into the next turn', () => {
    const battle = struck({}, [5]).nextTurn().plan({ t: 'rifle dart' });
    expect(battle.waitsFor).toBe('red act 3');
  });

  test('cyborg/special-effects: the weapon used last is destroyed, and its attacks are forgone', () => {
    const battle = table('A . t').plan({ A: 'dart', t: 'rifle / rifle' }).attack('t', 'A', MISS);
    expect(battle.nextAction().attack('A', 't', doubles(7)).told('effect')).toMatchObject([{ weapon: 'rifle' }]);
    expect(battle.nextTurn().done().refusal(announcing('t', 'rifle'))).toBe('It is destroyed.');
  });

  test('cyborg/special-effects: a natural weapon is never destroyed', () => {
    expect(struck({ weapons: ['fist', 'flamer'] }, [7]).told('effect')).toMatchObject([{ weapon: 'flamer' }]);
    expect(struck({ weapons: ['fist'] }, [7]).told('effect')).toMatchObject([{ weapon: null }]);
  });
});

describe('a cyborg', () => {
  test('cyborg/special-effects: dazzled, it has −10 in the next turn alone', () => {
    const battle = struck(CYBORG, [1], { t: 'dart' }).nextAction();
    const turns = [1, 2, 3].map(() => {
      const { by } = battle.forecast('t', 'A');
      battle.attack('t', 'A', MISS).nextTurn().plan({ t: 'dart' });
      return by;
    });
    expect(turns).toEqual([{}, { Dazzled: -10 }, {}]);
  });

  test('cyborg/special-effects: a drive hit halves the allowance, rounding down, in later turns too', () => {
    const battle = struck({ ...CYBORG, nc: 25 }, [3], { t: '/ grenade' });
    expect(battle.allowance('t')).toBe(10);
    expect(battle.nextAction().forgo('t', 'grenade', 9).nextTurn().allowance('t')).toBe(12);
  });

  test('cyborg/special-effects: it loses 2d10 PU, added and not multiplied, down to none', () => {
    expect(struck(CYBORG, [5, 4, 7]).figure('t').pu).toBe(19);
    expect(struck({ ...CYBORG, pu: 3 }, [5, 4, 7]).figure('t').pu).toBe(0);
  });

  test('cyborg/special-effects: before it has used any, its first weapon is destroyed', () => {
    const { arms } = struck({ ...CYBORG, weapons: ['laser', 'rifle'] }, [7]).figure('t');
    expect(arms.map(({ destroyed }) => destroyed)).toEqual([true, false]);
  });
});

describe('an alien', () => {
  test.each([
    ['A . t . . .', '4,0'],
    ['A . t . c .', '3,0'],
    ['A . t u . .', '2,0'],
    ['t . A', '0,0'],
    ['A .\n. .\n. t\n. .\n. .', '1,4'],
  ])('cyborg/special-effects: recoils 2 squares, or until something is in the way: %j', (drawing, end) => {
    expect(struck(ALIEN, [1], { drawing }).place('t')).toBe(end);
  });

  test('cyborg/special-effects: a lost limb takes one action of the second cycle', () => {
    const battle = struck(ALIEN, [3]).nextTurn().done().announce('t', 'dart dart / dart');
    expect(battle.refusal(announcing('t', 'dart', 2))).toBe('No action is left in cycle 2.');
  });

  test('cyborg/special-effects: lost limbs never take the last action', () => {
    const battle = table('A . t', { figures: { t: { ...ALIEN, nc: 14 } } }).plan({ A: 'rifle rifle' });
    battle.attack('A', 't', doubles(3)).attack('A', 't', doubles(4)).nextTurn().done();
    expect(battle.legal.filter((one) => 'action' in one && one.action === 'dart')).toEqual([
      announcing('t', 'dart', 1),
    ]);
  });

  test('cyborg/special-effects: enraged, it must attack the nearest, even an ally, until the next turn ends', () => {
    const battle = struck(ALIEN, [5], { drawing: 'A . t u', t: 'dart' }).nextAction();
    expect(battle.legal).toEqual([battle.shot('t', 'u')]);
    expect(battle.attack('t', 'u', HIT).ip('u')).toBe(92);
    expect(battle.nextTurn().plan({ t: 'dart' }).refusal(battle.shot('t', 'A'))).toMatch(/is enraged/);
    expect(battle.attack('t', 'u', MISS).nextTurn().plan({ t: 'dart' }).refusal(battle.shot('t', 'u'))).toBe(
      'u is an ally.',
    );
  });

  test('cyborg/special-effects: each crack takes 5 from every DV, from the next phase', () => {
    const battle = table('A . t', { figures: { t: ALIEN } }).plan({ A: 'rifle rifle / flamer' });
    expect(battle.attack('A', 't', doubles(7)).forecast('A', 't').test).toMatchObject({ defence: 20 });
    expect(battle.attack('A', 't', doubles(8)).nextAction().forecast('A', 't').test).toMatchObject({ defence: 10 });
  });
});
