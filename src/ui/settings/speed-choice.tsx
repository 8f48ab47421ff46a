import type { JSX } from 'preact';
import { PACES } from '../battle/pace.ts';
import { SPEEDS } from './format.ts';
import { Segments } from './segments.tsx';

export function SpeedChoice(): JSX.Element {
  return <Segments setting="speed" legend="Animation speed" values={SPEEDS} nameOf={(speed) => PACES[speed].name} />;
}
