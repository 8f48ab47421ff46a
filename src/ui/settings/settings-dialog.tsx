import type { JSX } from 'preact';
import { Dialog } from '../parts/dialog.tsx';
import { hear } from '../sound/hear.ts';
import { DEFAULTS, type Settings, TEXT_SIZES } from './format.ts';
import { Segments } from './segments.tsx';
import './settings.css';
import { SpeedChoice } from './speed-choice.tsx';
import { changeSettings, settings, settingsTrouble } from './store.ts';

type Flag = { [Key in keyof Settings]: Settings[Key] extends boolean ? Key : never }[keyof Settings];

const SIZE_NAMES = { 100: 'Normal', 115: 'Large', 130: 'Larger' } as const;

function Switch({ flag, name, line }: { flag: Flag; name: string; line?: string }): JSX.Element {
  return (
    <label class="setting">
      <input
        type="checkbox"
        checked={settings.value[flag]}
        onChange={(event) => changeSettings({ [flag]: event.currentTarget.checked })}
      />
      <span>
        <b>{name}</b>
        {line && <small>{line}</small>}
      </span>
    </label>
  );
}

function Volume(): JSX.Element {
  const { volume, muted } = settings.value;
  return (
    <label class="setting volume">
      <b>Volume</b>
      <input
        type="range"
        step={5}
        value={volume}
        onInput={(event) => changeSettings({ volume: event.currentTarget.valueAsNumber, muted: false })}
        onChange={() => hear('dice-thrown')}
      />
      <span aria-hidden="true">{muted ? 'Muted' : `${volume}%`}</span>
    </label>
  );
}

export function SettingsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog label="Settings" kind="settings" onClose={onClose}>
      <h2>Settings</h2>
      {settingsTrouble.value && <p class="bad">{settingsTrouble.value}</p>}
      <div class="setting-columns">
        <div>
          <SpeedChoice />
          <Segments setting="textSize" legend="Text size" values={TEXT_SIZES} nameOf={(size) => SIZE_NAMES[size]} />
          <fieldset>
            <legend class="heading">Sound</legend>
            <Volume />
            <Switch flag="muted" name="Mute" />
          </fieldset>
          <fieldset>
            <legend class="heading">Confirmations</legend>
            <Switch flag="confirmEndTurn" name="Ask before ending a turn" line="When something useful is left to do" />
            <Switch
              flag="confirmClicks"
              name="Click twice to give an order"
              line="Without it, one click of a mouse is enough. A finger always taps twice."
            />
          </fieldset>
        </div>
        <fieldset>
          <legend class="heading">Overlays</legend>
          <Switch flag="moveCosts" name="Move costs" line="On each square within reach" />
          <Switch flag="rays" name="Lines of sight" line="The five rays of a planned shot" />
          <Switch flag="sight" name="Sight" line="Darkens what cannot be seen" />
          <Switch flag="danger" name="Danger" line="Where the enemy can hit, or its vessels can go" />
          <Switch flag="ranges" name="Ranges" line="Weapons’ reach, and vessels’ arcs" />
        </fieldset>
      </div>
      <div class="buttons">
        <button onClick={() => changeSettings(DEFAULTS)}>Restore defaults</button>
        <button class="primary" onClick={onClose}>
          Done
        </button>
      </div>
    </Dialog>
  );
}
