import { useEffect, useRef } from 'preact/hooks';
import { useCovered } from './layer.tsx';

export function isTyping({ target }: KeyboardEvent): boolean {
  return (
    target instanceof Element &&
    target.matches('textarea, select, input:not([type=range], [type=checkbox], [type=radio])')
  );
}

/** Hears every key, except while a page or a dialog lies over the caller. */
export function useKeys(onKey: (event: KeyboardEvent) => void): void {
  const covered = useCovered();
  const latest = useRef(onKey);
  latest.current = onKey;
  useEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      if (!covered.value && !document.querySelector('dialog[open]')) latest.current(event);
    };
    addEventListener('keydown', hear);
    return () => removeEventListener('keydown', hear);
  }, []);
}

/** One plain key, unless it is being typed into a field. */
export function useShortcut(key: string, action: () => void): void {
  useKeys((event) => {
    if (event.key.toLowerCase() !== key || event.altKey || event.ctrlKey || event.metaKey || isTyping(event)) return;
    event.preventDefault();
    action();
  });
}
