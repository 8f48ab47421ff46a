import { setScore } from '../../sandbox/edits.ts';
import { figureById } from '../../rules/match/figures.ts';
import { kitOf, layOut } from '../../sandbox/layout.ts';
import { outlookIn } from '../../sandbox/prospects.ts';
import { ARROWS, CAMERA_KEYS, cameraAction } from '../battle/keys.ts';
import { after } from '../hud/grid-controls.ts';
import type { Bench } from './bench.ts';

export const KEYS = [
  ['N, T', 'Next attacker, next target; Shift goes back'],
  ['X', 'Swap them'],
  ['Arrows', 'Move the piece in hand, or the cursor'],
  ['[ and ]', 'Turn a vessel'],
  ['Enter', 'Click at the cursor; without one, attack'],
  ['Esc', 'Put down, let go, cancel'],
  ['Delete', 'Remove the piece in hand'],
  ['Z, Y', 'Undo, redo'],
  ['V, P', 'Shade the unseen; present'],
  ['O', 'Open the forecast in the odds lab'],
  ...CAMERA_KEYS,
] as const;

type Actions = Readonly<Record<string, () => void>>;

/** By a step of the held figure's slider, round and round. */
function turn({ scene, hands, history }: Bench, steps: number): void {
  const id = hands.held.value;
  if (typeof id !== 'string') return;
  const score = kitOf(scene)
    .scores(figureById(layOut(scene), id)!, scene.source.scenario)
    .find(({ input }) => input.kind === 'slider');
  if (score?.input.kind !== 'slider') return;
  const { most, step } = score.input;
  history.edit((now) => setScore(now, id, score, (Number(score.value) + steps * step + most + step) % (most + step)));
}

function editing(bench: Bench, { key, shiftKey }: KeyboardEvent): Actions {
  const { scene, hands, roller } = bench;
  const [arrow, step] = [ARROWS[key], shiftKey ? -1 : 1];
  const show = (): void => {
    if (hands.held.value) bench.stage?.reveal(hands.squareOf(hands.held.value));
  };
  const nudge = (): void => {
    const at = hands.nudge(arrow!);
    bench.stage?.reveal(at);
  };
  return {
    ...(arrow && { [key.toLowerCase()]: nudge }),
    n() {
      hands.choose(
        after(
          scene.figures.map(({ entry }) => entry.id),
          scene.chosen ?? undefined,
          step,
        ) ?? null,
      );
      show();
    },
    t() {
      hands.aim(
        (after<unknown>(
          outlookIn(scene).map(({ aim }) => aim.figure.id),
          scene.target,
          step,
        ) as string | null) ?? null,
      );
      show();
    },
    x: () => hands.swap(),
    '[': () => turn(bench, -1),
    ']': () => turn(bench, 1),
    enter: () => (hands.cursor.value ? hands.pick(hands.cursor.value) : void roller.start()),
    delete: () => hands.remove(),
    backspace: () => hands.remove(),
    escape() {
      if (!hands.letGo()) bench.present(false);
    },
  };
}

export function pressKey(bench: Bench, event: KeyboardEvent): void {
  const { target, key, altKey, ctrlKey, metaKey, shiftKey } = event;
  const isIn = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null;
  if (key === 'Escape' && bench.isBusy) return bench.cancelAttack();
  const typing = isIn('select, input:not([type=checkbox])');
  const pressing = (key === 'Enter' || key === ' ') && isIn('button, a, summary, input');
  if (typing || pressing || altKey || ((ctrlKey || metaKey) && !/^[yz]$/i.test(key)) || event.defaultPrevented) return;
  // A held Enter would attack again and again.
  if (key === 'Enter' && event.repeat) return;
  const always: Actions = {
    z: () => (shiftKey ? bench.redo() : bench.undo()),
    y: () => bench.redo(),
    v: () => (bench.shaded.value = !bench.shaded.value),
    p: () => bench.present(!bench.presenting.value),
  };
  const own = bench.isBusy ? undefined : editing(bench, event)[key.toLowerCase()];
  const action = cameraAction(bench, event) ?? always[key.toLowerCase()] ?? own;
  if (!action) return bench.roller.performance.skip();
  event.preventDefault();
  action();
  // The keys have gone to the board, so Enter must click there and not press the last button again.
  if (action === own && isIn('button'))
    document.querySelector<HTMLElement>('.sandbox .board')?.focus({ preventScroll: true });
}
