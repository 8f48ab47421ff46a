import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  readonly primary?: boolean;
  readonly label?: string;
  /** With this it takes one file, of these types. */
  readonly only?: string;
  readonly onPick: (files: File[]) => void;
  readonly children: ComponentChildren;
}

export function FileButton({ primary, label, only, onPick, children }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const picked = (): void => {
    const files = [...(input.current!.files ?? [])];
    input.current!.value = '';
    if (files.length > 0) onPick(files);
  };
  return (
    <>
      <button
        type="button"
        class={primary ? 'primary' : undefined}
        aria-label={label}
        onClick={() => input.current!.click()}
      >
        {children}
      </button>
      <input ref={input} type="file" accept={only} multiple={!only} hidden onChange={picked} />
    </>
  );
}
