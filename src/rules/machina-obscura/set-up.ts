import { NO_CHANGES } from '../board/grid-map.ts';
import type { DiceCup } from '../dice/dice-cup.ts';
import { entryOf } from '../match/own.ts';
import type { State } from '../match/table.ts';
import { CARDS, PROFILES, WEAPONS } from './content.ts';
import { freshGame } from './core/card-play.ts';
import type { Character, MachinaState } from './field.ts';
import { DIRECTIONS, type MachinaScenario } from './scenario.ts';

export function characterOf(
  figure: MachinaScenario['sides'][number]['figures'][number],
  side: string,
  own: MachinaScenario['own'],
): Character {
  const base = entryOf(PROFILES, own?.roster, figure.character);
  const profile = {
    ...base,
    ...figure.scores,
    weapons: figure.weapons ?? base.weapons,
    specials: figure.specials ?? base.specials,
  };
  return {
    id: figure.id,
    name: figure.name,
    side,
    profile,
    at: figure.at,
    vitality: profile.vitality,
    luckTested: false,
    arms: profile.weapons
      .map((id) => entryOf(WEAPONS, own?.weapons, id))
      .map((weapon) => ({ weapon, loaded: weapon.shots })),
    specials: profile.specials,
    active: false,
  };
}

export function fieldOf(scenario: MachinaScenario, common: State, cup: DiceCup): MachinaState {
  return {
    ...common,
    map: scenario.map,
    options: scenario.options,
    levers: scenario.levers,
    valves: scenario.valves.map(({ at, facing, length }) => ({
      at,
      direction: DIRECTIONS[facing],
      length,
      openedIn: 0,
    })),
    changes: NO_CHANGES,
    figures: scenario.sides.flatMap((side) => side.figures.map((figure) => characterOf(figure, side.id, scenario.own))),
    clouds: [],
    ...freshGame(CARDS, common, cup),
  };
}
