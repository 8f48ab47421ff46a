// A battle against a recruit with a system's real hud and the real announcer, and no page.
import { batch, signal } from '@preact/signals';
import { decide } from '../../../src/ai/decide.ts';
import { RunningBattle } from '../../../src/battle/running-battle.ts';
import type { Player } from '../../../src/battle/setup.ts';
import type { Command } from '../../../src/rules/match/table.ts';
import { Announcer } from '../../../src/ui/access/announcer.ts';
import { mostUseful, remembering } from '../../../src/ui/access/lists.ts';
import { extended, type LogEntry } from '../../../src/ui/battle/log.tsx';
import type { Desk, Hud } from '../../../src/ui/system-screen.ts';
import { screenFor } from '../../../src/ui/systems.ts';
import { setupFor } from '../../battle/run.ts';

export async function listenTo(id: string, seed = 'tulip', players: Player[] = ['person', 'recruit']) {
  const setup = setupFor(id, players, seed);
  const screen = screenFor(setup.scenario.system);
  const [myTurn, curtained] = [signal(false), signal(false)];
  const notices: string[] = [];
  let log: LogEntry[] = [];
  const now: { waiting: boolean; failure?: unknown } = { waiting: false };
  const battle = new RunningBattle(
    setup,
    {
      decide: (...question) => Promise.resolve(decide(...question)),
      counsel: () => Promise.reject(new Error('No hints.')),
      dismiss() {},
    },
    {
      resume: () => void (myTurn.value = now.waiting = false),
      watch({ after, events }) {
        view.value = after;
        announcer.follow((log = extended(log, screen.log(events, after))));
        return Promise.resolve();
      },
      standingOrder: (position): Command | null => hud.standingOrder?.(position) ?? null,
      wait(position) {
        now.waiting = true;
        batch(() => {
          view.value = position;
          myTurn.value = position.toAct !== null;
        });
      },
      fail: (failure) => Object.assign(now, { waiting: true, failure }),
    },
    {},
  );
  const view = signal(battle.view());
  const desk: Partial<Desk> = {
    view,
    myTurn,
    showing: signal(false),
    veiled: signal(false),
    shared: false,
    give: (command) => battle.give(command).then((answer) => (answer.ok ? answer.events : null)),
    ask: () => Promise.resolve(true),
    notify: (message) => void notices.push(message),
    byPerson: () => true,
    nameOf: (side) => side,
    reveal() {},
  };
  const hud: Hud = screen.createHud(desk as Desk);
  const announcer: Announcer = new Announcer({ view, hud, curtained, nameOf: (side) => side }, log);
  const transcript: string[] = [];
  async function hear(action: () => unknown) {
    announcer.clear();
    action();
    do await new Promise((resolve) => setImmediate(resolve));
    while (!now.waiting);
    if (now.failure) throw new Error('The battle failed.', { cause: now.failure });
    announcer.catchUp();
    const lines = announcer.lines.value.map(({ text }) => text);
    transcript.push(...lines);
    return lines.join(' ');
  }
  const list = (title: string) =>
    hud.reader
      .lists()
      .find((each) => each.title === title)!
      .entries();
  const opening = await hear(() => battle.start());
  return {
    battle,
    hud,
    view,
    myTurn,
    curtained,
    announcer,
    notices,
    transcript,
    opening,
    hear,
    list,
    log: () => log,
    press: (key: string) => hear(() => hud.press({ key } as KeyboardEvent)),
    pick: () =>
      hear(() => {
        announcer.expectChoice();
        const lists = hud.reader.lists().map(remembering);
        lists[mostUseful(lists)]!.entries()[0]!.choose();
      }),
  };
}
