import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { classes } from '../format.ts';
import { useCovered } from '../pages/layer.tsx';

export interface ModalProps {
  readonly label: string;
  readonly kind?: string;
  /** Called on Escape. */
  readonly onClose: () => void;
  /** Hears the other keys, none of which reaches the screen behind. */
  readonly onKey?: (event: KeyboardEvent) => void;
  readonly children: ComponentChildren;
}

/** The frame of a dialog. Its gold button takes the focus, so that Enter presses it, unless another button has `autofocus`. */
export function Modal({ label, kind, onClose, onKey, children }: ModalProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  // An open dialog lies over everything, so it closes for as long as a page should.
  const covered = useCovered();
  useLayoutEffect(() => {
    if (covered.value) return undefined;
    const dialog = element.current!;
    const resumed = dialog.querySelector<HTMLElement>(':focus');
    dialog.showModal();
    const first =
      dialog.querySelector<HTMLElement>('button[autofocus]') ?? dialog.querySelector<HTMLElement>('.primary');
    (resumed ?? first)?.focus({ preventScroll: true });
    // Opening scrolls to the first control, which may come after all the words.
    if (!resumed) dialog.scrollTop = 0;
    return () => dialog.close();
  }, [covered.value]);
  const onKeyDown = (event: KeyboardEvent): void => {
    event.stopPropagation();
    if (event.key !== 'Escape') return onKey?.(event);
    event.preventDefault();
    onClose();
  };
  // The browser tells of a closing late. By then another dialog may have taken this one's place.
  const onClosed = (): void => {
    if (element.current?.isConnected && !element.current.open && !covered.value) onClose();
  };
  return (
    <dialog ref={element} class={classes('dialog', kind)} aria-label={label} onKeyDown={onKeyDown} onClose={onClosed}>
      {children}
    </dialog>
  );
}
