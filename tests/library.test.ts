import { expect, test } from 'vitest';
import * as library from '../src/library.ts';

const { apply, begin, eventsFor, forecast, legalCommands, outcome, scenarios, sideToAct, viewFor } = library;

test('the library exports what it promises, and no more', () => {
  const promised = 'apply begin eventsFor forecast legalCommands outcome scenarios sideToAct viewFor';
  expect(Object.keys(library).toSorted().join(' ')).toBe(promised);
});

test.each(scenarios)('$id begins with a choice, the same for the same seed', (scenario) => {
  const state = begin(scenario, { seed: 'one' });
  expect(state).toEqual(begin(scenario, { seed: 'one' }));
  expect(state).not.toEqual(begin(scenario, { seed: 'two' }));
  expect([state.system, outcome(state)]).toEqual([scenario.system, null]);
  expect(legalCommands(viewFor(state, sideToAct(state)!))).not.toHaveLength(0);
});

test.each(['checkpoint', 'workshop', 'broadside', 'landing-site', 'night-market'])(
  'in %s a concession is not listed, but ends the battle for all to see',
  (name) => {
    const state = begin(
      scenarios.find(({ id }) => id === name),
      { seed: 'one' },
    );
    const side = sideToAct(state)!;
    expect(legalCommands(viewFor(state, side))).not.toContainEqual({ type: 'concede' });
    expect(forecast(viewFor(state, side), { type: 'concede' })).toBeNull();
    const result = apply(state, { type: 'concede' });
    if (!result.ok) throw new Error(result.reason);
    expect(outcome(result.state)).toMatchObject({ winner: state.sides.find(({ id }) => id !== side)!.id });
    expect([sideToAct(result.state), legalCommands(viewFor(result.state, side))]).toEqual([null, []]);
    expect(eventsFor(result.events, side)).toMatchObject([{ type: 'outcome' }]);
  },
);

test('only a practice battle accepts loaded dice', () => {
  const load = (practice: boolean) =>
    apply(begin(scenarios[0], { seed: '', practice }), { type: 'load-dice', faces: [20] });
  expect(load(false)).toEqual({ ok: false, reason: 'Only a practice battle accepts loaded dice.' });
  expect(load(true).ok).toBe(true);
});

test('what is not a scenario, a seed or a side is refused by name', () => {
  expect(() => begin(null, { seed: '' })).toThrow('The scenario is not valid');
  expect(() => begin(scenarios[0], { seed: 7 as never })).toThrow('seed:');
  expect(() => viewFor(begin(scenarios[0], { seed: '' }), 'nobody')).toThrow('There is no side "nobody".');
});

test('apply does not throw, even for what is not a state', () => {
  expect(apply(null as never, { type: 'end-turn' }).ok).toBe(false);
});
