import { dialogIsOpen, focusBoard } from '../access/focus.ts';
import type { KeyGroup } from '../access/key-sheet.tsx';
import { toggleMute } from '../sound/mute-button.tsx';
import type { SystemScreen } from '../system-screen.ts';
import type { Director } from './director.ts';
import { nextPace } from './pace.ts';
import type { Theatre } from './theatre.ts';

export const ZOOM_STEP = 1.25;
const PAN_STEP = 120;

export const ARROWS: Readonly<Record<string, { x: number; y: number }>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export const CAMERA_KEYS = [
  ['Drag, or Shift + arrows', 'Pan'],
  ['Wheel, or + and −', 'Zoom'],
  ['F', 'Fit the map'],
  ['S', 'Change the speed'],
] as const;

export const LOOKING_KEYS: KeyGroup = {
  title: 'Looking around',
  pairs: [
    ['J', 'List targets, places and figures'],
    ['K', 'Have a screen reader say where things stand'],
    ['I', 'Inspect the figure at the cursor'],
    ['Tab', 'Next row of buttons. The arrows move along it'],
    ...CAMERA_KEYS,
    ['U', 'Mute'],
  ],
};

export const BATTLE_KEYS: KeyGroup = {
  title: 'The battle',
  pairs: [
    ['Space', 'Skip to your next turn'],
    ['Q', 'Ask for a hint; again to take it'],
    ['O', 'Open the forecast in the odds lab'],
    ['Z, Y', 'Undo, redo'],
    ['Esc', 'Back to the board, take back a choice, or pause'],
    ['?', 'This sheet'],
  ],
};

export function systemKeys({ keys }: SystemScreen): KeyGroup[] {
  return [{ title: 'Orders', pairs: keys }, LOOKING_KEYS];
}

export function cameraAction({ stage }: Pick<Theatre, 'stage'>, { key, shiftKey }: KeyboardEvent): (() => void) | null {
  const arrow = ARROWS[key];
  if (arrow && shiftKey) return () => stage?.pan(arrow.x * PAN_STEP, arrow.y * PAN_STEP);
  const actions: Record<string, () => void> = {
    '+': () => stage?.zoom(ZOOM_STEP),
    '=': () => stage?.zoom(ZOOM_STEP),
    '-': () => stage?.zoom(1 / ZOOM_STEP),
    f: () => stage?.fit(),
    s: nextPace,
    u: toggleMute,
  };
  return actions[key.toLowerCase()] ?? null;
}

function sharedAction(director: Director, event: KeyboardEvent): (() => void) | null {
  const { hints } = director;
  const actions: Record<string, () => void> = {
    ' ': () => director.skipAll(),
    z: () => (event.shiftKey ? director.redo() : director.undo()),
    y: () => director.redo(),
    q: () => void (hints.shown.value ? hints.take() : hints.ask()),
    ...(hints.shown.value && { escape: () => void hints.dismiss() }),
  };
  return cameraAction(director, event) ?? actions[event.key.toLowerCase()] ?? null;
}

/** Whether the key is for the battle, and not for the browser, a dialog or the button that has the focus. */
export function claimsKey(event: KeyboardEvent): boolean {
  const pressesButton = event.target instanceof HTMLButtonElement && (event.key === 'Enter' || event.key === ' ');
  // A held key would run on into the next choice, which may be another person's.
  const held = event.repeat && /^(Enter|\w)$/.test(event.key);
  if (held) event.preventDefault();
  const browsers = event.altKey || ((event.ctrlKey || event.metaKey) && !/^[yz]$/i.test(event.key));
  return !held && !browsers && !pressesButton && !dialogIsOpen();
}

export function pressKey(director: Director, event: KeyboardEvent, showKeys: () => void): void {
  if (!claimsKey(event)) return;
  if (event.key === '?') return showKeys();
  const pauses = event.key === 'Escape';
  if (director.curtained.value && !pauses) return;
  const action = sharedAction(director, event);
  if (action) action();
  else if (director.curtained.value || !director.hud.press(event)) {
    if (!pauses) return director.skip();
    director.narrator.paused.value = true;
  } else if (event.target instanceof HTMLButtonElement || event.target instanceof HTMLAnchorElement) {
    // The keys have gone back to the board, so Enter must commit the plan and not press this button.
    focusBoard();
  }
  event.preventDefault();
}
