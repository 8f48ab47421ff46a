import { type AreaList, withAreas, withoutAreas } from '../layers.ts';
import type { Tool } from '../tool.ts';
import { painter } from '../tools/map-tools.ts';
import type { Craft } from './craft.ts';
import { walking } from './walking.ts';

const RELIEF: readonly AreaList[] = ['heights', 'stairs', 'hazards'];

function hazard(kind: string, name: string, hint: string): Tool {
  return painter('Ledges', name, hint, (draft, squares) => withAreas(draft, 'hazards', squares, { kind }));
}

export const chinaCraft: Craft = {
  field: 'map',
  tools: [
    painter(
      'Ledges',
      'Raised ground',
      'Where the height changes there is a ledge, which stops steps but not sight.',
      (draft, squares, { metres }) => withAreas(draft, 'heights', squares, { metres }),
      { shapes: ['rectangle', 'brush', 'line', 'fill'], dials: ['metres'] },
    ),
    painter(
      'Ledges',
      'Stairs',
      'A step onto or off them may change height. Put them on the low ground.',
      (draft, squares) => withAreas(draft, 'stairs', squares, null),
    ),
    hazard('fire', 'Fire', 'Burns whoever is in it.'),
    hazard('rail', 'Live rail', 'Shocks whoever is on it.'),
    painter('Eraser', 'Ledges and hazards', 'Rubs out raised ground, stairs, fire and rails.', (draft, squares) =>
      RELIEF.reduce((sofar, list) => withoutAreas(sofar, list, squares), draft),
    ),
  ],
  ranges: walking(),
};
