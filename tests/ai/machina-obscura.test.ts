import { describe, expect, test } from 'vitest';
import { decide } from '../../src/ai/decide.ts';
import type { AiLevel } from '../../src/ai/levels.ts';
import { tacticsFor } from '../../src/ai/registry.ts';
import { VETERAN } from '../../src/ai/temper.ts';
import { sightOf } from '../../src/rules/board/sight.ts';
import { sideToAct } from '../../src/rules/engine.ts';
import { boardFor } from '../../src/rules/machina-obscura/field.ts';
import type { Command } from '../../src/rules/match/table.ts';
import type { Setting } from '../rules/machina-obscura/lay-out.ts';
import { at, type Battle, NO_DODGE, table } from '../rules/machina-obscura/table.ts';

function choice(battle: Battle, level: AiLevel = 'veteran'): Command {
  return decide(battle.view(sideToAct(battle.state)!), level, 'choice');
}

/** Plays the rest of the acting character's turn, and names each command by its card or else its type. */
function playTurn(battle: Battle, level: AiLevel = 'veteran'): unknown[] {
  const { actor } = battle;
  const names: unknown[] = [];
  while (battle.actor === actor) {
    const command = choice(battle, level);
    names.push(command.card ?? command.type);
    battle.give(command);
  }
  return names;
}

const STURDY = { vitality: 200 };
const FAR_APART = `A ${'. '.repeat(35)}t`;
const EXIT_BEHIND_A_GATE = [
  `
  # m # # # # #
  A . . . . . .
  # # # # # # #
  t . . . . . .`,
  {
    gates: [[3, 1, 3, 2]],
    levers: [{ at: [1, 0], gates: [0] }],
    objectives: { blue: [{ type: 'exit', area: [6, 1, 1, 1] }] },
  },
] as const satisfies [string, Setting];

describe('recruit', () => {
  test('attacks whoever would take the most damage', () => {
    const battle = table('t . A . u', { figures: { t: { armour: { physical: 6, fire: 0, aether: 0 } } } });
    expect(choice(battle, 'recruit')).toEqual({ type: 'attack', target: 'u' });
  });

  test('reloads an empty gun', () => {
    const battle = table('A . . t', { figures: { A: { weapons: ['rifle'] } } }).attack('t', [20]);
    expect(choice(battle, 'recruit')).toEqual({ type: 'reload' });
  });

  test('walks towards an enemy out of reach', () => {
    expect(choice(table(FAR_APART), 'recruit')).toEqual({ type: 'move', to: at(5) });
  });

  test('answers with whatever helps at once', () => {
    const battle = table('A . t', { hands: { red: ['misfire'] } }).attack('t', [1, ...NO_DODGE]);
    expect(choice(battle, 'recruit')).toEqual({ type: 'answer', card: 'misfire' });
  });
});

test.each(['recruit', 'veteran'] as const)('%s pulls the lever that opens the way to its exit', (level) => {
  expect(playTurn(table(...EXIT_BEHIND_A_GATE), level)).toContain('pull-lever');
});

describe('veteran, acting', () => {
  test('takes cover before it shoots', () => {
    const battle = table(
      `
      A . . . . . . . . . #
      . . m . . . . . ~ ~ ~
      . . . . . . . . ~ t ~`,
      { figures: { t: STURDY } },
    );
    expect(playTurn(battle).slice(0, 2)).toEqual(['move', 'attack']);
    expect(sightOf(boardFor(battle.state), battle.figure('t').at, battle.figure('A').at).cover).toBeGreaterThan(0);
  });

  test('finishes off the weaker enemy', () => {
    expect(choice(table('t ~ A ~ u', { figures: { u: { vitality: 3 } } }))).toEqual({ type: 'attack', target: 'u' });
  });

  test('prefers the enemy whose fall wins the battle', () => {
    const battle = table('t ~ A ~ u', { objectives: { blue: [{ type: 'defeat', figure: 'u' }] } });
    expect(choice(battle)).toEqual({ type: 'attack', target: 'u' });
  });

  test('sprints when that reaches the exit', () => {
    const battle = table('t A . . . . . . . .', {
      placed: { blue: ['sprint'] },
      objectives: { blue: [{ type: 'exit', area: [9, 0, 1, 1] }] },
    });
    expect(playTurn(battle)).toEqual(['sprint', 'move']);
    expect(battle.state.outcome?.winner).toBe('blue');
  });

  test('aims before the first shot, and overclocks only for the last', () => {
    const battle = table('A ~ t', {
      figures: { A: { weapons: ['revolver'], marksmanship: 100 }, t: STURDY },
      placed: { blue: ['steady-aim', 'overclock'] },
    });
    expect(playTurn(battle).slice(0, 5)).toEqual(['steady-aim', 'attack', 'attack', 'overclock', 'attack']);
  });

  test('draws its gun when the blade cannot reach', () => {
    const battle = table('A ~ t', { figures: { A: { weapons: ['sabre', 'revolver'], marksmanship: 100 } } });
    expect(playTurn(battle).slice(0, 2)).toEqual(['change-weapon', 'attack']);
  });

  test('buys a card with AP that have no other use', () => {
    expect(playTurn(table(FAR_APART))).toEqual(['move', 'buy-card', 'end-turn']);
  });

  test('opens a valve on enemies, and not on friends', () => {
    const valves = [{ at: [1, 0], facing: 'east' }];
    const figures: Setting['figures'] = { A: { weapons: ['dagger'] } };
    expect(choice(table('A m t u', { valves, figures }))).toEqual({ type: 'open-valve', at: at(1) });
    expect(playTurn(table('A m B C t', { valves, figures }))).not.toContain('open-valve');
  });

  test('rolls a barrel at an enemy', () => {
    const battle = table('A b . t', { figures: { A: { weapons: ['dagger'] } } });
    expect(choice(battle)).toEqual({ type: 'push-barrel', at: at(1) });
  });

  test('throws its bomb into a crowd', () => {
    const battle = table('A ~ ~ t u v', { figures: { A: { specials: ['clockwork-bomb'] } } });
    expect(choice(battle)).toEqual({ type: 'play-card', card: 'clockwork-bomb', at: at(4) });
  });
});

describe('veteran, placing', () => {
  const hands = { blue: ['ambush', 'steady-aim', 'tripwire'] };

  test('keeps its cards while the enemy is far away', () => {
    expect(choice(table(FAR_APART, { hands, placing: true }))).toEqual({ type: 'place', cards: [] });
  });

  test('lays those that will work against a gunman, and keeps the Tripwire', () => {
    const figures: Setting['figures'] = { A: { weapons: ['revolver'], marksmanship: 100 }, t: { reflex: 3 } };
    expect(choice(table('A . . . . t', { hands, figures, placing: true })).cards).toEqual(['ambush', 'steady-aim']);
  });

  test('lays a Tripwire for a swordsman', () => {
    const battle = table('A . . . . t', { hands, figures: { t: { weapons: ['rapier'] } }, placing: true });
    expect(choice(battle).cards).toContain('tripwire');
  });

  test('lays nothing when it is forbidden to', () => {
    const view = table('A . . . . t', { hands, placing: true }).view('blue');
    expect(tacticsFor(view).plan(view, 'choice', { ...VETERAN, forbidden: ['place'] })).toEqual({
      type: 'place',
      cards: [],
    });
  });
});

describe('veteran, answering', () => {
  const hit = (vitality: number): Battle =>
    table('A . t u', { hands: { red: ['misfire'] }, figures: { t: { vitality, luck: 0 } } }).attack('t', [
      1,
      ...NO_DODGE,
    ]);

  test('keeps a Misfire against a scratch, and spends it on a shot that could kill', () => {
    expect(choice(hit(100))).toEqual({ type: 'pass' });
    expect(choice(hit(2))).toEqual({ type: 'answer', card: 'misfire' });
  });

  test('rolls a missed heavy shot again', () => {
    const battle = table('A . t', {
      hands: { blue: ['second-chance'] },
      figures: { A: { weapons: ['revolver'], marksmanship: 100 } },
    });
    expect(choice(battle.attack('t', [20]))).toEqual({ type: 'answer', card: 'second-chance' });
  });

  test('cancels an Overclock, and lets a Sprint go', () => {
    const shown = (card: string): Battle =>
      table('A . t', { hands: { red: ['sleight-of-hand'] }, placed: { blue: [card] } }).turn(card);
    expect(choice(shown('overclock'))).toEqual({ type: 'answer', card: 'sleight-of-hand' });
    expect(choice(shown('sprint'))).toEqual({ type: 'pass' });
  });
});
