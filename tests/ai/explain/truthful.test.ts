import { describe, expect, test } from 'vitest';
import { commentOn, explain } from '../../../src/ai/explain/explain.ts';
import { percent } from '../../../src/ai/explain/words.ts';
import { sideToAct, viewFor } from '../../../src/rules/engine.ts';
import { landingChance } from '../../../src/rules/machina-obscura/core/attack.ts';
import type { Command, State } from '../../../src/rules/match/table.ts';
import { pools } from '../../rules/china-bright/kit.ts';
import { table as china, shoot } from '../../rules/china-bright/table.ts';
import { table as crimson } from '../../rules/crimson-blues/table.ts';
import { at, table as machina } from '../../rules/machina-obscura/table.ts';

/** Gives the commands, and keeps each with the view that it was chosen from. */
function played(battle: { state: State; give(command: Command): unknown }, ...commands: Command[]) {
  return commands.map((command) => {
    const view = viewFor(battle.state, sideToAct(battle.state)!);
    battle.give(command);
    return { view, command };
  });
}

const move = (x: number) => ({ type: 'move', to: at(x) });

describe('Machina Obscura', () => {
  const walled = 'A . . . . . # t';
  const objectives = { blue: [{ type: 'hold', at: [4, 0], radius: 1, points: 5 }] };

  test('a hint with two moves tells of where the second ends', () => {
    const battle = machina(walled, {
      objectives,
      placed: { blue: ['hit-and-run'] },
      figures: { A: { weapons: ['pistol', 'rapier'] } },
    });
    const line = played(
      battle,
      move(2),
      { type: 'change-weapon', weapon: 'rapier' },
      { type: 'turn-card', card: 'hit-and-run' },
      move(3),
    );
    expect(explain(line).why).toBe('reaches the zone');
    expect(commentOn(line)!.text).toBe('makes for the zone: 1 square to go');
  });

  test('a move is told with the weapon that is then taken up', () => {
    const battle = machina('A . . t', { figures: { A: { weapons: ['pistol', 'rapier'] } } });
    const line = played(battle, move(2), { type: 'change-weapon', weapon: 'rapier' });
    const chance = landingChance(battle.forecast('t').attack!);
    line.push(...played(battle, { type: 'attack', target: 't' }));
    expect(explain(line).why).toBe(`moves in on t: ${percent(chance)} to land`);
  });

  test('the chance after a move counts the card that the hint turns over', () => {
    const battle = machina('A . . . . . . . . . . . t', { placed: { blue: ['steady-aim'] } });
    const line = played(battle, move(2), { type: 'turn-card', card: 'steady-aim' });
    const chance = landingChance(battle.forecast('t').attack!);
    line.push(...played(battle, { type: 'attack', target: 't' }));
    expect(explain(line).why).toBe(`moves for a shot at t: ${percent(chance)} to land`);
    expect(commentOn(line)!.text).not.toContain(percent(chance));
  });

  test('a figure in a zone that the enemy shares does not claim to hold it', () => {
    const battle = machina('. . . A . t', { objectives });
    expect(explain(played(battle, move(4))).why).toBe('stays in the zone');
  });

  test('an answer has no remark that would come before its roll, but a hint has its chance', () => {
    const battle = machina('A . t', { hands: { blue: ['second-chance'] } });
    const chance = landingChance(battle.forecast('t').attack!);
    const line = played(battle.attack('t', [20]), { type: 'answer', card: 'second-chance' });
    expect(commentOn(line)).toBeNull();
    expect(explain(line).why).toContain(`again. It has a chance of ${percent(chance)}`);
  });
});

test('a grenade is not said to be thrown at one whom only a stray throw would reach', () => {
  const empty = '\n. . . . . . . . . . . .'.repeat(3);
  const battle = crimson(`${empty}\nA . . . . . t u . . . v${empty}`, { figures: { A: { weapons: ['grenade'] } } });
  const { victims } = battle.forecast('A', 'throw', [6, 3]);
  expect(victims.filter(({ friendly, mean }) => !friendly && mean > 0)).toHaveLength(3);
  const view = viewFor({ ...battle.state, turn: { figure: 'A', ap: 3, done: [] } } as State, battle.figure('A').side);
  expect(commentOn([{ view, command: battle.command('A', 'throw', [6, 3]) }])!.text).toMatch(/ and 1 other: /);
});

describe('China Bright', () => {
  test('a wound is told by the dice that it costs', () => {
    const battle = china('A . t', { A: pools(10) })
      .declare({ A: [shoot('t')] })
      .roll('5x3')
      .act();
    const line = played(battle, { type: 'take-wound', box: 3 });
    const { width } = battle.figure('t').boxes[2]!;
    expect(explain(line).why).toBe(`it stays on its feet, and its wounds then cost it ${width} dice`);
  });

  test('Master Dice are told by the lands that they make', () => {
    const battle = china('A . t', { A: { ...pools(5), masterDice: 1 } })
      .declare({ A: [shoot('t')] })
      .roll('2x7');
    expect(explain(played(battle, { type: 'settle', masters: [7], again: [] })).why).toBe('that makes 3x7');
  });
});
