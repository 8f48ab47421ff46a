import { expect, test } from 'vitest';
import { playGame } from '../../src/battle/self-play.ts';
import { type Player, withSidesSwapped } from '../../src/battle/setup.ts';
import { run, scenarioOf } from './run.ts';

test('two computers play the game that a simulation with the same seed plays', async () => {
  const view = await run('checkpoint', ['recruit', 'random']).stopped;
  const simulated = playGame(scenarioOf('checkpoint'), ['recruit', 'random'], 'tulip');
  expect([view.outcome, view.round]).toEqual([simulated.outcome, simulated.rounds]);
});

test('the computer is given views only, and the screen only what its viewer saw', async () => {
  const { asked, moments, stopped } = run('night-raid', ['recruit', 'recruit']);
  await stopped;
  expect(asked.length).toBeGreaterThan(5);
  expect(JSON.stringify([asked.map((view) => Object.keys(view)), moments.map(({ events }) => events)])).not.toMatch(
    /"rng"|"secret"|tulip/,
  );
  expect(new Set(moments.map(({ after }) => after.side))).toEqual(new Set(['blue']));
});

test('a refused command gives its reason and changes nothing', async () => {
  const { battle, stopped, moments } = run('checkpoint', ['person', 'person']);
  const before = await stopped;
  expect(await battle.give({ type: 'wait' })).toEqual({ ok: false, reason: 'The party is not Roving.' });
  expect([battle.view(), moments]).toEqual([before, []]);
});

test('the view passes to whichever person is to act', async () => {
  const { battle, stopped } = run('checkpoint', ['person', 'person']);
  const first = await stopped;
  while (battle.view().side === first.side) await battle.give({ type: 'end-turn' });
  expect(battle.view().toAct).toBe(battle.view().side);
});

test('a person can concede while the computer is acting', async () => {
  const { battle, stopped } = run('night-raid', ['recruit', 'person']);
  expect(await battle.give({ type: 'end-turn' })).toEqual({ ok: false, reason: 'It is not your turn.' });
  battle.concede();
  expect((await stopped).outcome).toMatchObject({ winner: 'blue', cause: 'concession' });
});

test('a computer that gives an illegal command is reported, not obeyed', async () => {
  await expect(run('checkpoint', ['random', 'random'], () => ({ type: 'cheat' })).stopped).rejects.toThrow(
    /no command "cheat"/,
  );
});

test('swapping sides moves each player on by one, with their name', () => {
  const setup = { scenario: scenarioOf('checkpoint'), seed: '', players: ['person', 'random', 'veteran'] as Player[] };
  expect(withSidesSwapped({ ...setup, names: ['Ada', '', ''] })).toMatchObject({
    players: ['veteran', 'person', 'random'],
    names: ['', 'Ada', ''],
  });
});
