import { describe, expect, test } from 'vitest';
import { isIn } from '../../../src/rules/china-bright/field.ts';
import { HEIGHTS } from '../../../src/rules/china-bright/land.ts';
import { CHINA_RULES } from '../../../src/rules/china-bright/rulebook.ts';
import { chinaBright, type ChinaShapes } from '../../../src/rules/china-bright/system.ts';
import { apply } from '../../../src/rules/engine.ts';
import { randomPlay } from '../random-play.ts';
import { armour, ARMOURY } from './kit.ts';
import { layOut } from './lay-out.ts';
import { aimAtArmour, call, move, shoot, sprint } from './table.ts';
import type { ChinaState } from '../../../src/rules/china-bright/field.ts';

const ROOFTOP = `
  A . t . ~
  B u . c .
  . . . v C`;

/** Small and crowded, with a ledge, stairs, fire and a rail, so that rare things happen often. */
function brawl(seed: string) {
  return layOut(ROOFTOP, {
    seed,
    roundLimit: { rounds: 8 },
    map: {
      heights: [{ area: [0, 0, 3, 2], metres: 15 }],
      stairs: [[0, 2, 1, 1]],
      hazards: [
        { kind: 'fire', area: [3, 0, 1, 1] },
        { kind: 'rail', area: [2, 2, 1, 1] },
      ],
    },
    figures: {
      A: { wrangleDice: 2, wounds: '2x2 3x6', armour: armour(2, 3, 1) },
      B: { traumaKit: true, targetDice: 1 },
      C: { side: 'green', masterDice: 1, wrangleDice: 1 },
      t: { masterDice: 1, armour: armour(3, 5, 3) },
      u: { extra: true },
      v: { side: 'green', wounds: '1x8' },
    },
  });
}

/** Every well-formed command that has a chance of being accepted, and many that have none. */
function candidates() {
  const ids = ['A', 'B', 'C', 't', 'u', 'v'];
  const places = [0, 1, 2, 3, 4, 5];
  const parts = ['head', 'neck', 'chest', 'gut', 'arm', 'hand', 'leg', 'foot'];
  const picks = [[], ...places.flatMap((i) => [[i], ...places.map((j) => [i, j])])];
  const faces = [[], ...HEIGHTS.map((face) => [face])];
  const ways = [{ type: 'stay-active' }, ...HEIGHTS.map((height) => ({ type: 'rest', height }))];
  return [
    ...['ready', 'declare', 'roll', 'act', 'guard'].map((type) => ({ type })),
    ...ways,
    ...HEIGHTS.map((box) => ({ type: 'take-wound', box })),
    ...places.flatMap((x) => [0, 1, 2, 3].flatMap((y) => [move(x, y), sprint(x, y)])),
    ...faces.flatMap((set) => [
      { type: 'set-target-dice', faces: set },
      ...picks.map((again) => ({ type: 'settle', masters: set, again })),
    ]),
    ...ids.flatMap((id) => [
      ...ways.map((way) => ({ ...way, medic: id })),
      ...['alternative', 'shove', 'first-aid', 'douse'].map((type) => ({ type, target: id })),
      ...Object.keys(ARMOURY).flatMap((weapon) => [
        shoot(id, weapon),
        { ...aimAtArmour(id), weapon },
        { ...call(id, 3, 'gut'), weapon },
      ]),
      ...HEIGHTS.flatMap((box) => [
        { type: 'flex', figure: id, height: box },
        ...[...parts, 'armour'].map((part) => ({ type: 'trauma', figure: id, box, part })),
      ]),
    ]),
  ] as ChinaShapes['command'][];
}

const written = (commands: object[]) => commands.map((one) => JSON.stringify(one)).toSorted();

describe.each(['a', 'b'])('in a random brawl of three sides (seed %s)', (seed) => {
  const steps = [...randomPlay<ChinaShapes>(brawl(seed), seed, 2000)];
  const sample = steps.filter(({ before }, i) => i % 7 === 0 || before.step === 'settle');

  test('the battle comes to an end, every event names a rule, and no square is shared', () => {
    expect(steps.at(-1)!.after.outcome).not.toBeNull();
    expect(steps.flatMap(({ events }) => events).filter(({ rule }) => !(rule in CHINA_RULES))).toEqual([]);
    const squares = steps.map(({ after }) => written(after.figures.filter(isIn).map(({ at }) => [at.x, at.y])));
    expect(squares.filter((taken) => new Set(taken).size < taken.length)).toEqual([]);
  });

  test('the legal commands are exactly those that are not refused, each once', () => {
    const all = candidates();
    for (const { view, legal } of sample) {
      // One box and part stand for all the Called Shots.
      const listed = (legal as typeof all).filter(
        (one) => one.type !== 'called-shot' || (one.box === 3 && one.part === 'gut'),
      );
      expect(written(listed)).toEqual(written(all.filter((command) => chinaBright.refusal(view, command) === null)));
    }
  });

  test('a state that has been through JSON plays on in the same way', () => {
    for (const { before, command, after, events } of sample.slice(0, 20))
      expect(apply(JSON.parse(JSON.stringify(before)), command)).toStrictEqual({ ok: true, state: after, events });
  });

  test('the side to act may concede at any step, and is asked nothing more', () => {
    for (const { before, view } of sample) {
      const result = apply(before, { type: 'concede' });
      if (!result.ok) throw new Error(result.reason);
      const asked = [...randomPlay<ChinaShapes>(result.state as ChinaState, seed, 3)].map((step) => step.view.side);
      expect(asked).not.toContain(view.side);
    }
  });
});
