import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import type { CyborgView } from '../../../src/rules/cyborg-commando/field.ts';
import { allowanceLeft } from '../../../src/rules/cyborg-commando/orders.ts';
import { sideToAct, viewFor } from '../../../src/rules/engine.ts';
import { planOverlays } from '../../../src/ui/cyborg-commando/overlays.ts';
import { futileDeeds } from '../../../src/ui/cyborg-commando/planning/aiming.ts';
import { Film } from '../../../src/ui/cyborg-commando/planning/film.ts';
import { asIntended } from '../../../src/ui/cyborg-commando/planning/intentions.ts';
import { Notebook } from '../../../src/ui/cyborg-commando/planning/notebook.ts';
import { choiceIn, settledAim } from '../../../src/ui/cyborg-commando/planning/standing-orders.ts';
import { CYBORG, defences } from '../../rules/cyborg-commando/kit.ts';
import type { Setting } from '../../rules/cyborg-commando/lay-out.ts';
import { MISS, table } from '../../rules/cyborg-commando/table.ts';

/** Blue plans on screen, and red does nothing. */
function seated(drawing: string, setting: Setting = {}) {
  const battle = table(drawing, setting);
  const view = signal(viewFor(battle.state, 'blue') as CyborgView);
  const notebook = new Notebook(view);
  const film = new Film(notebook);
  const intended = () => asIntended(view.value, notebook.page);
  /** Runs until blue is asked, with every attack a miss, and returns blue's attacks. */
  const roll = () => {
    const attacks = [];
    for (;;) {
      view.value = viewFor(battle.state, 'blue') as CyborgView;
      const command = sideToAct(battle.state) === 'blue' ? film.nextCommand(view.value) : undefined;
      if (command === null) return attacks;
      if (command?.type === 'attack') attacks.push(`${command.weapon} ${command.target} ${command.pad}`);
      if (command) battle.give(command, command.type === 'attack' ? MISS : []);
      else battle.done();
    }
  };
  return {
    battle,
    notebook,
    film,
    intended,
    roll,
    go: () => (notebook.seal(), roll()),
    orders: () => intended().figures[0]!.orders.map(({ action, phase }) => `${phase} ${action}`),
    whyAsked: () => settledAim(view.value, choiceIn(view.value, notebook.page)!, notebook.page),
  };
}

test('an action drops into both cycles, and the allowance falls at once', () => {
  const { notebook, orders, intended } = seated('A . . . t');
  notebook.wish('A', 'grenade');
  notebook.wish('A', 'rifle', 7);
  expect(orders()).toEqual(['4 grenade', '7 rifle', '9 grenade']);
  expect(allowanceLeft(intended().figures[0]!)).toBe(15);
  expect(notebook.wish('A', 'grenade')).toBe('None is left.');
});

test('in a full cycle an action takes the place of the oldest other one', () => {
  const { notebook, orders } = seated('A . . . t');
  for (const action of ['dart', 'rifle', 'fist']) notebook.wish('A', action);
  expect(orders()).toEqual(['2 rifle', '5 fist', '7 rifle', '10 fist']);
  notebook.unwish('A', { action: 'fist', phase: 10, fate: 'due' });
  expect(orders()).toEqual(['2 rifle', '5 fist', '7 rifle']);
});

test('the route is marked with the phases in which it is then walked', () => {
  const { battle, notebook, intended, go } = seated('A . . . . . . . t');
  notebook.wish('A', 'rifle');
  notebook.setDestination('A', { x: 5, y: 0 });
  const drawn = planOverlays(intended(), { actor: 'A', choice: null, aim: null });
  const marks = drawn.flatMap((overlay) => (overlay.kind === 'route' ? overlay.squares : []));
  const foreseen = marks.flatMap(({ x, y, label }) => (label ? `${label}: ${x},${y}` : []));
  go();
  expect(foreseen).toEqual(['1: 2,0', '3: 4,0', '4: 5,0']);
  expect(battle.walked('A')).toEqual(foreseen);
});

test('a standing target and PAD carry a whole turn, and the next one takes one click', () => {
  const figures = { A: CYBORG, u: { defences: defences(23) } };
  const { battle, notebook, go } = seated('A . . t u', { figures });
  notebook.wish('A', 'laser');
  notebook.setTarget('A', 'u');
  notebook.setPad('A', 4);
  // No roll lies between 18 and 20, so a fourth point would buy nothing.
  expect(go()).toEqual(['laser u 3', 'laser u 3']);
  expect(battle.waitsFor).toBe('blue announce 1');
  notebook.repeatLastTurn();
  expect(go()).toEqual(['laser u 3', 'laser u 3']);
});

test('a figure with no target of its own joins an ally’s', () => {
  const { notebook, go } = seated('A B . t u');
  for (const figure of ['A', 'B']) notebook.wish(figure, 'rifle', 2);
  notebook.setTarget('B', 'u');
  expect(go()).toEqual(['rifle u 0', 'rifle u 0']);
});

test('a square further than a route can be is walked to over two turns', () => {
  const { battle, notebook, go } = seated(`A ${'. '.repeat(26)}t`);
  notebook.setDestination('A', { x: 25, y: 0 });
  go();
  expect(battle.place('A')).toBe('20,0');
  go();
  expect(battle.place('A')).toBe('25,0');
});

test('a deed that its route will not bring within reach is warned of', () => {
  const { notebook, intended } = seated('A . . . . m t', { objectives: { blue: [{ type: 'hack', at: [5, 0] }] } });
  notebook.wish('A', 'hack');
  expect(futileDeeds(intended(), intended().figures[0]!).map(({ phase }) => phase)).toEqual([5, 10]);
  notebook.setDestination('A', { x: 4, y: 0 });
  expect(futileDeeds(intended(), intended().figures[0]!)).toEqual([]);
});

test.each([
  ['A . . t u', 'rifle', {}, 'Choose a target.'],
  ['A . . t', 'laser', { A: CYBORG }, 'Buy better odds with PAD, or attack as it is.'],
  ['A . B t', 'grenade', {}, 'This could hurt your own side.'],
  ['A . . . . . . . t', 'rifle', { t: { defences: defences(100) } }, 'This cannot hit.'],
])('the turn stops for a real choice: %s with %s', (drawing, weapon, figures, reason) => {
  const { notebook, go, whyAsked } = seated(drawing, { figures });
  notebook.wish('A', weapon);
  expect(go()).toEqual([]);
  expect(whyAsked()).toBe(reason);
});

test('an action with no target lets the second cycle be revised', () => {
  const { battle, notebook, go } = seated('A . . . t');
  notebook.wish('A', 'fist');
  go();
  expect(battle.waitsFor).toBe('blue revise 6');
  notebook.wish('A', 'rifle');
  notebook.wish('A', 'rifle');
  expect(go()).toEqual(['rifle t 0', 'rifle t 0']);
});

test('a stop on the timeline pauses the turn, so that the route can be changed', () => {
  const { battle, notebook, film, go, roll } = seated('A . . . . . . . . t');
  notebook.setDestination('A', { x: 8, y: 0 });
  film.toggleStop(3);
  go();
  expect([battle.waitsFor, film.paused.value]).toEqual(['blue move 3', true]);
  notebook.setDestination('A', { x: 1, y: 0 });
  film.paused.value = false;
  roll();
  expect(battle.walked('A')).toEqual(['1: 2,0', '2: 4,0', '3: 2,0', '4: 1,0']);
});
