import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

const HOLD_MS = 500;

/** An element's tooltip, without the key that it ends on, as in "Inspect (I)". */
function tipOf(title: string): string {
  return title.replace(/ \((\S|Esc|Space)\)$/, '');
}

/** Shows a finger the tooltips that a mouse gets: on a tap or, where a tap does something else, on a long press. */
export function TouchTips(): JSX.Element {
  const tip = useSignal<string | null>(null);
  const element = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    const lifetime = new AbortController();
    const options = { signal: lifetime.signal, capture: true };
    const screen = element.current!.parentElement!;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let tapped: string | null = null;
    let held = false;
    let pressedAt = 0;
    const press = ({ target, pointerType, timeStamp }: PointerEvent): void => {
      clearTimeout(timer);
      tip.value = tapped = null;
      held = false;
      pressedAt = timeStamp;
      const titled = pointerType === 'touch' && (target as Element).closest<HTMLElement>('[title]');
      if (!titled || !titled.title) return;
      const words = tipOf(titled.title);
      if (!(target as Element).closest('button, a, select, input')) tapped = words;
      timer = setTimeout(() => {
        held = true;
        tip.value = words;
      }, HOLD_MS);
    };
    const release = ({ type, timeStamp }: PointerEvent): void => {
      clearTimeout(timer);
      if (type !== 'pointerup' || (held && timeStamp - pressedAt >= HOLD_MS)) return;
      // On a busy page the timer can fire although the finger was lifted in time.
      held = false;
      tip.value = tapped;
    };
    // A long press asks what the button is for, and must not press it too.
    const swallow = (event: MouseEvent): void => {
      if (!held || (event.type === 'click' && event.detail === 0)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    screen.addEventListener('pointerdown', press, options);
    screen.addEventListener('pointerup', release, options);
    screen.addEventListener('pointercancel', release, options);
    screen.addEventListener('click', swallow, options);
    screen.addEventListener('contextmenu', swallow, options);
    return () => {
      lifetime.abort();
      clearTimeout(timer);
    };
  }, []);
  // As a popover it lies over an open dialog too.
  useEffect(() => {
    element.current!.togglePopover(tip.value !== null);
  }, [tip.value]);
  return (
    <p ref={element} class="touch-tip" popover="manual">
      {tip.value}
    </p>
  );
}
