import { SPEEDS } from '../../rules/machina-vessels/field.ts';
import { after, type KeyActions } from '../hud/grid-controls.ts';
import type { Controls } from './controls.ts';
import type { Chore } from './plan.ts';

export const CHORE_KEYS: Readonly<Record<Chore, string>> = {
  reload: 'L',
  repair: 'P',
  'change-level': 'D',
  'buy-card': 'B',
};

export const KEYS = [
  ['Enter', 'Do what the gold button says'],
  ['1 to 7, or ← →', 'Choose a Speed Card'],
  ['← → and ↑ ↓', 'Turn at the start, and halfway'],
  ['T, W', 'Next target, next weapon'],
  ['1 to 9', 'Choose a card; again to play it'],
  ['L, P, D, B', 'Reload, repair, dive or climb, buy a card'],
  ['E', 'End the turn'],
  ['M', 'Ruler. The arrows move its end, and Enter starts it there'],
  ['X, R', 'Show enemy moves, arcs'],
  ['H', 'Hide or show your hand, between people'],
] as const;

type Stepper = (step: number) => void;

function arrows(across: Stepper, down: Stepper): KeyActions {
  return {
    arrowleft: () => across(-1),
    arrowright: () => across(1),
    arrowup: () => down(-1),
    arrowdown: () => down(1),
  };
}

function shiftSpeed(controls: Controls, step: number): void {
  const next = SPEEDS[SPEEDS.indexOf(controls.speed.value!) + step];
  if (next) controls.chooseSpeed(next);
}

function nextOption(controls: Controls): void {
  const ready = controls.options.value.filter((option) => option.ready);
  const next = after(ready, controls.plan.value ?? undefined);
  if (next) controls.chooseOption(next);
}

/** The arrows work the telegraph, then the helm, and then go from target to target. */
export function keysOf(controls: Controls): KeyActions {
  const keys = { ...controls.keysFor(CHORE_KEYS), w: () => nextOption(controls) };
  const nextTarget: Stepper = (step) => controls.nextTarget(step);
  if (controls.steering.value)
    return {
      ...keys,
      ...arrows(
        (step) => controls.steer('first', step),
        (step) => controls.steer('second', step),
      ),
    };
  if (controls.phase.value !== 'ringing') return { ...keys, ...arrows(nextTarget, nextTarget) };
  return {
    ...keys,
    ...Object.fromEntries(SPEEDS.map((speed, i) => [i + 1, (): void => controls.chooseSpeed(speed)])),
    ...arrows((step) => shiftSpeed(controls, step), nextTarget),
  };
}
