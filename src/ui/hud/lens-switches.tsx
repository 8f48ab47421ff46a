import type { JSX } from 'preact';
import { Icon } from '../parts/icon.tsx';
import type { GridControls } from './grid-controls.ts';

const SWITCHES = [
  { lens: 'sight', icon: 'eye', name: 'Sight', hint: 'What the figure or square pointed at sees (V)' },
  { lens: 'danger', icon: 'danger', name: 'Danger', hint: 'What the enemy can hit (X)' },
  { lens: 'ranges', icon: 'range', name: 'Ranges', hint: 'How far the weapon reaches (R)' },
] as const;

/** `reds` says what hatched and plain red squares mean, while there are any. */
export function LensSwitches({
  controls,
  reds,
}: {
  controls: GridControls;
  reds: readonly [string, string] | null;
}): JSX.Element {
  return (
    <>
      {reds && (
        <p class="key">
          <i class="swatch" />
          {reds[0]}
          <i class="swatch plain" />
          {reds[1]}
        </p>
      )}
      {SWITCHES.map(({ lens, icon, name, hint }) => (
        <button
          key={lens}
          title={hint}
          aria-pressed={controls.lenses.value[lens]}
          onClick={() => controls.toggle(lens)}
        >
          <Icon name={icon} />
          {name}
        </button>
      ))}
    </>
  );
}
