import { describe, expect, test } from 'vitest';
import { decide } from '../../src/ai/decide.ts';
import { isAsked, veiled } from '../../src/battle/hand-over.ts';
import type { RunningBattle } from '../../src/battle/running-battle.ts';
import { legalCommands } from '../../src/rules/engine.ts';
import type { View } from '../../src/rules/match/table.ts';
import { systemById } from '../../src/rules/systems.ts';
import { run } from './run.ts';

const PASS = { type: 'pass' };

/** Lifts every curtain and plays for every person, until the battle waits at such a view or is over. */
async function playUntil(battle: RunningBattle, found: (view: View) => boolean) {
  for (let n = 0; !battle.view().outcome && !found(battle.view()); n++) {
    if (battle.cover === 'curtain') battle.setCover('none');
    expect(await battle.give(decide(battle.view(), 'recruit', `person/${n}`))).toMatchObject({ ok: true });
  }
  return battle.view();
}

async function started(...args: Parameters<typeof run>) {
  const running = run(...args);
  await running.stopped;
  return running;
}

describe('the curtain', () => {
  test('never comes down where there are no secrets, or for one person', async () => {
    for (const { battle } of [
      await started('checkpoint', ['person', 'person']),
      await started('duel', ['person', 'recruit']),
    ]) {
      await playUntil(battle, (view) => battle.cover !== 'none' || view.round > 2);
      expect(battle.cover).toBe('none');
    }
  });

  test.each(['ambush', 'duel'])('is down before the first turn of %s, and takes no command', async (id) => {
    const { battle, stopped } = run(id, ['person', 'person']);
    expect(battle.cover).toBe('curtain');
    const view = await stopped;
    expect([battle.cover, view.side]).toEqual(['curtain', view.toAct]);
    expect(await battle.give(legalCommands(view)[0]!)).toMatchObject({ ok: false });
  });

  test.each(['ambush', 'night-raid', 'duel'])('or a veil is between any two people with secrets in %s', async (id) => {
    const { battle } = await started(id, ['person', 'person']);
    let last = battle.view();
    let changes = 0;
    await playUntil(battle, (view) => {
      if (view.side !== last.side && systemById(view.system).holdsSecrets(view)) expect(battle.cover).not.toBe('none');
      if (view.side !== last.side) changes++;
      last = view;
      return changes > 12;
    });
    expect(changes).toBeGreaterThan(2);
  });

  test('keeps what a person missed, from their own view, until they have had the screen', async () => {
    const { battle } = await started('night-raid', ['person', 'person']);
    const first = battle.view().side;
    const { side } = await playUntil(battle, (view) => view.side !== first);
    const { story, moments } = battle.missed();
    expect(new Set(moments.flatMap(({ before, after }) => [before.side, after.side]))).toEqual(new Set([side]));
    expect([...story, ...moments.map(({ events }) => events)].flat()).toEqual(battle.story().flat());
    battle.setCover('none');
    await battle.give(legalCommands(battle.view()).find(({ type }) => type === 'move')!);
    expect(battle.missed().moments).toEqual([]);
  });
});

describe('a moment to answer', () => {
  async function interrupted() {
    const running = await started('duel', ['person', 'person']);
    const { battle } = running;
    const guest = await playUntil(battle, (view) => isAsked(view) && battle.cover === 'veil');
    return { ...running, guest: guest.side };
  }

  test('goes to a veiled view and back to one, even after a look at the cards', async () => {
    const { battle, guest } = await interrupted();
    expect(systemById('machina-obscura').holdsSecrets(veiled(battle.view()))).toBe(false);
    battle.setCover('none');
    const passing = battle.give(PASS);
    expect(battle.cover).toBe('veil');
    await passing;
    while (battle.view().side === guest) await battle.give(PASS);
    expect(battle.cover).toBe('veil');
  });

  test('is offered against a person even when only passing is legal', async () => {
    const { battle } = await started('duel', ['person', 'person']);
    const view = await playUntil(battle, (now) => isAsked(now) && legalCommands(now).length === 1);
    expect(legalCommands(view)).toEqual([PASS]);
  });

  test('is passed at once, and from then on, by a person who wants no offers', async () => {
    const { battle, guest, nextStop } = await interrupted();
    const stopped = nextStop();
    battle.setOffers(guest, false);
    await stopped;
    expect((await playUntil(battle, (view) => isAsked(view) && view.side === guest)).outcome).not.toBeNull();
  });

  test('is never shown while it is the computer’s, nor is a lone person’s only choice', async () => {
    const { battle, moments } = await started('duel', ['person', 'recruit']);
    const end = await playUntil(battle, (view) => legalCommands(view).length === 1);
    expect(end.outcome).not.toBeNull();
    expect(moments.filter(({ after }) => isAsked(after) && legalCommands(after).length < 2)).toEqual([]);
  });
});

test('with four sides, the battle goes on without a person who concedes', async () => {
  const { battle, nextStop } = await started('aether-exchange', ['person', 'recruit', 'person', 'recruit']);
  const quitter = battle.view().side;
  const stopped = nextStop();
  battle.concede();
  const view = await stopped;
  expect(view.sides.filter(({ out }) => out).map(({ id }) => id)).toEqual([quitter]);
  expect([view.outcome, view.side === quitter, battle.cover]).toEqual([null, false, 'curtain']);
});
