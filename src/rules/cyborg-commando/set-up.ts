import { NO_CHANGES } from '../board/grid-map.ts';
import { entryOf } from '../match/own.ts';
import type { State } from '../match/table.ts';
import { PROFILES, WEAPONS } from './content.ts';
import { type CyborgState, type Fighter, UNMARKED } from './field.ts';
import type { CyborgScenario, WrittenFighter } from './scenario.ts';

export function fighterOf(
  { id, name, character, at, arrives, weapons, scores }: WrittenFighter,
  side: string,
  own: CyborgScenario['own'],
): Fighter {
  const base = entryOf(PROFILES, own?.roster, character);
  const profile = { ...base, ...scores, weapons: weapons ?? base.weapons };
  return {
    id,
    name,
    side,
    at,
    profile,
    arrives,
    status: arrives > 1 ? 'awaited' : 'standing',
    ip: profile.ip,
    pu: profile.pu,
    arms: profile.weapons
      .map((key) => entryOf(WEAPONS, own?.weapons, key))
      .map((weapon) => ({ weapon, uses: weapon.uses, destroyed: false })),
    inHand: profile.weapons[0]!,
    marks: UNMARKED,
    orders: [],
    lastOrders: [],
    mayRevise: false,
    announcing: false,
    route: [],
    redrawn: false,
    moved: 0,
  };
}

export function fieldOf({ map, options, own, sides }: CyborgScenario, common: State): CyborgState {
  return {
    ...common,
    map,
    options,
    changes: NO_CHANGES,
    figures: sides.flatMap((side) => side.figures.map((figure) => fighterOf(figure, side.id, own))),
    phase: 1,
    step: 'announce',
    waiting: [],
    aftermath: [],
  };
}
