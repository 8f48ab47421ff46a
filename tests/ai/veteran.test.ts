import { expect, test } from 'vitest';
import { tacticsFor } from '../../src/ai/registry.ts';
import { VETERAN } from '../../src/ai/temper.ts';
import { apart, table } from '../rules/crimson-blues/table.ts';
import { choice, playTurn } from './choice.ts';

const SOLDIER = { skill: 3 };

test('it fires and takes cover, unless it is forbidden to', () => {
  const battle = table('A = . . . . . ~ t', { figures: { A: SOLDIER, t: { skill: 3, armour: 3 } } });
  battle.act('A', 'aimed-fire', 't', { dice: [4] });
  expect(choice(battle, 'veteran').type).toBe('take-cover');
  expect(
    tacticsFor(battle.view('blue')).plan(battle.view('blue'), 'seed', { ...VETERAN, forbidden: ['take-cover'] }).type,
  ).not.toBe('take-cover');
});

test('it finishes off a wounded enemy first', () => {
  const battle = table('t . ~ A ~ . u', { figures: { A: SOLDIER, u: { hp: 4 } } });
  expect(choice(battle, 'veteran')).toMatchObject({ type: 'aimed-fire', target: 'u' });
});

test('it goes round a fixed enemy to shoot it in the flank', () => {
  const battle = table(
    `
    . . A . . . .
    . . . . . . .
    . . = . . . .
    . . t . . . .`,
    { figures: { A: { skill: 3, dex: 12 }, t: { statuses: ['cover', 'fixed'] } } },
  );
  battle.give(choice(battle, 'veteran'));
  expect(battle.forecast('A', 'aimed-fire', 't').reasons).toContain('Flanked');
});

test('a machine gun suppresses enemies that it can hardly hit', () => {
  const dugIn = { skill: 3, statuses: ['cover'] } as const;
  const battle = table(
    `
    A ~ . . . . . = t
    ~ ~ . . . . . = u`,
    { figures: { A: { creature: 'machine-gunner' }, t: dugIn, u: dugIn } },
  );
  expect(playTurn(battle, 'veteran')).toContain('suppressive-fire');
});

test('it throws its grenade at an entrenched enemy', () => {
  const battle = table('A ~ . . = t u', {
    figures: { A: { creature: 'sergeant' }, t: { statuses: ['cover'] }, u: { statuses: ['cover'] } },
  });
  expect(playTurn(battle, 'veteran')).toContain('throw');
});

test('it goes on Overwatch for an enemy that must come round a corner', () => {
  const battle = table(
    `
    A ~ . . . . .
    # # # # # # .
    # # # t . . .`,
    {
      figures: { A: { creature: 'rifleman' } },
      objectives: { red: [{ type: 'exit', area: [2, 0, 1, 1] }], blue: [{ type: 'survive', rounds: 9 }] },
    },
  );
  expect(playTurn(battle, 'veteran')).toContain('overwatch');
});

test('a medic goes to revive a friend', () => {
  const battle = table('A . . . B # t', {
    figures: { A: { creature: 'medic', det: 14 }, B: { det: 5 }, t: { det: 5 } },
  });
  battle.set('B', { condition: 'downed', hp: 0, turnsToLive: 3 });
  expect(playTurn(battle, 'veteran')).toEqual(['move', 'stabilise']);
});

test('a beast pounces over water', () => {
  const battle = table('A ~ ~ . t', { figures: { A: { creature: 'pack-beast' } } });
  expect(playTurn(battle, 'veteran')).toEqual(['pounce', 'frenzy']);
});

test('it takes the exit when that wins, whatever it could shoot', () => {
  const battle = table('. . . . . . . . . . . . A . t', {
    objectives: { blue: [{ type: 'exit', area: [0, 0, 1, 1] }] },
  });
  playTurn(battle, 'veteran');
  expect(battle.state.outcome?.winner).toBe('blue');
});

test('it contests ground on which the enemy would score', () => {
  const battle = table('A . . . . . . . . . . . . # t', {
    objectives: { red: [{ type: 'hold', at: [11, 0], radius: 1 }] },
  });
  playTurn(battle, 'veteran');
  expect(battle.figure('A').at.x).toBeGreaterThanOrEqual(10);
});

test('while Roving it forces a door that a guard holds', () => {
  const battle = table('. A t', {
    doors: [[2, 0, 2, 1]],
    opening: { type: 'roving', side: 'blue' },
    objectives: { blue: [{ type: 'defeat', figure: 't' }] },
  });
  expect(choice(battle, 'veteran').type).toBe('force-door');
});

test('a beast plans a charge from beyond a door that it has yet to open', () => {
  const battle = table(apart(20), {
    figures: { A: { creature: 'pack-beast' } },
    doors: [[2, 0, 2, 1]],
  });
  expect(playTurn(battle, 'veteran')).toContain('charge');
});
