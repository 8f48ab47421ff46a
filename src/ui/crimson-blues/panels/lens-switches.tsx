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

export function LensSwitches({ controls }: { controls: Controls }): JSX.Element {
  return (
    <>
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
