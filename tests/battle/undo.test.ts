import { describe, expect, test } from 'vitest';
import { decide } from '../../src/ai/decide.ts';
import { beginRecord, practiceFrom } from '../../src/battle/recording.ts';
import { setupOf } from '../../src/battle/setup.ts';
import { undoTarget } from '../../src/battle/undo.ts';
import { partingOf } from '../../src/battle/verify.ts';
import { lastState, stateAt } from '../../src/formats/patches.ts';
import type { CrimsonState } from '../../src/rules/crimson-blues/field.ts';
import { legalCommands } from '../../src/rules/engine.ts';
import type { Command } from '../../src/rules/match/table.ts';
import { run, runFrom, setupFor } from './run.ts';

type Battle = ReturnType<typeof run>['battle'];

const legal = (battle: Battle, type: string) => legalCommands(battle.view()).find((command) => command.type === type)!;

/** Plays the veteran's advice until it is such a command, and returns that. */
async function playUntil(battle: Battle, wanted: (command: Command) => boolean) {
  for (;;) {
    battle.setCover('none');
    const command = decide(battle.view(), 'veteran', 'advice');
    if (wanted(command)) return command;
    await battle.give(command);
  }
}

describe('undo', () => {
  test('takes back a move, and redo puts it back', async () => {
    const { battle, stopped } = run('checkpoint', ['person', 'recruit']);
    const before = await stopped;
    await battle.give(legal(battle, 'move'));
    const [after, record] = [battle.view(), battle.record];
    battle.undo();
    expect([battle.view(), battle.canRedo]).toEqual([before, true]);
    battle.redo();
    expect([battle.view(), battle.record, battle.canRedo]).toEqual([after, record, false]);
  });

  test('leaves nothing to redo once another command is given', async () => {
    const { battle, stopped } = run('checkpoint', ['person', 'recruit']);
    await stopped;
    await battle.give(legal(battle, 'move'));
    battle.undo();
    await battle.give(legal(battle, 'move'));
    expect(battle.canRedo).toBe(false);
  });

  test('stops at a roll', async () => {
    const { battle, stopped } = run('checkpoint', ['person', 'person']);
    await stopped;
    await battle.give(await playUntil(battle, ({ type }) => type === 'aimed-fire'));
    const { record } = battle;
    expect(battle.undoRefusal).toBe('Dice have been rolled since.');
    battle.undo();
    expect(battle.record).toEqual(record);
  });

  test('stops at another side’s command', async () => {
    const { battle, stopped } = run('checkpoint', ['person', 'person']);
    const { side } = await stopped;
    while (battle.view().side === side) await battle.give({ type: 'end-turn' });
    expect(battle.undoRefusal).toBe('Another side has had its say since.');
  });

  test('stops at a card that has been drawn', async () => {
    const { battle, stopped } = run('workshop', ['person', 'recruit']);
    await stopped;
    await playUntil(battle, () => legal(battle, 'buy-card') !== undefined);
    battle.setOffers('blue', false);
    await battle.give({ type: 'buy-card' });
    expect(battle.undoRefusal).toBe('Something hidden has come to light since.');
  });

  test('stops at a patrol that has been seen to walk', () => {
    const { opening, ...rest } = beginRecord(setupFor('night-raid', ['person', 'veteran']));
    const { sides, figures } = opening.state as CrimsonState;
    const after = (walker: string) => {
      const events = [
        { type: 'move', rule: 'crimson/roving', figure: figures.find(({ side }) => side === walker)!.id },
      ];
      const steps = [{ side: sides[0]!.id, command: { type: 'wait' }, asked: true as const, events, patch: [] }];
      return undoTarget({ ...rest, opening, steps }, opening.state, sides[0]!.id);
    };
    expect(sides.map(({ id }) => after(id))).toEqual([0, 'Something hidden has come to light since.']);
  });

  test('goes back past rolls, the computer’s turns and the end in a practice battle', async () => {
    const { battle, stopped } = runFrom({ ...setupFor('duel', ['person', 'veteran']), practice: true });
    const first = await stopped;
    let choices = 0;
    for (; !battle.view().outcome; choices++) await battle.give(decide(battle.view(), 'recruit', 'advice'));
    for (; battle.undoRefusal === null; choices--) battle.undo();
    expect([choices, battle.undoRefusal, battle.view()]).toEqual([0, 'There is nothing to undo.', first]);
  });
});

describe('a battle that goes on from its record', () => {
  test('ends as it would have, from wherever it was cut off', async () => {
    const whole = run('duel', ['recruit', 'veteran']);
    await whole.stopped;
    const { record } = whole.battle;
    for (const cut of [1, 7, 20, record.steps.length - 1]) {
      const part = { ...record, steps: record.steps.slice(0, cut) };
      const resumed = runFrom(setupOf(part), { record: part });
      await resumed.stopped;
      expect(lastState(resumed.battle.record)).toEqual(lastState(record));
    }
  });

  test('comes back behind the curtain, for the person who is to act', async () => {
    const { battle, stopped } = run('duel', ['person', 'person']);
    await stopped;
    await playUntil(battle, () => battle.view().side === 'orange');
    const resumed = runFrom(setupOf(battle.record), { record: battle.record });
    expect(resumed.battle.cover).toBe('curtain');
    expect([await resumed.stopped, resumed.battle.cover]).toEqual([battle.view(), 'curtain']);
  });

  test('shows nothing until it has been kept', async () => {
    const kept: number[] = [];
    const { battle, stopped, moments } = runFrom(setupFor('duel', ['recruit', 'recruit']), {
      keeper: {
        async keep(_, __, state) {
          await Promise.resolve();
          if (state.outcome) kept.push(moments.filter(({ after }) => after.outcome).length);
        },
      },
    });
    await stopped;
    expect([kept, moments.at(-1)!.after.outcome]).toEqual([[0], battle.view().outcome]);
  });

  test('is for practice, with new dice, when it is played on from a replay', async () => {
    const whole = run('duel', ['recruit', 'veteran']);
    await whole.stopped;
    const record = practiceFrom(whole.battle.record, 10, ['person', 'veteran'], 'fresh');
    const [then, now] = [stateAt(record, 10), lastState(record)];
    expect({ ...now, rng: then.rng }).toEqual({ ...then, practice: true });
    expect(now.rng).not.toEqual(then.rng);
    const { battle, stopped } = runFrom(setupOf(record), { record });
    await stopped;
    expect(battle.undoRefusal).toMatch('This practice began here.');
    await battle.give(decide(battle.view(), 'recruit', 'advice'));
    expect(partingOf(battle.record)).toBeNull();
  });
});
