import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { type KeyPairs, KeySheet } from '../access/key-sheet.tsx';
import { isTyping } from '../pages/use-keys.ts';
import { Modal, type ModalProps } from './modal.tsx';

const KEYS: KeyPairs = [
  ['Tab, Shift + Tab', 'The next control; the one before'],
  ['Enter, Space', 'Press a button. Space also ticks a box'],
  ['Arrows', 'Choose in a row or a list'],
  ['Esc', 'Close the dialog'],
  ['?', 'This list. With the dialog closed, the keys of the screen behind it'],
];

/** A modal dialog, in which `?` lists the keys as it does on any screen. */
export function Dialog(props: Omit<ModalProps, 'onKey'>): JSX.Element {
  const asked = useSignal(false);
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === '?' && !isTyping(event)) asked.value = true;
  };
  return (
    <>
      <Modal {...props} onKey={onKey} />
      {asked.value && <KeySheet pairs={KEYS} onClose={() => (asked.value = false)} />}
    </>
  );
}
