import { expect, test } from 'vitest';
import { viewOfAll } from '../../../src/rules/engine.ts';
import { lastState } from '../../../src/formats/patches.ts';
import type { View } from '../../../src/rules/match/table.ts';
import { systemById } from '../../../src/rules/systems.ts';
import { spokenEntry } from '../../../src/ui/access/spoken.ts';
import { percent } from '../../../src/ui/format.ts';
import { HABITS } from './by-ear.ts';
import { listenTo } from './listener.ts';

const ONE_OF_EACH = ['causeway', 'duel', 'broadside', 'last-stand', 'night-market'];

test.each(ONE_OF_EACH)(
  '%s is played by ear, and each event is heard once and in order',
  { timeout: 60_000 },
  async (id) => {
    const ears = await listenTo(id);
    let heard = ears.opening;
    for (let choices = 0; choices < 150 && !ears.view.value.outcome; choices++)
      heard = await HABITS[ears.view.value.system]!(ears, heard);
    expect(ears.view.value.outcome).not.toBeNull();
    const events = ears.log().flatMap((entry) => Array<string>(entry.times ?? 1).fill(spokenEntry(entry)));
    expect(ears.transcript.filter((line) => events.includes(line))).toEqual(events);
    expect(ears.transcript.join(' ')).not.toMatch(/undefined|null|NaN|false|\[object/);
  },
);

test.each([
  ['causeway', []],
  ['duel', ['Enter']],
  ['last-stand', []],
  ['night-market', ['Enter']],
])('%s: each entry leaves Enter ready, with the odds that were listed', { timeout: 60_000 }, async (id, keys) => {
  const { press, hear, list, announcer, battle } = await listenTo(id);
  for (const key of keys) await press(key);
  const given = battle.record.steps.length;
  const entries = [...list('Firing'), ...list('Cover'), ...list('Targets').filter(({ chance }) => chance)];
  expect(entries.length).toBeGreaterThan(2);
  for (const entry of entries) {
    const heard = await hear(() => (announcer.expectChoice(), entry.choose()));
    expect(heard).toContain('Enter: ');
    if (entry.chance) expect(heard).toContain(percent(entry.chance));
  }
  expect(battle.record.steps).toHaveLength(given);
});

test.each([
  ['night-raid', ['person', 'recruit']],
  ['convoy', ['veteran', 'person']],
] as const)('%s: no word tells where a hidden figure is', { timeout: 60_000 }, async (id, players) => {
  const ears = await listenTo(id, 'tulip', [...players]);
  const { hud, view, battle, announcer } = ears;
  const placed = (seen: View) =>
    systemById(seen.system)
      .pieces(seen)
      .filter(({ at }) => at);
  const hidden = () =>
    placed(viewOfAll(lastState(battle.record), view.value.side)).filter(
      ({ id: figure }) => !placed(view.value).some((known) => known.id === figure),
    );
  let heard = ears.opening;
  while (hidden().length === 0 && !view.value.outcome) heard = await HABITS[view.value.system]!(ears, heard);
  expect(hidden().length).toBeGreaterThan(0);
  const listed = hud.reader.lists().flatMap((list) => list.entries().map(({ name, facts }) => `${name} ${facts}`));
  const words = [
    await ears.hear(() => announcer.repeat()),
    ...listed.filter((entry) => !entry.includes('last seen')),
    ...hidden().map(({ at }) => hud.reader.describe(at!)),
  ].join(' ');
  for (const { name } of hidden()) expect(words).not.toContain(name);
});

test.each(ONE_OF_EACH)('%s: off turn the cursor only looks, and is gone when the turn comes', async (id) => {
  const { press, myTurn, hud, list } = await listenTo(id);
  myTurn.value = false;
  await press('ArrowDown');
  const heard = await press('ArrowDown');
  expect(heard).toContain('2 south');
  expect(heard).not.toContain('Enter');
  expect(hud.overlays.value.filter(({ kind }) => kind === 'cursor')).toHaveLength(1);
  expect(list('Targets').length).toBeGreaterThan(0);
  myTurn.value = true;
  expect(hud.reader.cursor.value).toBeNull();
});

test('a log that is written afresh is not read again, and nothing is said behind a curtain', async () => {
  const { announcer, log, curtained, hear } = await listenTo('causeway');
  const rewritten = structuredClone([...log(), ...log()]);
  expect(await hear(() => announcer.follow(rewritten))).toMatch(/^Cole’s turn, 3 AP\./);
  curtained.value = true;
  expect(await hear(() => (announcer.follow([...rewritten, ...log()]), announcer.repeat()))).toBe('');
});
