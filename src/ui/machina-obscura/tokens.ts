import type { FigureLook, Tableau } from '../../game/stage.ts';
import { mapSize } from '../../rules/board/grid-map.ts';
import type { Weapon } from '../../rules/machina-obscura/content.ts';
import { textOf } from '../../rules/machina-obscura/core/card.ts';
import { type Character, figureById, inHand, isStanding, type MachinaView } from '../../rules/machina-obscura/field.ts';
import { isNamedByObjective } from '../../rules/match/objectives.ts';
import { drawnAs } from '../../rules/match/own.ts';
import { seatOf } from '../hud/seats.ts';
import type { Sign } from '../hud/signs.tsx';

export function lookOf(view: MachinaView, character: Character): FigureLook {
  return {
    body: drawnAs(character.profile),
    weapon: drawnAs(inHand(character).weapon),
    seat: seatOf(view, character.side),
    name: character.name,
  };
}

export function weaponOf(view: MachinaView, holder: string, id: string): Weapon {
  return figureById(view, holder)!.arms.find(({ weapon }) => weapon.id === id)!.weapon;
}

export function signsOf(view: MachinaView, character: Character): Sign[] {
  if (!isStanding(character)) return [];
  const boosts = view.turn?.figure === character.id ? view.turn.boosts.map((id) => view.cards.kinds[id]!) : [];
  const signs: (Sign | false)[] = [
    isNamedByObjective(view, character.id) && {
      badge: 'objective',
      name: 'Objective',
      meaning: 'The battle turns on this character.',
    },
    inHand(character).loaded === 0 && { badge: 'empty', name: 'Empty', meaning: 'Reloading costs half of full AP.' },
    character.luckTested && {
      badge: 'luckless',
      name: 'Luck spent',
      meaning: 'The next shot that would kill it, does.',
    },
    ...boosts.map((card): Sign => ({ badge: 'primed', name: card.name, meaning: textOf(card) })),
  ];
  return signs.filter((sign) => sign !== false);
}

export function tableauOf(view: MachinaView): Tableau {
  const { width, height } = mapSize(view.map);
  const tokens = view.figures.map((character) => ({
    id: character.id,
    at: character.at,
    look: lookOf(view, character),
    facing: { x: width >> 1, y: height >> 1 },
    posture: isStanding(character) ? ('standing' as const) : ('dead' as const),
    bars: [character.vitality / character.profile.vitality],
    badges: [...new Set(signsOf(view, character).map(({ badge }) => badge))],
    selected: character.id === view.turn?.figure,
  }));
  return { theme: 'machina', map: view.map, changes: view.changes, round: view.round, tokens };
}
