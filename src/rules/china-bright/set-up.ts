import { NO_CHANGES } from '../board/grid-map.ts';
import type { State } from '../match/table.ts';
import { EMPTY } from './body.ts';
import { ARMOURS, PROFILES, WEAPONS } from './content.ts';
import type { Character, ChinaState } from './field.ts';
import { HEIGHTS } from './land.ts';
import type { ChinaScenario, WrittenCharacter } from './scenario.ts';

function characterOf(
  { id, name, character, at, weapons, armour, wounds, scores }: WrittenCharacter,
  side: string,
): Character {
  const base = PROFILES.get(character)!;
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
    arms: profile.weapons.map((key) => WEAPONS.get(key)!).map((weapon) => ({ weapon, uses: weapon.uses })),
    inHand: profile.weapons[0]!,
    flex: 0,
    chosen: false,
    rested: false,
    hasCared: false,
    declaration: null,
    moved: false,
    hazardsMet: [],
    dice: [],
  };
}

export function fieldOf({ map, options, sides }: ChinaScenario, common: State): ChinaState {
  const figures = sides.flatMap((side) => side.figures.map((figure) => characterOf(figure, side.id)));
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
