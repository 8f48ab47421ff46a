import { expect, test } from 'vitest';
import { CYBORG } from './kit.ts';
import { announcing, HIT, table } from './table.ts';

const PASS = [4, 6];
const FAIL = [5, 5];
const hack = { type: 'hack', figure: 'A' };
const repair = (target: string) => ({ type: 'repair', figure: 'A', target });
const terminal = (drawing: string, points = 2) =>
  table(drawing, { objectives: { blue: [{ type: 'hack', at: [1, 0], points }] } });
const workshop = (drawing = 'A B . t') => table(drawing, { figures: { B: CYBORG } });

test('cyborg/check: the score succeeds, and one more fails', () => {
  const battle = terminal('A m . t').plan({ A: 'hack hack' });
  expect(battle.oddsOf(hack).chance).toBe(0.52);
  expect(battle.give(hack, FAIL).told('check')).toMatchObject([{ roll: 25, score: 24, success: false }]);
  expect(battle.give(hack, PASS).told('check')).toMatchObject([{ roll: 24, chance: 0.52, success: true }]);
  expect(battle.state.sides[0]!.score).toBe(1);
});

test('cyborg/check: enough passed hacks win the battle', () => {
  const battle = terminal('A m . t').plan({ A: 'hack / hack' }).give(hack, PASS);
  expect(battle.state.outcome).toBeNull();
  expect(battle.nextAction().give(hack, PASS).state.outcome).toMatchObject({ winner: 'blue', cause: 'objective' });
});

test('cyborg/check: a hack from two squares away is forgone', () => {
  const battle = terminal('. m . A t').plan({ A: 'hack' });
  expect(battle.history).toContainEqual(expect.objectContaining({ action: 'hack', cause: 'useless' }));
});

test('cyborg/check: a side whose last character falls as it finishes the hack has lost', () => {
  const battle = terminal('A m\nt .', 1).set('A', { ip: 1 }).plan({ A: 'hack', t: 'fist' });
  expect(battle.give(hack, PASS).attack('t', 'A', HIT).state.outcome).toMatchObject({ winner: 'red' });
});

test.each([
  [50, 65],
  [95, 100],
])('cyborg/check: a repair takes a cyborg from %i IP to %i, for 5 of its own PU', (before, after) => {
  const battle = workshop().set('B', { ip: before }).plan({ A: 'repair repair' });
  expect(battle.give(repair('B'), FAIL).figure('B')).toMatchObject({ ip: before, pu: 30 });
  expect(battle.give(repair('B'), PASS).figure('B')).toMatchObject({ ip: after, pu: 25 });
});

test('cyborg/check: a cyborg may repair itself, which mends its drive and its weapons', () => {
  const battle = table('A . t', { figures: { A: { ...CYBORG, weapons: ['laser'] } } });
  const { marks, arms } = battle.figure('A');
  battle.set('A', { marks: { ...marks, driveHit: true }, arms: [{ ...arms[0]!, destroyed: true }] });
  expect(battle.plan({ A: 'repair' }).give(repair('A'), PASS).figure('A')).toMatchObject({ marks, arms });
});

test('cyborg/check: only a damaged cyborg of the side, within reach and with 5 PU, can be repaired', () => {
  const figures = { B: CYBORG, C: CYBORG, D: { ...CYBORG, pu: 4 }, F: CYBORG, t: CYBORG };
  const battle = table('B A D F\nC E t .', { figures });
  for (const id of 'BDEFt') battle.set(id, { ip: 50 });
  expect(battle.plan({ A: 'repair' }).legal.filter(({ type }) => type === 'repair')).toEqual([repair('B')]);
  expect(battle.refusal(repair('E'))).toMatch(/^Repair needs/);
});

test('cyborg/check: a forced gate opens, and a route can then be drawn through it', () => {
  const battle = table('A . . t', {
    gates: [
      [1, 0, 1, 1],
      [3, 0, 3, 1],
    ],
  }).plan({ A: 'force force' });
  expect(battle.refusal({ type: 'force', figure: 'A', gate: 1 })).toMatch(/^Forcing needs/);
  expect(battle.give({ type: 'force', figure: 'A', gate: 0 }, FAIL).state.changes.openGates).toEqual([]);
  expect(battle.give({ type: 'force', figure: 'A', gate: 0 }, PASS).state.changes.openGates).toEqual([0]);
  expect(
    battle
      .nextTurn()
      .plan({}, { A: [2, 0] })
      .place('A'),
  ).toBe('2,0');
});

test('cyborg/check: a deed needs the skill, and a use in this battle', () => {
  const unskilled = table('A B t', { figures: { A: { skills: { repair: 0, hack: 0, force: 0 } }, B: CYBORG } });
  expect(unskilled.refusal(announcing('A', 'repair'))).toMatch(/has no action/);
  for (const deed of ['repair', 'hack', 'force'])
    expect(table('A . t').refusal(announcing('A', deed))).toMatch(/has no action/);
});
