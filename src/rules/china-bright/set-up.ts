import { NO_CHANGES } from '../board/grid-map.ts';
import { entryOf } from '../match/own.ts';
import type { State } from '../match/table.ts';
import { EMPTY } from './body.ts';
import { ARMOURS, PROFILES, WEAPONS } from './content.ts';
import type { Character, ChinaState } from './field.ts';
import { HEIGHTS } from './land.ts';
import type { ChinaScenario, WrittenCharacter } from './scenario.ts';

export function characterOf(
  { id, name, character, at, weapons, armour, wounds, scores, recovered, uses }: WrittenCharacter,
  side: string,
  own?: ChinaScenario['own'],
): Character {
  const base = entryOf(PROFILES, own?.roster, character);
  const profile = { ...base, ...scores, weapons: weapons ?? base.weapons };
  const {
    name: worn,
    protection,
    cover,
    ablation,
  } = typeof armour === 'object' ? armour : ARMOURS.get(armour ?? base.armour)!;
  return {
    id,
    name,
    side,
    at,
    profile,
    status: 'in',
    boxes: HEIGHTS.map((box) => ({ ...EMPTY, width: wounds.find((wound) => wound[1] === box)?.[0] ?? 0 })),
    burn: null,
    dying: false,
    traumas: [],
    armour: { name: worn, protection, cover, ablation },
    arms: profile.weapons
      .map((key) => entryOf(WEAPONS, own?.weapons, key))
      .map((weapon) => ({ weapon, uses: uses?.[weapon.id] ?? weapon.uses })),
    inHand: profile.weapons[0]!,
    flex: 0,
    chosen: false,
    rested: recovered === 'rested',
    hasCared: false,
    declaration: null,
    moved: false,
    hazardsMet: [],
    dice: [],
  };
}

export function fieldOf({ map, options, own, sides }: ChinaScenario, common: State): ChinaState {
  const figures = sides.flatMap((side) => side.figures.map((figure) => characterOf(figure, side.id, own)));
  return {
    ...common,
    map,
    options,
    changes: NO_CHANGES,
    figures,
    step: 'recover',
    queue: [],
    order: [],
    ladder: [],
    hits: [],
  };
}
