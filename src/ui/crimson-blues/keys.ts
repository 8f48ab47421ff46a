import { occupantOf } from '../../rules/crimson-blues/field.ts';
import { ARROWS } from '../battle/keys.ts';
import type { Controls } from './controls.ts';

export const KEYS = [
  ['Click twice, or Enter', 'Move or attack'],
  ['1 to 0', 'Choose an action; again for its next kind'],
  ['W', 'Next weapon'],
  ['T, Shift + T', 'Next and last target'],
  ['Arrows', 'Move the cursor'],
  ['E', 'End the turn'],
  ['I', 'Inspect the figure pointed at'],
  ['N', 'Next member of a Roving party'],
  ['V, X, R', 'Show sight, danger, range bands'],
] as const;

export function press(controls: Controls, { key, shiftKey }: KeyboardEvent): boolean {
  if (key === 'Escape') return controls.cancel();
  const square = controls.square.value;
  const arrow = ARROWS[key];
  const group = controls.groups.value.find((candidate) => candidate.key === key);
  const anyTime: Record<string, () => void> = {
    v: () => controls.toggle('sight'),
    x: () => controls.toggle('danger'),
    r: () => controls.toggle('ranges'),
    i: () => controls.inspect(((square && occupantOf(controls.view, square)) ?? controls.actor.value)?.id),
  };
  const onMyTurn: Record<string, () => void> = {
    enter: () => void controls.commit(),
    e: () => void controls.endTurn(),
    w: () => controls.nextWeapon(),
    t: () => controls.nextTarget(shiftKey ? -1 : 1),
    n: () => controls.nextLeader(),
    ...(arrow && { [key.toLowerCase()]: () => controls.moveCursor(arrow) }),
    ...(group && { [key]: () => controls.choose(group) }),
  };
  const action = anyTime[key.toLowerCase()] ?? (controls.desk.myTurn.value ? onMyTurn[key.toLowerCase()] : undefined);
  action?.();
  return action !== undefined;
}
