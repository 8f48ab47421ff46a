import { expect, test } from 'vitest';
import { table } from './table.ts';

function crossfire() {
  return table(`
    . . A . . .
    . . . . . .
    . . = . . .
    . . t . . B`).takeCover('t');
}

test('crimson/flanking: cover does not help against a shot from the side', () => {
  const battle = crossfire();
  expect(battle.forecast('A', 'aimed-fire', 't').reasons).toContain('Full Cover');
  expect(battle.forecast('B', 'aimed-fire', 't').reasons).not.toContain('Full Cover');
});

test('crimson/flanking: a target that is not fixed keeps Half Cover against the first flanking shot only', () => {
  const battle = crossfire();
  expect(battle.forecast('B', 'aimed-fire', 't').by).toEqual({ 'Half Cover': -5 });
  battle.act('B', 'aimed-fire', 't', { dice: [4] });
  expect(battle.told('check')).toEqual([]);
  expect(battle.forecast('B', 'reaction-fire', 't').by).toEqual({ 'Reaction Fire': -5, Flanked: 5 });
});

test('crimson/flanking: a miss from the front fixes the target, and the flank is then Easy', () => {
  const battle = crossfire().act('A', 'aimed-fire', 't', { dice: [4] });
  expect(battle.forecast('B', 'aimed-fire', 't')).toMatchObject({ by: { Flanked: 5 }, chance: 0.8 });
  expect(battle.forecast('A', 'reaction-fire', 't').by).toHaveProperty('Full Cover', -10);
});

test('crimson/flanking: a Suppressed creature in cover is fixed', () => {
  const battle = crossfire().set('t', { statuses: ['cover', 'suppressed'] });
  expect(battle.forecast('B', 'aimed-fire', 't').by).toEqual({ Flanked: 5 });
});

test('crimson/flanking: Suppressive Fire through its cover fixes even a creature that shrugs it off', () => {
  const battle = crossfire().act('A', 'suppressive-fire', 't', { dice: [2] });
  expect(battle.figure('t').statuses).toEqual(['cover', 'fixed']);
});

test('crimson/flanking: a creature is fixed only until its next turn', () => {
  const battle = crossfire().act('A', 'aimed-fire', 't', { dice: [4] });
  expect(battle.playTo('t').figure('t').statuses).toEqual(['cover']);
});

test('crimson/flanking: the first flanking shot at a fixed creature calls for a Willpower save', () => {
  const fixed = () => crossfire().act('A', 'aimed-fire', 't', { dice: [4] });
  expect(
    fixed()
      .act('B', 'aimed-fire', 't', { dice: [4, 9] })
      .figure('t').statuses,
  ).toContain('suppressed');
  const steady = fixed().act('B', 'reaction-fire', 't', { dice: [4, 10] });
  expect(steady.figure('t').statuses).not.toContain('suppressed');
  expect(steady.act('B', 'reaction-fire', 't', { dice: [4] }).told('check')).toEqual([]);
});

test('crimson/flanking: a creature that has not taken cover cannot be flanked', () => {
  const battle = table('A . . t').act('A', 'reaction-fire', 't', { dice: [4] });
  expect(battle.forecast('A', 'aimed-fire', 't').by).toEqual({});
});
