import { expect, test } from 'vitest';
import { decide } from '../../src/ai/decide.ts';
import { legalCommands } from '../../src/rules/engine.ts';
import { run } from './run.ts';

test('people at one screen are never asked to roll or to act a land, and each is shown on its own', async () => {
  const { battle, stopped, moments } = run('night-market', ['person', 'person']);
  await stopped;
  const asked = new Set<string>();
  while (battle.view().round < 3 && !battle.view().outcome) {
    expect(battle.cover).toBe('none');
    for (const { type } of legalCommands(battle.view())) asked.add(type);
    await battle.give(decide(battle.view(), 'recruit', 'seed'));
  }
  const beats = moments.map(({ events }) => events.filter(({ type }) => type === 'attack' || type === 'land').length);
  expect([asked.has('declare'), asked.has('roll'), asked.has('act')]).toEqual([true, false, false]);
  expect(Math.max(...beats)).toBe(1);
});
