import type { JSX } from 'preact';
import { Icon } from '../parts/icon.tsx';
import { changeSettings, settings } from '../settings/store.ts';
import { hear } from './hear.ts';

export function toggleMute(): void {
  changeSettings({ muted: !settings.peek().muted });
  hear('die-set');
}

export function MuteButton(): JSX.Element {
  const { muted } = settings.value;
  return (
    <button type="button" class="mute" aria-label="Mute" aria-pressed={muted} title="Mute" onClick={toggleMute}>
      <Icon name={muted ? 'muted' : 'sound'} />
    </button>
  );
}
