import type { DiceCup } from '../dice/dice-cup.ts';
import { freshGame } from '../machina-obscura/core/card-play.ts';
import { entryOf, withOwnWeapons } from '../match/own.ts';
import type { State } from '../match/table.ts';
import { CARDS, type Design, DESIGNS, type Level, WEAPONS } from './content.ts';
import type { Pose, Speed, Vessel, VesselState } from './field.ts';
import { TURNS_OF_AIR } from './flow.ts';
import type { VesselScenario } from './scenario.ts';

type Entry = VesselScenario['sides'][number]['figures'][number];

export function launch(
  { id, name, side, design }: Pick<Vessel, 'id' | 'name' | 'side' | 'design'>,
  { at, heading }: Pose,
  level: Level,
  speed: Speed,
): Vessel {
  return {
    id,
    name,
    side,
    design,
    at,
    heading,
    level,
    speed,
    card: null,
    vitality: design.hull,
    luckTested: false,
    active: false,
    mounts: design.mounts.map(({ weapon: kind, arc }) => {
      const weapon = entryOf(WEAPONS, design.ownWeapons, kind);
      return { id: arc === 'all' ? kind : `${arc}-${kind}`, weapon, arc, loaded: weapon.shots, damaged: false };
    }),
    engineHits: 0,
    rudderHits: 0,
    burning: false,
    air: design.kind === 'submarine' ? TURNS_OF_AIR : 0,
    retreated: false,
    sightings: {},
  };
}

export function vesselOf(entry: Entry, side: string, own?: VesselScenario['own']): Vessel {
  const base = entryOf(DESIGNS, own?.roster, entry.vessel);
  const design: Design = withOwnWeapons(
    { ...base, ...entry.scores, mounts: entry.mounts ?? base.mounts },
    own?.weapons,
  );
  return launch(
    { ...entry, side, design },
    entry,
    entry.level ?? (design.kind === 'airship' ? 'low' : 'surface'),
    entry.speed,
  );
}

export function fieldOf(scenario: VesselScenario, common: State, cup: DiceCup): VesselState {
  return {
    ...common,
    chart: scenario.chart,
    options: scenario.options,
    figures: scenario.sides.flatMap((side) => side.figures.map((entry) => vesselOf(entry, side.id, scenario.own))),
    unseen: [],
    smoke: [],
    ...freshGame(CARDS, common, cup),
  };
}
