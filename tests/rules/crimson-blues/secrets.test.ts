import { expect, test } from 'vitest';
import { isDeepStrictEqual } from 'node:util';
import type { CrimsonEvent } from '../../../src/rules/crimson-blues/events.ts';
import type { CrimsonState } from '../../../src/rules/crimson-blues/field.ts';
import { seededRng } from '../../../src/rules/dice/dice-cup.ts';
import { forecast, imagine, legalCommands, viewFor } from '../../../src/rules/engine.ts';
import { eventsFor } from '../../../src/rules/match/table.ts';
import { GAMES, randomPlay } from './random-play.ts';
import { table } from './table.ts';

const opening = { type: 'roving', side: 'blue' } as const;

/** The figure that an event places or describes. An id alone is no secret: everyone knows who is in the battle. */
function subjectsOf(event: CrimsonEvent): string[] {
  if (event.type === 'spotted') return [event.figure.id];
  if (event.type === 'attack') return [event.attacker, event.target ?? event.attacker];
  if (event.type === 'suppressive-fire') return [event.attacker];
  return 'figure' in event ? [event.figure] : [];
}

test.each(GAMES)(
  'in $name ($seed), a side is told nothing of a figure or mine that it has not found',
  ({ start, seed, limit }) => {
    for (const { before, after, events } of randomPlay(start(seed), seed, limit)) {
      for (const { id: side } of after.sides) {
        const told = eventsFor(events, side);
        const known = new Set(before.figures.filter(({ knownTo }) => knownTo.includes(side)).map(({ id }) => id));
        const leaks = told.filter((event) => {
          if (event.type === 'spotted' && event.by === side) known.add(event.figure.id);
          if (event.type === 'mine-found' || (event.type === 'check' && event.purpose === 'spot-mine')) {
            const found = events.some((other) => other.type === 'mine-found' && other.figure === event.figure);
            if (!found && !before.mines.some(({ knownTo }) => knownTo.includes(side))) return true;
          }
          return 'secret' in event || subjectsOf(event).some((id) => !known.has(id));
        });
        expect(leaks).toEqual([]);
      }
    }
  },
);

/** The same battle, but for everything that the side does not know. */
function reshuffled(state: CrimsonState, side: string): CrimsonState {
  const hidden = ({ knownTo }: { knownTo: readonly string[] }) => !knownTo.includes(side);
  const elsewhere = {
    at: { x: 0, y: 0 },
    hp: 1,
    statuses: ['overwatch' as const],
    beat: [{ x: 1, y: 1 }],
    waypoint: 0,
  };
  return {
    ...state,
    rng: seededRng('other'),
    figures: state.figures.map((figure) => (hidden(figure) ? { ...figure, ...elsewhere } : figure)),
    mines: state.mines.filter((mine) => !hidden(mine)).map((mine) => ({ ...mine, passedBy: ['somebody'] })),
  };
}

test.each(GAMES)('in $name ($seed), hidden things change no view, command or forecast', ({ start, seed, limit }) => {
  for (const { before, view, legal, command } of randomPlay(start(seed), seed, limit / 2)) {
    for (const { id } of before.sides) {
      expect(isDeepStrictEqual(viewFor(reshuffled(before, id), id), viewFor(before, id))).toBe(true);
    }
    const other = viewFor(reshuffled(before, view.side), view.side);
    expect(JSON.stringify(legalCommands(other))).toBe(JSON.stringify(legal));
    expect(forecast(other, command)).toEqual(forecast(view, command));
  }
});

test.each(GAMES)('in $name ($seed), an imagined state fits the view and plays on', ({ start, seed, limit }) => {
  const moments = [...randomPlay(start(seed), seed, limit)].filter((_, i) => i % 8 === 0);
  for (const { before } of moments) {
    for (const { id } of before.sides) {
      const view = viewFor(before, id);
      const imagined = imagine(view, seed) as CrimsonState;
      expect(viewFor(imagined, id)).toEqual(view);
      expect([...randomPlay(imagined, seed, 3)]).not.toHaveLength(0);
    }
  }
});

test('a view holds neither the generator, nor the place of a hidden figure or mine', () => {
  const text = JSON.stringify(table('A # . t *', { opening }).view('blue'));
  expect(text).toContain('{"x":0,"y":0}');
  expect(text).not.toMatch(/"rng"|"s0"|"x":[34]/);
});

test("a failed save against a mine is not shown to the figure's side", () => {
  const { events } = table('A . . . * . . t').act('A', 'move', [2, 0], { dice: [9] });
  expect(eventsFor(events, 'blue').map(({ type }) => type)).toEqual(['move']);
  expect(eventsFor(events, 'red').map(({ type }) => type)).toEqual(['move', 'check']);
});

test('sentries do not learn that a Roving party has seen them, escaped their notice or slipped past', () => {
  const battle = table('A . . . t\n. # # # #\n. . . . .', { opening })
    .set('A', { at: { x: 1, y: 2 } })
    .set('t', { knownTo: ['red'] });
  const before = battle.view('red');
  const told = eventsFor(battle.act('A', 'rove', [0, 0], { dice: [4] }).events, 'red');
  expect(battle.view('blue').unseen).toEqual([]);
  told.push(...eventsFor(battle.act('A', 'slip-past', 't', { dice: [20, 4, 20, 4, 20, 4] }).events, 'red'));
  expect([told, battle.view('red')]).toEqual([[], before]);
});
