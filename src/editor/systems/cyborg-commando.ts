import { between } from '../../sandbox/traits.ts';
import { placeAt, xy } from '../field.ts';
import { withTerrain } from '../layers.ts';
import { setting } from '../paths.ts';
import { withGoal } from '../sides.ts';
import { liner } from '../tools/map-tools.ts';
import { placer } from '../tools/side-tools.ts';
import type { Craft } from './craft.ts';
import { walking } from './walking.ts';

export const cyborgCraft: Craft = {
  field: 'map',
  tools: [
    liner('gates', 'Blast door', 'Like a wall, until someone forces it.', ['brush', 'line']),
    placer(
      'Objectives',
      'Terminal',
      'The side wins by hacking it. It brings the machine that it stands on.',
      (draft, { points, seat }) => {
        const at = placeAt(draft, points.at(-1)!);
        return withGoal(withTerrain(draft, [xy(at)], 'm'), seat, { type: 'hack', at });
      },
    ),
  ],
  ranges: walking(({ map }) => [...(map!.gates ?? []).keys()]),
  figureSettings: (draft, path) => [setting(draft, [...path, 'arrives'], 'Arrives in turn', between(1, 200), 1)],
};
