// A map of squares on which some machines are steam valves.
import type { Square } from '../../rules/board/square.ts';
import { TERRAIN } from '../../rules/board/terrain.ts';
import type { MachinaScenario } from '../../rules/machina-obscura/scenario.ts';
import type { Scenario } from '../../rules/match/scenario.ts';
import { perObject } from '../../rules/memo.ts';
import { type Place, samePlace, type Thing } from '../scene.ts';
import { grid } from './grid.ts';
import type { Ground } from './ground.ts';

type Valve = MachinaScenario['valves'][number];

const FACINGS: readonly Valve['facing'][] = ['north', 'east', 'south', 'west'];
const USUAL_LENGTH = 5;

function kindOf(facing: Valve['facing']): string {
  return `valve-${facing}`;
}

function facingOf({ kind }: Thing): Valve['facing'] | undefined {
  return FACINGS.find((facing) => kindOf(facing) === kind);
}

function valveOn(base: Scenario, place: Place): Valve | undefined {
  return (base as MachinaScenario).valves.find(({ at }) => samePlace(grid.placeOf(at), place));
}

export const steamworks: Ground = {
  ...grid,
  kinds: [...grid.kinds, ...FACINGS.map((facing) => ({ id: kindOf(facing), name: `Valve, ${facing}` }))],
  thingsOf: perObject((base: Scenario) =>
    grid.thingsOf(base).map((thing) => {
      const valve = valveOn(base, thing.at);
      return valve ? { ...thing, kind: kindOf(valve.facing) } : thing;
    }),
  ),
  // A valve of the map keeps the length of its steam.
  moved: (thing, at) => (facingOf(thing) ? { ...thing, at, like: thing.like ?? thing.at } : grid.moved(thing, at)),

  dressed(base, { gone, added }) {
    const machines = added.map((thing) => (facingOf(thing) ? { ...thing, kind: TERRAIN.m.name } : thing));
    const stays = ({ at }: { at: Square }): boolean => !gone.some((thing) => samePlace(thing.at, grid.placeOf(at)));
    const fitted = added.flatMap((thing): Valve[] => {
      const [facing, model] = [facingOf(thing), thing.like && valveOn(base, thing.like)];
      return facing ? [{ at: grid.squareOf(thing.at), facing, length: model?.length ?? USUAL_LENGTH }] : [];
    });
    const { levers, valves } = base as MachinaScenario;
    const mounted = { levers: levers.filter(stays), valves: [...valves.filter(stays), ...fitted] };
    return Object.assign({ ...grid.dressed(base, { gone, added: machines }) }, mounted);
  },
};
