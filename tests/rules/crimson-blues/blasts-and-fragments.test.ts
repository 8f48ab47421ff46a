import { expect, test } from 'vitest';
import { blastArea } from '../../../src/rules/crimson-blues/blast.ts';
import { ARMOURY, type WeaponId } from './armoury.ts';
import { apart, table } from './table.ts';

const armed = (drawing: string, weapon: WeaponId = 'grenade') =>
  table(drawing, { figures: { A: { weapons: [weapon] } } });
const hitsOf = (battle: ReturnType<typeof table>) =>
  battle.told('hit').map(({ figure, source }) => `${figure} ${source}`);
/** A failed Reflex save, and a d6 that saves against anything but an anti-tank round. */
const [SLOW, SAVED] = [4, 6];

test('crimson/frag: a medium grenade blasts all within 1, and throws 1d6 fragments within 2, 3 fewer in the outer ring', () => {
  const dice = [20, SAVED, 2, SLOW, SAVED, SAVED, 4, SLOW, 2, 5];
  const battle = armed('A . . . . t u v').act('A', 'throw', [4, 0], { dice });
  expect(hitsOf(battle)).toEqual(['t blast', 't fragment', 't fragment', 'u fragment']);
  expect(battle.told('hit').at(-1)).toMatchObject({ armour: { lead: -1 }, thrown: { notation: '1d6' }, hp: 25 });
  expect(battle.ap).toBe(1);
});

test('crimson/frag: a light burst throws 1d3 fragments within 1, each 1d3 at PEN 0', () => {
  const dice = [20, 4, 1, 1, 1, 1, 1, SLOW, SAVED, 1, SLOW, 2, 3];
  const battle = armed('A . . . t u v', 'rocket').act('A', 'aimed-fire', 't', { dice });
  expect(hitsOf(battle)).toEqual(['t blast', 't fragment', 'u fragment']);
  expect(battle.told('fragments').map(({ thrown }) => thrown.notation)).toEqual(['1d3', '1d3']);
  expect(battle.told('hit').at(-1)).toMatchObject({ armour: { lead: 0 }, thrown: { notation: '1d3' } });
});

test('crimson/frag: a heavy burst blasts all within 2, and throws 2d6 fragments within 5', () => {
  const battle = armed('A . . . . . . . t u . v w', 'mortar').act('A', 'indirect-fire', [6, 0], { dice: [20] });
  expect(hitsOf(battle).filter((hit) => hit.endsWith('blast'))).toEqual(['t blast']);
  expect(battle.told('fragments').map(({ figure, thrown }) => `${figure} ${thrown.notation}`)).toEqual([
    't 2d6',
    'u 2d6',
    'v 2d6',
  ]);
});

test('crimson/frag: walls shield, smoke does not, and blasts harm friends', () => {
  const figures = { A: { weapons: ['grenade' as const] } };
  const battle = table('. A . . . t\n. . . . B .', { figures, walls: [[5, 0, 5, 2]] });
  expect(battle.forecast('A', 'throw', [4, 0]).victims.map(({ figure, friendly }) => [figure, friendly])).toEqual([
    ['A', true],
    ['B', true],
  ]);
  battle.state = { ...battle.state, changes: { ...battle.state.changes, smoke: [{ x: 4, y: 1 }] } };
  expect(hitsOf(battle.act('A', 'throw', [4, 0], { dice: [20, SAVED, 1, 20] }))).toEqual(['B blast']);
});

test('crimson/frag: a throw reaches Average range, needs sight, and scatters on a miss', () => {
  const battle = armed(apart(20));
  expect(battle.refusal('A', 'throw', [11, 0])).toMatch(/^Out of range/);
  expect(armed('A # B . t').refusal('A', 'throw', [3, 0])).toBe('No line of sight to that square.');
  expect(battle.act('A', 'throw', [10, 0], { dice: [4, 7, 2] }).told('blast')[0]!.at.x).toBe(8);
  expect(battle.playTo('A').refusal('A', 'throw', [5, 0])).toBe('None left.');
});

test('crimson/frag: a blast destroys crates, barrels and shrubbery, and the cover that they gave', () => {
  const battle = armed(`
    . . . = m . . .
    A . . . . c t .
    . . . s b . . .`).takeCover('t');
  battle.act('A', 'throw', [4, 1], { dice: [20, 1] });
  expect(battle.state.changes.cleared).toEqual([
    { x: 5, y: 1 },
    { x: 3, y: 2 },
    { x: 4, y: 2 },
  ]);
  expect(battle.figure('t').statuses).toEqual([]);
  expect(battle.refusal('t', 'move', [5, 1])).toBeNull();
});

test('crimson/frag: the area shown is the area that the burst reaches', () => {
  const area = blastArea(armed('A . . . . # t').state, ARMOURY.grenade, { x: 4, y: 0 });
  expect(area.map(({ x, inBlast }) => `${x} ${inBlast ? 'blast' : 'fragments'}`)).toEqual([
    '2 fragments',
    '3 blast',
    '4 blast',
  ]);
});

test('crimson/frag: the event of a throw expects what was forecast, and gives away no hidden figure', () => {
  const battle = armed('A . . . . t u').set('u', { knownTo: ['red'] });
  const { expectedDamage } = battle.forecast('A', 'throw', [5, 0]);
  battle.act('A', 'throw', [5, 0], { dice: [20] });
  expect(hitsOf(battle)).toContain('u blast');
  expect(battle.told('attack')).toMatchObject([{ expectedDamage, reckoned: ['t'] }]);
});
