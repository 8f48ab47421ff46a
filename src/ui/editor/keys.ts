// The editor by keyboard.
import { clamp, rounded, sizeOf } from '../../editor/field.ts';
import type { Piece } from '../../editor/piece.ts';
import { ownerOf, piecesOf } from '../../editor/pieces.ts';
import type { Shape } from '../../editor/tool.ts';
import type { Point } from '../../rules/board/square.ts';
import { ARROWS, cameraAction } from '../battle/keys.ts';
import { isTyping } from '../pages/use-keys.ts';
import type { Bench } from './bench.ts';
import type { Hands } from './hands.ts';
import { groupsOf } from './shapes.ts';

const LONG_STRIDE = 10;

const SHAPE_KEYS: Readonly<Record<string, readonly Shape[]>> = {
  b: ['brush', 'freehand'],
  l: ['line', 'corners'],
  r: ['rectangle'],
  o: ['frame'],
  g: ['fill'],
};

export const EDITOR_KEYS = [
  ['V, 1 to 9, E', 'Select; a group of tools; the eraser'],
  ['B, L, R, O, G', 'Brush, line, rectangle, outline, fill'],
  ['Arrows', 'Move the cursor, or what is selected; ten at a time with Ctrl or Alt'],
  ['Enter', 'Click at the cursor'],
  ['Space', 'Start a drag, or end it'],
  ['N, C', 'The next thing on the field; the next corner of a shape'],
  ['[ and ]', 'Turn a vessel or a valve'],
  ['Delete', 'Remove what is selected'],
  ['Z, Y', 'Undo, redo'],
  ['Esc', 'Cancel, put the tool down, or let go'],
  ['Right drag, two fingers, Shift + arrows', 'Pan'],
  ['Wheel, pinch, + and −, F', 'Zoom; fit the map'],
] as const;

function middleOfView(board: HTMLElement): Point {
  const { originX = 0, originY = 0, squareSize = 1 } = board.dataset;
  return { x: (board.clientWidth / 2 - +originX) / +squareSize, y: (board.clientHeight / 2 - +originY) / +squareSize };
}

function step(bench: Bench, hands: Hands, board: HTMLElement, way: Point, times: number): void {
  const { draft } = bench;
  const [tool, piece] = [bench.tool.value, bench.piece.value];
  const stride = times * (draft.chart || tool?.fine ? 0.5 : 1);
  if (!tool && piece?.at && !hands.isPressed) {
    const to = { x: piece.at.x + way.x * times, y: piece.at.y + way.y * times };
    const nudged =
      draft.chart && piece.path[2] !== 'objectives'
        ? { x: piece.at.x + way.x * stride, y: piece.at.y + way.y * stride }
        : to;
    bench.edit(() => piece.moved(nudged), piece.key);
    bench.selected.value = piece.becomes ?? piece.key;
    hands.move(nudged);
  } else {
    const { width, height } = sizeOf(draft);
    const from = bench.cursor.value;
    const { x, y } = from ? { x: from.x + way.x * stride, y: from.y + way.y * stride } : middleOfView(board);
    hands.move({ x: clamp(rounded(x, 2), 0, width), y: clamp(rounded(y, 2), 0, height) });
  }
  bench.reveal(bench.cursor.value!);
}

function selectNext(bench: Bench, pieces: readonly Piece[], back: boolean): void {
  const at = pieces.findIndex(({ key }) => key === bench.selected.value);
  const next = pieces.at(back ? Math.max(0, at) - 1 : (at + 1) % pieces.length);
  if (next) bench.select(next.key);
}

function actionFor(bench: Bench, hands: Hands, board: HTMLElement, event: KeyboardEvent): (() => void) | null {
  const { target, shiftKey, altKey } = event;
  const [key, commands] = [event.key.toLowerCase(), event.ctrlKey || event.metaKey];
  const [cursor, piece, arrow] = [bench.cursor.value, bench.piece.value, ARROWS[event.key]];
  if (key === 'z' || key === 'y') return () => bench.travel(key === 'z' && !shiftKey ? 'undo' : 'redo');
  if (arrow && target instanceof HTMLInputElement) return null;
  if (arrow && !shiftKey) {
    return () => {
      board.focus({ preventScroll: true });
      step(bench, hands, board, arrow, commands || altKey ? LONG_STRIDE : 1);
    };
  }
  if (commands || (altKey && !/[[\]]/.test(key))) return null;
  if (key === 'enter' || key === ' ') {
    if (target !== board || !cursor || event.repeat) return null;
    return () => (hands.isPressed ? hands.release() : key === ' ' ? void hands.press(cursor) : hands.click(cursor));
  }
  const groups = groupsOf(bench.tools);
  const group = key === 'e' ? 'Eraser' : /^[1-9]$/.test(key) ? groups[Number(key) - 1] : undefined;
  if (group) return () => bench.take(bench.tools.find((tool) => tool.group === group)!);
  const turn = (steps: number) => () => piece?.turned && bench.edit(() => piece.turned!(steps), piece.key);
  const actions: Record<string, (() => unknown) | undefined> = {
    v: () => bench.take(null),
    n: () => selectNext(bench, piecesOf(bench.draft), shiftKey),
    c: () => selectNext(bench, ownerOf(bench.draft, bench.selected.value)?.handles?.() ?? [], shiftKey),
    '[': turn(-1),
    ']': turn(1),
    delete: () => bench.removeSelected(),
    backspace: () => bench.removeSelected(),
  };
  if (SHAPE_KEYS[key]) return () => SHAPE_KEYS[key]!.forEach((shape) => bench.chooseShape(shape));
  return actions[key] ?? (key === 's' ? null : cameraAction(bench, event));
}

export function pressKey(bench: Bench, hands: Hands, board: HTMLElement, event: KeyboardEvent): void {
  // Escape is pressed too often here to let it close the page.
  const action =
    event.key === 'Escape'
      ? () => (isTyping(event) ? board.focus() : hands.cancel())
      : !isTyping(event) && actionFor(bench, hands, board, event);
  if (!action) return;
  event.preventDefault();
  action();
}
