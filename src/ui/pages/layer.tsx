import { type ReadonlySignal, signal, type Signal, useComputed, useSignal, useSignalEffect } from '@preact/signals';
import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext, useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { classes } from '../format.ts';
import { stop } from './address.ts';
import type { Sheet } from './trail.ts';

interface Surroundings {
  readonly covered: ReadonlySignal<boolean>;
  readonly subject: Signal<string>;
}

const Around = createContext<Surroundings>({ covered: signal(false), subject: signal('') });

/** True while a page or the drawer lies over the caller, which should then take no keys and do nothing by itself. */
export function useCovered(): ReadonlySignal<boolean> {
  return useContext(Around).covered;
}

/** Names the lesson, rule or scene in the document's title. */
export function useSubject(words: string | undefined): void {
  const { subject } = useContext(Around);
  useEffect(() => {
    if (words === undefined) return undefined;
    subject.value = words;
    return () => void (subject.value = '');
  }, [words]);
}

interface Props {
  /** Null for the menu or the battle, under every sheet. */
  readonly kind: Sheet['kind'] | null;
  readonly name?: string;
  readonly children: ComponentChildren;
}

/** Waits, mounted but inert, while anything lies over it, and then takes the focus back to where it was. */
export function Layer({ kind, name, children }: Props): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const depth = useComputed(() => stop.value.sheets.findIndex((sheet) => sheet.kind === kind));
  const covered = useComputed(() => depth.value < stop.value.sheets.length - 1);
  const unseen = useComputed(() => stop.value.sheets.slice(depth.value + 1).some((sheet) => sheet.kind !== 'drawer'));
  const subject = useSignal('');
  const surroundings = useMemo(() => ({ covered, subject }), []);
  const focused = useRef<Element | null>(null);
  // Read at once, before drawing makes the layer inert and closes its dialogs.
  useLayoutEffect(() => covered.subscribe((now) => now && void (focused.current = document.activeElement)), []);
  useLayoutEffect(() => {
    if (covered.value) return;
    const [layer, last] = [element.current!, focused.current];
    if (last instanceof HTMLElement && layer.contains(last)) last.focus({ preventScroll: true });
    else if (kind && !layer.contains(document.activeElement)) layer.focus({ preventScroll: true });
  }, [covered.value]);
  useSignalEffect(() => {
    if (!covered.value) document.title = [subject.value, name, 'Enfilade'].filter(Boolean).join(' · ');
  });
  return (
    <div
      ref={element}
      class={classes('layer', kind && 'overlying', kind === 'drawer' && 'see-through', unseen.value && 'unseen')}
      style={{ zIndex: depth.value + 1 }}
      tabIndex={kind ? -1 : undefined}
      inert={covered.value}
      aria-hidden={covered.value || undefined}
    >
      <Around.Provider value={surroundings}>{children}</Around.Provider>
    </div>
  );
}
