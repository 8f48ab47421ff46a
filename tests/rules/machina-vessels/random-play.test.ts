import { describe, expect, test } from 'vitest';
import { apply, forecast } from '../../../src/rules/engine.ts';
import type { VesselCommand } from '../../../src/rules/machina-vessels/commands.ts';
import { courseOf } from '../../../src/rules/machina-vessels/course.ts';
import { actorOf, figureById, type VesselState } from '../../../src/rules/machina-vessels/field.ts';
import { VESSEL_RULES } from '../../../src/rules/machina-vessels/rulebook.ts';
import { GAMES, melee, randomPlay } from './random-play.ts';
import { hullsOverlap, isAground } from './surveyor.ts';

const MELEES = ['c', 'd', 'e', 'f'].map((seed) => ({
  name: `melee ${seed}`,
  start: () => melee(seed, false),
  seed,
  limit: 160,
}));

const played = [...GAMES, ...MELEES].map(({ name, start, seed, limit }) => ({
  name,
  seed,
  steps: [...randomPlay(start(), seed, 3 * limit)],
}));

test('the games run aground, collide, change level and break down', () => {
  const events = played.flatMap(({ steps }) => steps.flatMap((step) => step.events));
  const seen = events.map((event) => (event.type === 'collision' ? (event.ground ?? 'vessel') : event.type));
  expect(seen).toEqual(expect.arrayContaining(['shore', 'vessel', 'level', 'fault', 'sighting']));
});

describe.each(played)('in $name', ({ steps, seed }) => {
  test('no two vessels on one level overlap, and none is on terrain that it cannot enter', () => {
    for (const { before, after } of steps) {
      const afloat = after.figures.filter(({ vitality }) => vitality > 0);
      const moved = afloat.filter(({ id, at, heading, level }) => {
        const was = figureById(before, id)!;
        return was.at.x !== at.x || was.at.y !== at.y || was.heading !== heading || was.level !== level;
      });
      const misplaced = moved.filter(
        (one) =>
          isAground(after.chart, one) ||
          afloat.some((other) => other !== one && other.level === one.level && hullsOverlap(one, other)),
      );
      expect(misplaced).toEqual([]);
    }
  });

  test('each ends exactly where its ghost stood, unless something hidden stopped it, and no other moves', () => {
    for (const { before, view, command, after, events } of steps) {
      const order = command as VesselCommand;
      const actor = actorOf(view);
      const surprised = events.some(
        (event) => event.type === 'collision' && view.unseen.some(({ id }) => id === event.struck),
      );
      const ghosts = before.figures.map((one) =>
        order.type === 'sail' && one.id === actor!.id ? courseOf(view, actor!, actor!.speed, order).end : one,
      );
      const strays = after.figures.filter(
        ({ at, heading }, i) => at.x !== ghosts[i]!.at.x || at.y !== ghosts[i]!.at.y || heading !== ghosts[i]!.heading,
      );
      expect(strays.filter(({ id }) => !(surprised && id === actor!.id))).toEqual([]);
    }
  });

  test('a state that has been through JSON plays on in the same way', () => {
    for (const { before, command, after, events } of steps.filter((_, i) => i % 17 === 0)) {
      expect(apply(JSON.parse(JSON.stringify(before)), command)).toStrictEqual({ ok: true, state: after, events });
    }
  });

  test('every event names a rule, no AP are overspent, and a direct attack has the chance that was forecast', () => {
    for (const { view, command, after, events } of steps) {
      expect(events.filter(({ rule }) => !(rule in VESSEL_RULES))).toEqual([]);
      expect(after.turn?.ap ?? 0).toBeGreaterThanOrEqual(0);
      const direct = events.flatMap((event) => (event.type === 'attack' && event.direct ? [event.chance] : []));
      expect(direct).toEqual(direct.map(() => forecast(view, command)?.chance));
    }
  });

  test('any side may concede at any time, and stays out', () => {
    for (const [i, { before }] of steps.filter((_, step) => step % 5 === 0).entries()) {
      const inPlay = before.sides.filter(({ out }) => !out);
      const { id } = inPlay[i % inPlay.length]!;
      const result = apply(before, { type: 'concede', side: id });
      if (!result.ok) throw new Error(result.reason);
      expect([...randomPlay(result.state as VesselState, seed, 3)].filter(({ view }) => view.side === id)).toEqual([]);
    }
  });
});

test('a random battle comes to an end', () => {
  expect([...randomPlay(melee('end', true), 'end', 3000)].at(-1)!.after.outcome).not.toBeNull();
});
