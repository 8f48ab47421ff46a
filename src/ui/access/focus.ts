// Where the keyboard's focus goes on a battle's screen.

/** Tab stops once in each of these rows of controls, and the arrows move within it. */
const ROWS = `.initiative, .controls, .tools, .rewinding, .actions, .hand, .card-table, .timeline, .telegraph, .wheel,
  .awareness, .dice-chooser, .wound-chooser, .habits, .details`;
const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export function dialogIsOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

/** The board of the screen that is on top, or the curtain that stands in for it. */
export function focusBoard(): void {
  const screen = [...document.querySelectorAll('.battle')].find((each) => !each.closest('[inert]'));
  const curtain = screen?.querySelector<HTMLElement>('.curtain');
  if (curtain) curtain.tabIndex = -1;
  (curtain ?? screen?.querySelector<HTMLElement>('.board'))?.focus({ preventScroll: true });
}

/** Gives the focus to the board if the control that had it is gone, disabled or inert. */
export function rescueFocus(): void {
  const { activeElement, body } = document;
  const lost =
    !activeElement ||
    activeElement === body ||
    activeElement.matches('.layer, :disabled, [inert] *, [data-curtain=true] .board');
  if (lost && !dialogIsOpen() && getSelection()?.isCollapsed !== false) focusBoard();
}

/** The controls of the row that the element is in. None if it is in no row. */
export function rowOf(element: EventTarget | null): HTMLElement[] {
  const row = element instanceof Element && !element.closest('dialog') && element.closest(ROWS);
  const controls = row ? [...row.querySelectorAll<HTMLElement>('button, a[href], input, summary, [tabindex]')] : [];
  return controls.filter(
    (control) =>
      control.tabIndex >= 0 && !control.matches(':disabled, [inert] *') && control.getClientRects().length > 0,
  );
}

/** Hides the rest of the row from the browser until it has moved the focus. */
function leaveRow(others: readonly HTMLElement[]): void {
  const written = others.map((control) => control.getAttribute('tabindex'));
  for (const control of others) control.tabIndex = -1;
  const restore = (): void => {
    for (const [i, control] of others.entries()) {
      if (written[i] === null) control.removeAttribute('tabindex');
      else control.setAttribute('tabindex', written[i]!);
    }
  };
  setTimeout(restore);
}

/** Says whether it used the key, which the battle must then not have. */
export function moveInRow({ key, target, shiftKey }: KeyboardEvent): boolean {
  const row = rowOf(target);
  const at = row.findIndex((control) => control === target);
  if (at < 0) return false;
  const step = STEPS[key];
  const slides = target instanceof HTMLInputElement && (key === 'ArrowLeft' || key === 'ArrowRight');
  if (key === 'Tab') leaveRow(row.toSpliced(at, 1));
  else if (key === 'Escape' && row[at]!.closest('footer, aside')) focusBoard();
  else if (step && !shiftKey && !slides) row.at((at + step) % row.length)!.focus();
  else return false;
  return key !== 'Tab';
}
