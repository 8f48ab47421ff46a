import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { LONGEST_TITLE } from '../../formats/record.ts';
import { Dialog } from '../parts/dialog.tsx';

interface Props {
  readonly heading: string;
  readonly action: string;
  readonly name: string;
  readonly onName: (name: string) => void;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

export function NameDialog({ heading, action, name, onName, onClose, children }: Props): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    field.current!.focus();
    field.current!.select();
  }, []);
  const submit = (event: Event): void => {
    event.preventDefault();
    onName(field.current!.value);
  };
  return (
    <Dialog label={heading} kind="saving" onClose={onClose}>
      <h2>{heading}</h2>
      <form onSubmit={submit}>
        <input
          ref={field}
          type="text"
          aria-label="Name"
          autoComplete="off"
          required
          maxLength={LONGEST_TITLE}
          defaultValue={name}
        />
        {children}
        <div class="buttons">
          <button type="button" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" class="primary">
            {action}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
