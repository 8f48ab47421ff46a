// The controls at a desk with no screen, in front of a battle whose commands the caller carries out.
import { signal } from '@preact/signals';
import type { ChinaView } from '../../../src/rules/china-bright/field.ts';
import type { ChinaShapes } from '../../../src/rules/china-bright/system.ts';
import type { Command } from '../../../src/rules/match/table.ts';
import { Controls } from '../../../src/ui/china-bright/controls.ts';
import type { Desk } from '../../../src/ui/system-screen.ts';

export function controlsFor(first: ChinaView, give: (command: Command) => void) {
  const view = signal(first);
  const told: string[] = [];
  const desk: Partial<Desk<ChinaShapes>> = {
    view,
    myTurn: signal(true),
    give: (command) => Promise.resolve((give(command), [])),
    ask: ({ title }) => Promise.resolve(told.push(title) > 0),
    notify: (message) => void told.push(message),
    reveal() {},
  };
  return { controls: new Controls(desk as Desk<ChinaShapes>), view, told };
}
