import { expect, test } from 'vitest';
import { imagine, viewFor } from '../../../src/rules/engine.ts';
import { table } from './table.ts';

test('cyborg/announce: a side that announces later learns nothing of those before it', () => {
  const start = () => table('A . t u', { figures: { u: { side: 'green' } } });
  const [busy, idle] = [start().announce('A', 'grenade / rifle').route('A', 1).done(), start().done()];
  expect(busy.view('red')).toEqual(idle.view('red'));
  expect(busy.done().view('green')).toEqual(idle.done().view('green'));
  expect(busy.history).toEqual([]);
  expect(busy.done().view('red').figures[0]!.orders).toHaveLength(2);
});

test('cyborg/forgo: what is revised stays secret until every side has revised', () => {
  const revised = (actions: string) => {
    const battle = table('A # t').plan({ A: 'rifle', t: 'rifle / dart' });
    return battle.give({ type: 'revise', figure: 't' }).announce('t', actions).done();
  };
  const [one, other] = [revised('/ grenade'), revised('/ fist fist')];
  expect(one.waitsFor).toBe('blue revise 6');
  expect(one.view('blue')).toEqual(other.view('blue'));
  expect(one.view('red').figures[1]!.orders.at(-1)).toMatchObject({ action: 'grenade' });
  expect(one.done().view('blue').figures[1]!.orders.at(-1)).toMatchObject({ action: 'grenade' });
});

test('cyborg/movement: of a route, the enemy knows only what has been walked', () => {
  const [far, near] = [6, 3].map((x) =>
    table('A . . . . . . t')
      .declare({}, { A: [x, 0] })
      .done(),
  );
  expect([far!.view('red'), far!.history]).toEqual([near!.view('red'), near!.history]);
  expect(far!.view('blue').figures[0]!.route).toHaveLength(4);
});

test('an imagined state fits the view that it was made from', () => {
  const view = table('A . t').announce('A', 'rifle').route('A', 1).done().announce('t', 'dart').view('red');
  expect(viewFor(imagine(view, 'guess'), 'red')).toEqual(view);
});
