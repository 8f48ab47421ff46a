import { describe, expect, test } from 'vitest';
import { decide } from '../../src/ai/decide.ts';
import type { AiLevel } from '../../src/ai/levels.ts';
import { sideToAct } from '../../src/rules/engine.ts';
import { rakes } from '../../src/rules/machina-vessels/gunnery.ts';
import type { Command } from '../../src/rules/match/table.ts';
import { type Battle, box, carrying, FAR, ringing, table } from '../rules/machina-vessels/table.ts';

function choice(battle: Battle, level: AiLevel): Command {
  return decide(battle.view(sideToAct(battle.state)!), level, 'choice');
}

/** Plays the rest of the acting vessel's turn, and returns the types of its commands. */
function playTurn(battle: Battle, level: AiLevel): string[] {
  const { actor } = battle;
  const types: string[] = [];
  while (battle.actor === actor && !battle.state.outcome) {
    const command = choice(battle, level);
    types.push(command.type);
    battle.give(command);
  }
  return types;
}

describe.each(['recruit', 'veteran'] as const)('%s', (level) => {
  test('slows or turns in time for an island that lies between it and the enemy', () => {
    const chart = { obstacles: [{ kind: 'island', outline: box(22, 8, 26, 24) }] };
    const battle = ringing({ A: { at: [10, 16], speed: 'full-ahead', turn: 2 }, t: { at: [40, 16] } }, { chart });
    for (let turn = 0; turn < 4; turn++) {
      battle.give(choice(battle, level)).ring();
      playTurn(battle, level);
      battle.finishRound();
    }
    expect(battle.hull('A')).toBe(50);
  });

  test('turns to bring a broadside to bear', () => {
    const mounts = [{ weapon: 'cannon', arc: 'port' as const }];
    const battle = table({ A: { at: [10, 16], speed: 'half-ahead', mounts }, t: { at: [20, 16], mounts: [] } });
    expect(playTurn(battle, level)).toContain('fire');
  });

  test('comes down to bomb what it has passed over', () => {
    const battle = table({
      A: { at: [10, 16], kind: 'airship', level: 'high', speed: 'half-ahead', mounts: carrying('bomb') },
      t: { at: [13, 16], mounts: [] },
    });
    expect(playTurn(battle, level).slice(0, 3)).toEqual(['sail', 'change-level', 'fire']);
  });
});

describe('veteran', () => {
  test('rakes an armoured enemy', () => {
    const battle = table({
      A: { at: [14, 9], heading: 45, speed: 'half-ahead' },
      t: { at: [21, 16], armour: 6, mounts: [] },
    });
    battle.give(choice(battle, 'veteran'));
    const attacker = battle.figure('A');
    expect(rakes(attacker, attacker.mounts[0]!, battle.figure('t'))).toBe(true);
  });

  test('dives while it has nothing to shoot at', () => {
    const battle = table({ A: { at: [10, 10], kind: 'submarine', mounts: carrying('torpedo') }, t: FAR });
    expect(playTurn(battle, 'veteran')).toContain('change-level');
  });

  test('rams an enemy that the blow should sink', () => {
    const battle = table({
      A: { at: [10, 16], speed: 'half-ahead', ram: true, hull: 200, mounts: [] },
      t: { at: [15, 16], heading: 90, hull: 18, mounts: [] },
    });
    battle.give(choice(battle, 'veteran'));
    expect(battle.hull('A')).toBeLessThan(200);
  });
});
