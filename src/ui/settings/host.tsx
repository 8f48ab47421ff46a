import { signal, useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { FailureDialog } from '../parts/failure-dialog.tsx';
import type { SettingsDialog } from './settings-dialog.tsx';

const open = signal(false);

export function openSettings(): void {
  open.value = true;
}

/** Shows the settings over any screen, and loads them when they are first asked for. */
export function SettingsHost(): JSX.Element | null {
  const loaded = useSignal<{ readonly SettingsDialog: typeof SettingsDialog } | null>(null);
  const failure = useSignal<unknown>(null);
  useSignalEffect(() => {
    if (!open.value) return;
    import('./settings-dialog.tsx').then(
      (module) => (loaded.value = module),
      (error: unknown) => (failure.value = error),
    );
  });
  const close = (): void => {
    open.value = false;
    failure.value = null;
  };
  if (!open.value) return null;
  if (failure.value) return <FailureDialog error={failure.value} action="Close" onClose={close} />;
  return loaded.value && <loaded.value.SettingsDialog onClose={close} />;
}
