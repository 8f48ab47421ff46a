import { describe, expect, test } from 'vitest';
import { apply, forecast, imagine } from '../../../src/rules/engine.ts';
import { knownCards } from '../../../src/rules/machina-obscura/core/card-table.ts';
import type { MachinaState } from '../../../src/rules/machina-obscura/field.ts';
import { MACHINA_RULES } from '../../../src/rules/machina-obscura/rulebook.ts';
import { brawl, GAMES, randomPlay } from './random-play.ts';

function everyCard({ cards }: MachinaState) {
  return knownCards([
    ...cards.deck,
    ...cards.used,
    ...cards.seats.flatMap(({ hand, placed }) => [...hand, ...placed]),
  ]).toSorted();
}

describe.each(GAMES)('in $name ($seed)', ({ start, seed, limit }) => {
  const steps = [...randomPlay(start(), seed, 2 * limit)];

  test('no card is lost or duplicated, in the state or in an imagined one', () => {
    const whole = everyCard(start()).join();
    for (const { after, view } of steps) {
      expect([everyCard(after).join(), everyCard(imagine(view, seed) as MachinaState).join()]).toEqual([whole, whole]);
    }
  });

  test('a state that has been through JSON plays on in the same way', () => {
    for (const { before, command, after, events } of steps.filter((_, i) => i % 5 === 0)) {
      expect(apply(JSON.parse(JSON.stringify(before)), command)).toStrictEqual({ ok: true, state: after, events });
    }
  });

  test('characters walk step by step, share no square, and overspend nothing', () => {
    for (const { after, events } of steps) {
      const walks = events.flatMap((event) => (event.type === 'move' ? [[event.from, ...event.path]] : []));
      const strides = walks.flatMap((walk) =>
        walk.slice(1).map(({ x, y }, i) => Math.abs(x - walk[i]!.x) + Math.abs(y - walk[i]!.y)),
      );
      expect(strides.filter((stride) => stride !== 1)).toEqual([]);
      const squares = after.figures.filter(({ vitality }) => vitality > 0).map((one) => `${one.at.x},${one.at.y}`);
      expect(new Set(squares).size).toBe(squares.length);
      expect(Math.min(after.turn?.ap ?? 0, after.turn?.movement ?? 0)).toBeGreaterThanOrEqual(0);
    }
  });

  test('every event names a rule, and a direct attack has the chance that was forecast', () => {
    for (const { view, command, events } of steps) {
      expect(events.filter(({ rule }) => !(rule in MACHINA_RULES))).toEqual([]);
      const direct = events.flatMap((event) => (event.type === 'attack' && event.direct ? [event.chance] : []));
      expect(direct).toEqual(direct.map(() => forecast(view, command)?.chance));
    }
  });

  test('any side may concede in any moment or placing, and stays out', () => {
    for (const [i, { before }] of steps.filter((step) => step.before.agenda.length > 0).entries()) {
      const inPlay = before.sides.filter(({ out }) => !out);
      const { id } = inPlay[i % inPlay.length]!;
      const result = apply(before, { type: 'concede', side: id });
      if (!result.ok) throw new Error(result.reason);
      const later = [...randomPlay(result.state as MachinaState, seed, 3)];
      expect(
        later.filter(
          ({ view, after }) => view.side === id || after.figures.some((one) => one.side === id && one.vitality > 0),
        ),
      ).toEqual([]);
    }
  });
});

test.each([false, true])('a random fight comes to an end (four sides: %s)', (moreSides) => {
  expect([...randomPlay(brawl('end', moreSides), 'end', 2000)].at(-1)!.after.outcome).not.toBeNull();
});
