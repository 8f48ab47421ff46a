import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Settings } from './format.ts';
import { changeSettings, settings } from './store.ts';

interface Props<Key extends keyof Settings> {
  readonly setting: Key;
  readonly legend: string;
  readonly values: readonly Settings[Key][];
  readonly nameOf: (value: Settings[Key]) => string;
}

/** A setting with a few values, side by side. */
export function Segments<Key extends keyof Settings>({ setting, legend, values, nameOf }: Props<Key>): JSX.Element {
  const group = useId();
  return (
    <fieldset>
      <legend class="heading">{legend}</legend>
      <div class="segments">
        {values.map((value) => (
          <label key={nameOf(value)}>
            <input
              type="radio"
              name={group}
              checked={settings.value[setting] === value}
              onChange={() => changeSettings({ [setting]: value })}
            />
            {nameOf(value)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
