import { describe, expect, test } from 'vitest';
import { readLessons } from '../../src/lessons/format.ts';
import { fits } from '../../src/lessons/patterns.ts';
import { NO_PROGRESS, reached, readProgress } from '../../src/lessons/progress.ts';
import { allows, give, type Position, standingOf, startsOf } from '../../src/lessons/runner.ts';
import { faultsOf } from './proof.ts';
import frozen from './version-1.json' with { type: 'json' };

const move = (x: number, y: number) => ({ type: 'move', to: { x, y } });
const edited = (from: string, to: string) => readLessons(JSON.parse(JSON.stringify(frozen).replace(from, to)))[0]!;
const lesson = readLessons(frozen)[0]!;
const [guided, puzzle] = lesson.scenes.map((scene) => ({ steps: scene.steps, starts: startsOf(lesson, scene) }));

describe('the format', () => {
  test('still reads and plays a file of version 1', () => expect(faultsOf(lesson)).toEqual([]));

  test.each([
    ['"version":1', '"version":2', 'The lessons have version 2, but this Enfilade reads up to 1'],
    ['"say":"Shoot Mott."', '"tell":"Shoot Mott."', 'lessons[0].scenes[0].steps[1].say: is missing'],
    ['"holds":', '"until":', 'a scene must end with a step to read'],
    ['"reach":10', '"raech":10', 'There is no revolver.raech to pin'],
    ['"figures":{"cole"', '"hand":["joker"],"figures":{"cole"', 'There is no card "joker"'],
    ['{"type":"attack","target":"mott"}', '{"type":"attack","target":"cole"}', 'The script never ends'],
  ])('refuses %s changed to %s', (from, to, message) => expect(() => faultsOf(edited(from, to))).toThrow(message));
});

test.each([
  ['{2|', '{3|', 'says 3, but turn.movement - next.turn.movement is 2'],
  ['Take one', 'Take 1', 'states a number without its source'],
  ['"last.attack.hit":false', '"last.attack.hit":true', 'takes for granted last.attack.hit'],
  [',"dice":[20]', '', 'loads [], but rolls [d20'],
  ['"atMost":1', '"atMost":6', 'is over before it begins'],
  ['"atMost":1', '"atMost":5', 'is solved by its wrong answer'],
  ['"atMost":1', '"atMost":0', 'is not solved by its solution'],
])('the proof notices %s changed to %s', (from, to, fault) => {
  expect(faultsOf(edited(from, to)).join('\n')).toContain(fault);
});

describe('the runner', () => {
  test('lets a task have its own command and no other, and a step to read none', () => {
    const allowed = (step: number, x: number) => allows(guided!.starts[step]!, guided!.steps[step]!, move(x, 0));
    expect([allowed(0, 1), allowed(0, 2), allowed(2, 1)]).toEqual([true, false, false]);
  });

  test('judges a puzzle by its goal, and not by its script', () => {
    const after = (...commands: { type: string }[]) =>
      standingOf(
        commands.reduce<Position>((position, command) => give(position, command).position, puzzle!.starts[0]!),
        puzzle!.steps[0]!,
      );
    expect(after(move(2, 1))).toBe('open');
    expect(after(move(2, 1), move(5, 1))).toBe('done');
    expect(after(move(2, 1), { type: 'end-turn' })).toBe('failed');
  });

  test('rolls fair dice where the loaded faces do not fit', () => {
    const { state, ...start } = puzzle!.starts[0]!;
    const loaded = { ...start, state: { ...state, rng: { ...state.rng, loaded: [99] } } };
    expect(give(loaded, { type: 'attack', target: 'mott' }).position.rolled[0]![0]).toBe(20);
  });

  test.each([
    [{ 'list.b.n': 2, 'list.-1.id': 'b', 'list.length': 2 }, true],
    [{ list: { all: [{ some: { n: 1 } }, { some: { n: { atLeast: 2 } } }] } }, true],
    [{ list: { not: { some: { n: 1 } } } }, false],
    [{ 'list.c.n': { atMost: 9 } }, false],
  ])('matches %j: %s', (pattern, holds) => {
    const list = [1, 2].map((n) => ({ id: ' ab'[n], n }));
    expect(fits({ list }, pattern)).toBe(holds);
  });
});

describe('progress', () => {
  test('of version 1 is still read', () => {
    const stored = '{"version":1,"declined":true,"lessons":{"steps":{"step":3,"done":true}}}';
    expect(readProgress(stored)).toMatchObject({ declined: true, lessons: { steps: { step: 3, done: true } } });
  });

  test.each([null, '', '{"version', '[]', '{"version":1,"lessons":7}'])('stored as %j is a fresh start', (text) => {
    expect(readProgress(text)).toBe(NO_PROGRESS);
  });

  test('of a newer version is told apart', () => expect(readProgress('{"version":2}')).toBe('newer'));

  test('keeps a lesson done while it is taken again', () => {
    const done = reached(NO_PROGRESS, 'steps', 'end');
    expect([done, reached(done, 'steps', 2)].map(({ lessons }) => lessons.steps)).toEqual([
      { step: 0, done: true },
      { step: 2, done: true },
    ]);
  });
});
