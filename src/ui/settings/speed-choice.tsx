import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { PACES } from '../battle/pace.ts';
import { SPEEDS } from './format.ts';
import { changeSettings, settings } from './store.ts';

export function SpeedChoice(): JSX.Element {
  const name = useId();
  return (
    <fieldset>
      <legend class="heading">Speed</legend>
      <div class="segments">
        {SPEEDS.map((speed) => (
          <label key={speed}>
            <input
              type="radio"
              name={name}
              checked={settings.value.speed === speed}
              onChange={() => changeSettings({ speed })}
            />
            {PACES[speed].name}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
