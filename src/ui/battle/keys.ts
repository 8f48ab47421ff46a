import type { Director } from './director.ts';
import { nextPace } from './pace.ts';

export const ZOOM_STEP = 1.25;
const PAN_STEP = 120;

export const ARROWS: Readonly<Record<string, { x: number; y: number }>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export const SHARED_KEYS = [
  ['Drag, or Shift + arrows', 'Pan'],
  ['Wheel, or + and −', 'Zoom'],
  ['F', 'Fit the map'],
  ['Space', 'Skip to your next turn'],
  ['S', 'Change the speed'],
  ['Esc', 'Take back a choice, or pause'],
] as const;

function sharedAction(director: Director, { key, shiftKey }: KeyboardEvent): (() => void) | null {
  const arrow = ARROWS[key];
  if (arrow && shiftKey) return () => director.stage?.pan(arrow.x * PAN_STEP, arrow.y * PAN_STEP);
  const actions: Record<string, () => void> = {
    '+': () => director.stage?.zoom(ZOOM_STEP),
    '=': () => director.stage?.zoom(ZOOM_STEP),
    '-': () => director.stage?.zoom(1 / ZOOM_STEP),
    f: () => director.stage?.fit(),
    s: nextPace,
    ' ': () => director.skipAll(),
  };
  return actions[key.toLowerCase()] ?? null;
}

export function pressKey(director: Director, event: KeyboardEvent): void {
  const pressesButton = event.target instanceof HTMLButtonElement && (event.key === 'Enter' || event.key === ' ');
  // A held key would run on into the next choice, which may be another person's.
  if (event.repeat && /^(Enter|\w)$/.test(event.key)) return event.preventDefault();
  if (event.ctrlKey || event.metaKey || event.altKey || pressesButton || document.querySelector('dialog[open]')) return;
  const pauses = event.key === 'Escape' || event.key === '?';
  if (director.curtained.value && !pauses) return;
  const action = sharedAction(director, event);
  if (action) action();
  else if (director.curtained.value || !director.hud.press(event)) {
    if (!pauses) return director.skip();
    director.narrator.paused.value = true;
  } else if (event.target instanceof HTMLButtonElement) {
    // The keys have gone back to the board, so Enter must commit the plan and not press this button.
    event.target.blur();
  }
  event.preventDefault();
}
