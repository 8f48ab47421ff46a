import { along } from '../../rules/board/geometry.ts';
import type { Square } from '../../rules/board/square.ts';
import { DIRECTIONS } from '../../rules/machina-obscura/scenario.ts';
import { span } from '../../rules/open-field/geometry.ts';
import type { Place } from '../../sandbox/scene.ts';
import { between, manyOf, oneOf, spelled } from '../../sandbox/traits.ts';
import type { Draft } from '../draft.ts';
import { squareAt } from '../field.ts';
import { withMachineMoved, withoutSpots, withTerrain } from '../layers.ts';
import { append, type Path, put, setting } from '../paths.ts';
import { type Piece, spotPiece } from '../piece.ts';
import type { Tool } from '../tool.ts';
import { liner, painter } from '../tools/map-tools.ts';
import type { Craft } from './craft.ts';
import { walking } from './walking.ts';

const FACINGS = Object.keys(DIRECTIONS);
const USUAL_JET = 5;

/** It brings the machine that it stands on. */
function mounter(list: string, name: string, hint: string, fields: (draft: Draft, at: Square) => object): Tool {
  const mount = (draft: Draft, squares: readonly Square[]): Draft => {
    const [at] = squares as [Square];
    const machine = withTerrain(withoutSpots(draft, [['levers'], ['valves']], squares), squares, 'm');
    return append(machine, [list], { at: [at.x, at.y], ...fields(draft, at) });
  };
  return painter('Walls', name, hint, mount, { shapes: ['spot'] });
}

function nearestGate({ map }: Draft, at: Square): number[] {
  const gaps = (map!.gates ?? []).map((line) => span(along(line, 0.5), at));
  return gaps.length > 0 ? [gaps.indexOf(Math.min(...gaps))] : [];
}

function mounted(draft: Draft, path: Path, at: Place, name: string): Piece {
  const piece = spotPiece(draft, path, ['at'], at, name);
  return { ...piece, moved: (to) => withMachineMoved(piece.moved(to), at, squareAt(draft, to)) };
}

function pieces(draft: Draft): Piece[] {
  const gates = (draft.map!.gates ?? []).map(([x, y], gate) => ({ id: String(gate), name: `Gate at ${x},${y}` }));
  const levers = (draft.levers ?? []).map((lever, i): Piece => ({
    ...mounted(draft, ['levers', i], lever.at, 'Lever'),
    settings: () => [
      {
        key: 'gates',
        label: 'Gates',
        input: manyOf(gates),
        value: lever.gates.map(String),
        write: (ids) =>
          put(
            draft,
            ['levers', i, 'gates'],
            (ids as string[]).map(Number).filter((gate) => gate < gates.length),
          ),
      },
    ],
  }));
  const valves = (draft.valves ?? []).map(({ at, facing }, i): Piece => ({
    ...mounted(draft, ['valves', i], at, 'Valve'),
    turned: (steps) =>
      put(draft, ['valves', i, 'facing'], FACINGS.at((FACINGS.indexOf(facing) + steps) % FACINGS.length)),
    settings: () => [
      setting(
        draft,
        ['valves', i, 'facing'],
        'Facing',
        oneOf(FACINGS.map((id) => ({ id, name: spelled(id) }))),
        facing,
      ),
      setting(draft, ['valves', i, 'length'], 'Length', between(1, 12), USUAL_JET),
    ],
  }));
  return [...levers, ...valves];
}

export const machinaCraft: Craft = {
  field: 'map',
  tools: [
    liner('gates', 'Gate', 'Like a wall, until a lever opens it.', ['brush', 'line']),
    mounter('levers', 'Lever', 'Opens and shuts gates: at first, the nearest one.', (draft, at) => ({
      gates: nearestGate(draft, at),
    })),
    mounter('valves', 'Valve', 'Lets out a jet of steam.', () => ({ facing: 'east' })),
  ],
  ranges: walking(({ levers = [] }) => levers.flatMap(({ gates }) => gates)),
  pieces,
};
