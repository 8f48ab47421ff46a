import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import type { Explanation } from '../../../src/ai/explain/explain.ts';
import { counsel } from '../../../src/battle/counsel.ts';
import { stillHolds } from '../../../src/battle/following.ts';
import type { RecordedStep } from '../../../src/formats/record.ts';
import { actorOf, type ChinaView } from '../../../src/rules/china-bright/field.ts';
import type { CyborgView, Fighter } from '../../../src/rules/cyborg-commando/field.ts';
import { figureById } from '../../../src/rules/match/figures.ts';
import type { Command, View } from '../../../src/rules/match/table.ts';
import { type HintDesk, Hints } from '../../../src/ui/counsel/hints.ts';
import type { Desk, Hud } from '../../../src/ui/system-screen.ts';
import { screenFor } from '../../../src/ui/systems.ts';
import { FEW_NODES, run } from '../../battle/run.ts';

/** A person against a recruit, with a system's real controls and no screen. */
async function seated(id: string, shared = false) {
  const orders = { next: (_view: View): Command | null => null };
  const { battle, stopped } = run(id, ['person', 'recruit'], undefined, (view) => orders.next(view));
  const view = signal(await stopped);
  const [told, asked]: [string[], View[]] = [[], []];
  let giving: Promise<unknown> = Promise.resolve();
  const desk = {
    view,
    shared,
    myTurn: signal(true),
    showing: signal(false),
    veiled: signal(false),
    notify: (message: string) => void told.push(message),
    ask: () => Promise.resolve(true),
    byPerson: () => true,
    reveal() {},
    give: (command: Command) => (giving = battle.give(command).then(() => ((view.value = battle.view()), []))),
    suggest: (position: View) =>
      Promise.resolve((asked.push(position), counsel(position, 'hint', FEW_NODES).explanation)),
    get record() {
      return battle.record;
    },
    get hud() {
      return hud;
    },
  };
  const hud: Hud = screenFor(view.value.system).createHud(desk as unknown as Desk);
  const hints = new Hints(desk as unknown as HintDesk);
  orders.next = (position) => hints.nextCommand(position) ?? hud.standingOrder?.(position) ?? null;
  const ask = async () => (await hints.ask(), hints.shown.value as Explanation);
  const follow = async () => {
    const hint = await ask();
    await hints.take();
    await new Promise((resolve) => setTimeout(resolve));
    await giving;
    return hint;
  };
  const given = () => battle.record.steps.filter(({ side }) => side === view.value.side).map(({ command }) => command);
  return { desk, hud, hints, ask, follow, given, told, asked };
}

test.each(['checkpoint', 'workshop', 'broadside', 'landing-site', 'night-market'])(
  'on %s a person who takes every hint gives just the commands that were suggested',
  { timeout: 60_000 },
  async (id) => {
    const { follow, given, desk } = await seated(id);
    const suggested: Command[] = [];
    while (desk.view.value.round === 1 && (suggested.length < 6 || given().length < suggested.length))
      suggested.push(...(await follow()).commands);
    // Between them come the commands that nobody is asked for.
    const chosen = given().filter((command) =>
      suggested.some((other) => JSON.stringify(other) === JSON.stringify(command)),
    );
    expect(suggested.length).toBeGreaterThan(3);
    expect(chosen.slice(0, 4)).toEqual(suggested.slice(0, 4));
  },
);

test('a hint is gone once the cards are covered or the view changes, and none is given under a veil', async () => {
  const { ask, hints, desk, told, asked } = await seated('workshop');
  expect(await ask()).toHaveProperty('plan');
  desk.veiled.value = true;
  expect(await ask()).toBeNull();
  expect([told, asked.length]).toEqual([[expect.stringContaining('your cards')], 1]);
  desk.view.value = { ...desk.view.value, side: 'orange' };
  desk.veiled.value = false;
  expect(hints.shown.value).toBeNull();
});

test('in Cyborg Commando a hint keeps a later figure’s draft, and plans the one that has none', async () => {
  const { ask, hud, hints, desk, asked, given } = await seated('landing-site');
  const [first, second] = (desk.view.value as CyborgView).figures as [Fighter, Fighter];
  const to = { x: second.at.x, y: second.at.y - 1 };
  hud.input.pick(second.at);
  hud.input.pick(to);
  hud.input.pick(first.at);
  let hint = await ask();
  expect(figureById(asked[0] as CyborgView, second.id)!.route).toEqual([to]);
  // It may first find actions for the figure that has only a route.
  if (hint.figure === second.id) hint = (await hints.take(), await ask());
  expect(hint.figure).toBe(first.id);
  expect(given()).toEqual([]);
  hud.input.pick({ x: first.at.x + 1, y: first.at.y });
  expect(hints.shown.value).toBeNull();
});

test('people who watch the phases together get no hint about routes', async () => {
  const { ask, desk, told } = await seated('landing-site', true);
  desk.view.value = { ...desk.view.value, step: 'move' } as View;
  expect(await ask()).toBeNull();
  expect(told).toEqual([expect.stringContaining('routes')]);
});

test('in China Bright a hint takes the place of a drafted declaration', async () => {
  const { follow, hud, desk, given } = await seated('night-market');
  while ((desk.view.value as ChinaView).step !== 'declare') await follow();
  const { at } = actorOf(desk.view.value as ChinaView)!;
  hud.input.pick({ x: at.x - 1, y: at.y });
  expect(hud.planning!.note()).toMatch(/^In place of/);
  const before = given().length;
  const { commands } = await follow();
  expect(given().slice(before, before + commands.length)).toEqual(commands);
});

test('the rest of a hint is dropped after a roll, a discovery or a command that nobody was asked for', async () => {
  const { value: view } = (await seated('checkpoint')).desk.view;
  const step: RecordedStep = { side: view.side, command: { type: 'move' }, events: [], patch: [] };
  const holdsAfter = (change: Partial<RecordedStep>) =>
    stillHolds(view, { type: 'end-turn' }, [step, { ...step, ...change }]);
  expect(holdsAfter({})).toBe(true);
  expect(holdsAfter({ dice: [[20, 3]] })).toBe(false);
  expect(holdsAfter({ events: [{ type: 'spotted', rule: '' }] })).toBe(false);
  expect(holdsAfter({ joined: true })).toBe(false);
});
