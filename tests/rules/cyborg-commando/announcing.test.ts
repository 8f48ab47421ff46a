import { expect, test } from 'vitest';
import { announcing, apart, HIT, MISS, table } from './table.ts';

test('cyborg/announce: all announcements are shown together, once the last side is ready', () => {
  const battle = table('A . t').announce('A', 'rifle').done().announce('t', '/ dart');
  expect(battle.history).toEqual([]);
  expect(battle.done().told('announcements')[0]!.all).toMatchObject([
    { figure: 'A', orders: [{ action: 'rifle', phase: 2 }] },
    { figure: 't', orders: [{ action: 'dart', phase: 8 }] },
  ]);
});

test('cyborg/announce: the target is chosen when the phase comes, and may have walked into range', () => {
  const battle = table(apart(14)).plan({ A: 'dart' }, { t: [10, 0] });
  expect(battle.attack('A', 't', HIT).ip('t')).toBe(92);
});

test('cyborg/announce: only what was announced for this phase can be done', () => {
  const battle = table('A . t').plan({ A: 'rifle dart' });
  for (const weapon of ['dart', 'flamer'])
    expect(battle.refusal({ ...battle.shot('A', 't'), weapon })).toBe('A did not announce that for this phase.');
});

test('cyborg/announce: no more grenades can be announced than are left', () => {
  const battle = table('A . . t').announce('A', 'grenade grenade');
  expect(battle.refusal(announcing('A', 'grenade', 2))).toBe('None is left.');
  battle.plan({}).attack('A', 't', MISS).forgo('A', 'grenade', 4).nextTurn().announce('A', 'grenade');
  expect(battle.refusal(announcing('A', 'grenade'))).toBe('None is left.');
});
