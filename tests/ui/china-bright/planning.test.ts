import { expect, test } from 'vitest';
import type { ChinaView } from '../../../src/rules/china-bright/field.ts';
import { viewFor } from '../../../src/rules/engine.ts';
import { declarations } from '../../../src/ui/china-bright/overlays.ts';
import { costOf } from '../../../src/ui/china-bright/planning/advice.ts';
import { armour } from '../../rules/china-bright/kit.ts';
import { type Battle, move, shoot, table } from '../../rules/china-bright/table.ts';
import { controlsFor } from './desk.ts';

/** Blue at the controls. A command is followed by the standing orders that it leads to. */
function seated(battle: Battle, side = 'blue') {
  const look = () => viewFor(battle.state, side) as ChinaView;
  const given: string[] = [];
  const seat = controlsFor(look(), (first) => {
    for (
      let next: typeof first | null = first;
      next;
      next = look().toAct === side ? seat.controls.notebook.standingOrder(look()) : null
    ) {
      given.push(
        Object.values(next)
          .map((part) => (typeof part === 'object' ? Object.values(part!).join() : (part as string)))
          .join(' '),
      );
      battle.give(next);
    }
    seat.view.value = look();
  });
  return { ...seat, given, click: (x: number, y = 0) => seat.controls.pick({ x, y }) };
}

test('a square, an enemy and an alternative make one declaration', async () => {
  const { controls, click, given } = seated(table('A . . . t u').turnOf('A'));
  click(1);
  controls.takeWeapon('pistol');
  click(4);
  controls.add('alternative');
  click(5);
  await controls.commit();
  expect(given).toEqual(['move 1,0', 'attack pistol t', 'alternative u', 'declare']);
});

test('a click on another enemy changes the target, unless an action is being added', async () => {
  const { controls, click, given } = seated(table('A . . . t u').turnOf('A'));
  controls.takeWeapon('pistol');
  click(4);
  click(5);
  controls.add('action');
  click(4);
  await controls.commit();
  expect(given).toEqual(['attack pistol u', 'attack pistol t', 'declare']);
});

test('until an action is declared, each enemy in reach has the odds that aiming at it then gives', () => {
  const { controls } = seated(table('A . . . t . . . . . . . u').turnOf('A'));
  const { declarer } = controls;
  const inReach = () => declarer.prospects.value.map(({ target }) => target.id);
  controls.takeWeapon('pistol');
  expect(inReach()).toEqual(['t']);
  controls.pin({ x: 2, y: 0 });
  expect(inReach()).toEqual(['t', 'u']);
  const { target, chance } = declarer.prospects.value[1]!;
  controls.aimAt(target.at);
  expect(declarer.firm.value!.forecast!.actions[0]!.works).toBe(chance);
  expect(inReach()).toEqual([]);
});

test('a square beyond a move is a sprint, and drops the actions', async () => {
  const { controls, click, given } = seated(table('A . . . . . . . t').turnOf('A'));
  click(8);
  click(6);
  await controls.commit();
  expect(given).toEqual(['sprint 6,0', 'declare']);
});

test('what a sprint displaced comes back with a nearer square, and a new aim keeps the alternative', async () => {
  const { controls, click, given } = seated(table('A . . . . . . t u').turnOf('A'));
  controls.takeWeapon('pistol');
  click(7);
  controls.add('alternative');
  click(8);
  click(6);
  click(2);
  controls.takeMode('called-shot');
  await controls.commit();
  expect(given).toEqual(['move 2,0', 'called-shot pistol t 8 chest', 'alternative u', 'declare']);
});

test('one who alone is alight douses itself without a click', async () => {
  const battle = table('A . t')
    .set('A', { burn: { width: 2, height: 1, since: 1 } })
    .turnOf('A');
  const { controls, given } = seated(battle);
  controls.takeMode('douse');
  await controls.commit();
  expect(given).toEqual(['douse A', 'declare']);
});

test('a move that spoils the attack says so, and the person is asked before declaring nothing', async () => {
  const { controls, click, given, told } = seated(table('. . A t').turnOf('A'));
  controls.takeWeapon('knife');
  click(3);
  click(0);
  await controls.commit();
  expect(told).toEqual(['It is not on the next square.', 'Declare no action?']);
  expect(given).toEqual(['move 0,0', 'declare']);
});

test('a Target Die is set above the armour’s Cover without being asked for', async () => {
  const battle = table('A . t', { A: { targetDice: 1 }, t: { armour: armour(10, 8, 1) } }).turnOf('A');
  const { controls, click, given } = seated(battle);
  controls.takeWeapon('pistol');
  click(2);
  await controls.commit();
  expect(given[1]).toBe('set-target-dice 10');
});

test('what a slower character has declared is drawn from where it will stand', () => {
  const battle = table('A . . . t').turnOf('t').say(move(3), shoot('A'), { type: 'declare' });
  const arrows = declarations(viewFor(battle.state, 'blue') as ChinaView).filter(({ kind }) => kind === 'intent');
  expect(arrows).toMatchObject([{ from: { x: 3, y: 0 }, to: { x: 0, y: 0 }, seat: 1 }]);
});

test('each box says what it would cost, and the cheapest is chosen', async () => {
  const battle = table('A . t').hurt('t', '1x9').play(shoot('t'), '3x7');
  const costs = [
    [4, 6],
    [3, 7],
    [2, 8],
  ].map(([width, height]) => costOf(battle.figure('t'), { width: width!, height: height! }).words);
  expect(costs).toEqual(['−4 dice', '2 from Down', 'Dying']);
  const { controls, given } = seated(battle, 'red');
  await controls.commit();
  expect(given).toEqual(['take-wound 7']);
});

test('a side that keeps its wounds is not asked again until they change', async () => {
  const battle = table('A . t').hurt('A', '1x2').declare();
  const { controls, view } = seated(battle);
  await controls.commit();
  const asked = () => controls.notebook.standingOrder((view.value = viewFor(battle.state, 'blue') as ChinaView));
  battle.declare();
  expect(asked()).toEqual({ type: 'ready' });
  battle.hurt('A', '1x2 2x5');
  expect(asked()).toBeNull();
});
