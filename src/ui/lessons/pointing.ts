// Shows the learner where to look: on the board with overlays, and in the panels with `data-pointed`.
import type { Overlay, Token } from '../../game/stage.ts';
import type { Panel, Place, Pointer } from '../../lessons/format.ts';
import type { Point, Square } from '../../rules/board/square.ts';

const PANELS: Readonly<Record<Panel, string>> = {
  forecast: 'aside .details',
  log: '.log',
  order: 'header .initiative',
  figure: 'footer .actor',
  commit: '.commit .primary',
  hand: '.hand .held',
  telegraph: '.telegraph button:not([aria-disabled=true])',
  timeline: '.timeline',
  choice: '.awareness .chips, .wound-chooser, .dice-chooser',
};

export function squareAt(place: Place, tokens: readonly Token[]): Square | null {
  return typeof place === 'string' ? (tokens.find(({ id }) => id === place)?.at ?? null) : place;
}

/** The largest squares, up to `largest` pixels, that keep all these in view, and where the map's corner then lies. */
export function closeUp(
  squares: readonly Square[],
  { width, height }: { width: number; height: number },
  largest: number,
): { size: number; origin: Point } {
  const [xs, ys] = [squares.map(({ x }) => x), squares.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs) + 1, Math.min(...ys), Math.max(...ys) + 1];
  // Half a square is kept at each side, and a whole one above and below, where the buttons lie.
  const size = Math.min(largest, width / (right - left + 1), height / (bottom - top + 2));
  return { size, origin: { x: (width - (left + right) * size) / 2, y: (height - (top + bottom) * size) / 2 } };
}

export function marksFor(pointers: readonly Pointer[], tokens: readonly Token[]): Overlay[] {
  return pointers.flatMap((pointer): Overlay[] => {
    const at = 'at' in pointer && squareAt(pointer.at, tokens);
    if (!at) return [];
    const mark: Overlay =
      typeof pointer.at === 'string'
        ? { kind: 'reticle', at, tone: 'good' }
        : { kind: 'cursor', at, tone: 'good', firm: true };
    const above = { x: at.x + 0.5, y: at.y - 0.3 };
    return pointer.label ? [mark, { kind: 'tag', at: above, text: pointer.label, tone: 'good', loud: true }] : [mark];
  });
}

function isNamed(control: Element, name: string): boolean {
  const text = control.getAttribute('aria-label') ?? (control.querySelector('.card') ?? control).textContent;
  return control.querySelector('.card') ? text.includes(name) : text.trim().startsWith(name);
}

function elementsFor(pointer: Pointer, screen: Element): Element[] {
  if ('panel' in pointer) return [...screen.querySelectorAll(PANELS[pointer.panel])];
  if (!('button' in pointer)) return [];
  const controls = screen.querySelectorAll(':is(main, footer, aside) :is(button, input)');
  return [...controls].filter((control) => isNamed(control, pointer.button));
}

/** Keeps the pointed panels and buttons marked as they come and go, until the returned function is called. */
export function pointAt(pointers: readonly Pointer[], screen: Element): () => void {
  const mark = (wanted: readonly Element[]): void => {
    for (const element of new Set([...screen.querySelectorAll('[data-pointed]'), ...wanted]))
      element.toggleAttribute('data-pointed', wanted.includes(element));
  };
  const refresh = (): void => mark(pointers.flatMap((pointer) => elementsFor(pointer, screen)));
  const observer = new MutationObserver(refresh);
  observer.observe(screen, { childList: true, characterData: true, subtree: true });
  refresh();
  // It may lie below the fold of the side column.
  if (pointers[0]) elementsFor(pointers[0], screen)[0]?.scrollIntoView({ block: 'nearest' });
  return () => {
    observer.disconnect();
    mark([]);
  };
}
