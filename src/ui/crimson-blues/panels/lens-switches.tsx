import type { JSX } from 'preact';
import { Icon } from '../../parts/icon.tsx';
import type { Controls } from '../controls.ts';

const SWITCHES = [
  { lens: 'sight', icon: 'eye', name: 'Sight', hint: 'What the figure or square pointed at sees (V)' },
  {
    lens: 'danger',
    icon: 'danger',
    name: 'Danger',
    hint: 'Where the enemy can shoot or charge; hatched within its effective range (X)',
  },
  { lens: 'ranges', icon: 'range', name: 'Ranges', hint: 'The range bands (R)' },
] as const;

/** What the red squares mean, while there are any. */
function Key({ controls }: { controls: Controls }): JSX.Element | null {
  const roving = !controls.view.engagement && !controls.view.outcome;
  if (!controls.lenses.value.danger && !roving) return null;
  const [hatched, plain] = controls.lenses.value.danger
    ? ['Enemy hits at full effect', 'Enemy hits with a range penalty']
    : ['Easily noticed', 'Watched, but dark'];
  return (
    <p class="key">
      <i class="swatch" />
      {hatched}
      <i class="swatch plain" />
      {plain}
    </p>
  );
}

export function LensSwitches({ controls }: { controls: Controls }): JSX.Element {
  return (
    <>
      <Key controls={controls} />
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
