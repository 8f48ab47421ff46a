import { expect, test } from 'vitest';
import { isDeepStrictEqual } from 'node:util';
import { isDowned, isStanding } from '../../../src/rules/crimson-blues/figure.ts';
import { boardFor } from '../../../src/rules/crimson-blues/field.ts';
import { CRIMSON_RULES } from '../../../src/rules/crimson-blues/rulebook.ts';
import { crimsonBlues } from '../../../src/rules/crimson-blues/system.ts';
import { terrainAt } from '../../../src/rules/board/board.ts';
import { squareName } from '../../../src/rules/board/square.ts';
import type { CrimsonCommand } from '../../../src/rules/crimson-blues/commands.ts';
import { DiceCup, seededRng } from '../../../src/rules/dice/dice-cup.ts';
import { apply, forecast } from '../../../src/rules/engine.ts';
import { BRAWLS, BUILT_IN, GAMES, randomPlay, type Step } from './random-play.ts';

const throughJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

test.each([...BUILT_IN, ...BRAWLS])(
  'random play of %s ends, and never leaves a figure where it cannot be',
  (_, start) => {
    let last = start('end');
    for (const { after, events } of randomPlay(last, 'end', 10_000)) {
      const living = after.figures.filter((figure) => isStanding(figure) || isDowned(figure));
      expect(new Set(living.map(({ at }) => squareName(at))).size).toBe(living.length);
      expect(living.filter(({ at }) => terrainAt(boardFor(after), at).cost === 0)).toEqual([]);
      expect(living.filter((one) => one.stamina < 0 || (isStanding(one) && (one.hp <= 0 || one.chp <= 0)))).toEqual([]);
      expect(events.filter(({ rule }) => !(rule in CRIMSON_RULES))).toEqual([]);
      last = after;
    }
    expect(last.outcome).not.toBeNull();
  },
);

// The built-in scenarios have theirs in tests/formats/random-play.test.ts.
const BRAWLED = GAMES.filter(({ name }) => BRAWLS.some(([brawl]) => brawl === name));

test.each(BRAWLED)('saving and loading $name ($seed) at every step changes nothing', ({ start, seed, limit }) => {
  for (const { before, command, after, events } of randomPlay(start(seed), seed, limit)) {
    const loaded = throughJson(before);
    // Strictly, so that an undefined, a NaN or a −0 shows.
    expect(isDeepStrictEqual(loaded, before)).toBe(true);
    expect(
      isDeepStrictEqual(apply(loaded, throughJson(command)), throughJson({ ok: true, state: after, events })),
    ).toBe(true);
  }
});

/** Commands of every type, put together at random from what is on the table. Most cannot be given. */
function guesses({ view, before }: Step, cup: DiceCup): CrimsonCommand[] {
  const actor = view.figures.find(({ id }) => id === view.turn?.figure) ?? cup.pick(view.figures);
  const near = (of: number) => Math.max(0, of + cup.die(11) - 6);
  return [...crimsonBlues.commandSchemas].map(([type, schema]) => {
    const square = { x: near(actor.at.x), y: near(actor.at.y) };
    const fields = {
      type,
      to: square,
      at: square,
      weapon: cup.pick(actor.arms).weapon.id,
      target: cup.pick(before.figures).id,
      figure: cup.pick(before.figures).id,
      attribute: 'dex',
      together: cup.die(2) === 1,
    };
    const wanted = Object.keys((schema as unknown as { shape: object }).shape);
    return schema.parse(Object.fromEntries(Object.entries(fields).filter(([key]) => wanted.includes(key))));
  });
}

test.each(GAMES)(
  'in $name ($seed), what is listed is what is accepted, at the chance forecast',
  ({ start, seed, limit }) => {
    const cup = new DiceCup(seededRng(seed));
    for (const step of randomPlay(start(seed), seed, limit)) {
      const { before, view, legal, command, events } = step;
      const sample = [...Array.from({ length: 3 }, () => cup.pick(legal) as CrimsonCommand), ...guesses(step, cup)];
      const disagreements = sample.filter((tried) => {
        const listed = legal.some((one) => one.type === tried.type && isDeepStrictEqual(one, tried));
        return listed === (crimsonBlues.refusal(view, tried) !== null) || (listed && !apply(before, tried).ok);
      });
      expect(disagreements).toEqual([]);
      const odds = forecast(view, command);
      expect(
        events.filter((event) => event.type === 'attack' && event.direct && event.chance !== odds?.chance),
      ).toEqual([]);
    }
  },
);
