import type { FigureLook, Tableau, Token } from '../../game/stage.ts';
import { mapSize } from '../../rules/board/grid-map.ts';
import { defenceOf, injuriesOf, isDown, isEmpty, isMortallyHurt, woundPenalty } from '../../rules/china-bright/body.ts';
import { type Character, type ChinaView, isIn, isStanding } from '../../rules/china-bright/field.ts';
import { HEIGHTS, landName, TOP } from '../../rules/china-bright/land.ts';
import { isNamedByObjective } from '../../rules/match/objectives.ts';
import { drawnAs } from '../../rules/match/own.ts';
import { capitalised } from '../format.ts';
import { seatOf } from '../hud/seats.ts';
import type { Sign } from '../hud/signs.tsx';
import { injuryEffect, injuryName } from './words.ts';

export function lookOf(view: ChinaView, { profile, armour, arms, inHand, side, name }: Character): FigureLook {
  const stripped = drawnAs(profile) === 'carapace-trooper' && armour.protection === 0;
  const weapon = arms.find((arm) => arm.weapon.id === inHand)?.weapon.look ?? inHand;
  return { body: stripped ? 'stripped-trooper' : drawnAs(profile), weapon, seat: seatOf(view, side), name };
}

export function signsOf(view: ChinaView, character: Character): Sign[] {
  if (!isIn(character)) return [];
  const { id, dying, burn, declaration } = character;
  const penalty = woundPenalty(character);
  const signs: (Sign | false | null | undefined)[] = [
    isNamedByObjective(view, id) && {
      badge: 'objective',
      name: 'Objective',
      meaning: 'The battle turns on this character.',
    },
    dying && {
      badge: 'dying',
      name: 'Dying',
      meaning: 'Crosses off a box each round, until a trauma kit stops it or none is left.',
    },
    !dying &&
      isMortallyHurt(character) && { badge: 'stable', name: 'Stable', meaning: 'Any new wound starts it Dying again.' },
    isDown(character) && {
      badge: 'prone',
      name: 'Down',
      meaning: 'Crawls, and any land of its own at the Height of a filled box fails.',
    },
    burn && {
      badge: 'burning',
      name: 'Burning',
      meaning: 'The burn climbs a box each round, and kills at 10. Douse it, or stand by water.',
    },
    penalty > 0 && {
      badge: 'bleeding',
      name: `−${penalty} dice`,
      meaning: 'Its widest wound is wider than its Defence, and comes off every pool.',
    },
    declaration?.guard && {
      badge: 'cover',
      name: 'On guard',
      meaning: `Dodges what can be flexed to fit ${landName(defenceOf(character))}, but acts last.`,
    },
    ...injuriesOf(character).map(({ part, wound }): Sign => ({
      badge: 'maimed',
      name: capitalised(injuryName(part, wound.height)),
      meaning: `${injuryEffect(character, part)}.`,
    })),
  ];
  return signs.filter((sign): sign is Sign => Boolean(sign));
}

/** The share of its boxes that are empty. */
export function healthOf(character: Character): number {
  return HEIGHTS.filter((box) => isEmpty(character, box)).length / TOP;
}

export function postureOf(character: Character): Token['posture'] {
  return isStanding(character) ? 'standing' : isIn(character) ? 'down' : 'dead';
}

export function tableauOf(view: ChinaView, selected?: string): Tableau {
  const { width, height } = mapSize(view.map);
  const tokens = view.figures
    .filter(({ status }) => status !== 'gone')
    .map((character) => ({
      id: character.id,
      at: character.at,
      look: lookOf(view, character),
      facing: { x: width >> 1, y: height >> 1 },
      posture: postureOf(character),
      bars: [healthOf(character)],
      badges: [...new Set(signsOf(view, character).map(({ badge }) => badge))],
      selected: character.id === selected,
    }));
  return { theme: 'china', map: view.map, changes: view.changes, round: view.round, tokens };
}
