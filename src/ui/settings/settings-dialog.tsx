import type { JSX } from 'preact';
import { Dialog } from '../parts/dialog.tsx';
import { SpeedChoice } from './speed-choice.tsx';

export function SettingsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog label="Settings" kind="settings" onClose={onClose}>
      <h2>Settings</h2>
      <SpeedChoice />
      <button class="primary" onClick={onClose}>
        Done
      </button>
    </Dialog>
  );
}
