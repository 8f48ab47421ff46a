import { standingAllies } from '../../rules/cyborg-commando/field.ts';
import { repertoire } from '../../rules/cyborg-commando/orders.ts';
import { after, type KeyActions, LENS_KEYS } from '../hud/grid-controls.ts';
import type { Controls } from './controls.ts';

export const KEYS = [
  ['1 to 9, Backspace', 'Choose an action; take one back'],
  ['L', 'Same as last turn'],
  ['N', 'Next figure'],
  ['Arrows, then Enter', 'Draw a route'],
  ['T, then Enter', 'Choose a target'],
  ['[ and ]', 'Less and more PAD'],
  ['Enter, or E', 'Announce, attack, play on'],
  ['G', 'Forgo'],
  ['P, full stop', 'Pause the turn; one step'],
  LENS_KEYS,
] as const;

export function keysOf(controls: Controls): KeyActions {
  const { view } = controls;
  const actor = controls.actor.value;
  const actions = actor ? repertoire(view, actor) : [];
  return {
    ...Object.fromEntries(actions.map((action, i) => [`${i + 1}`, () => controls.announce(action)])),
    n: () => controls.select(after(standingAllies(controls.intended.value, view.side), actor ?? undefined)?.id),
    l: () => controls.repeatLastTurn(),
    backspace: () => controls.takeBackLast(),
    g: () => controls.forgoNow(),
    '[': () => controls.changePad(-1),
    ']': () => controls.changePad(1),
    '.': () => void controls.playOn(),
  };
}
