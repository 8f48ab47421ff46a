// Writing on the wound boxes, and what follows from it.
import { squaresAround, terrainAt } from '../board/board.ts';
import { TERRAIN } from '../board/terrain.ts';
import { hasDropped, isDown, isEmpty, isMortallyHurt, widthIn, withBox } from './body.ts';
import type { Condition } from './events.ts';
import { boardFor, type Character, type Field, type Hit, isIn } from './field.ts';
import { HEIGHTS, type Land, TOP } from './land.ts';
import type { Play } from './play.ts';
import { reachRefusal } from './reach.ts';
import type { RuleId } from './rulebook.ts';

export const FIRE_WIDTH = 2;
export const RAIL_SHOCK: Land = { width: 4, height: 6 };

const RULE_OF: Readonly<Record<Condition, RuleId>> = {
  down: 'china/down',
  up: 'china/down',
  dying: 'china/dying',
  stable: 'china/first-aid',
  dropped: 'china/extras',
  dead: 'china/dying',
};

export function become(play: Play, character: Character, condition: Condition, rule = RULE_OF[condition]): void {
  if (condition === 'dying' || condition === 'stable') character.dying = condition === 'dying';
  if (condition === 'dead' || condition === 'dropped') character.status = condition;
  play.tell({ type: 'condition', rule, figure: character.id, condition });
  if (condition !== 'up' && condition !== 'stable') play.loseRound(character);
}

/** Makes a change for the worse, and tells what the character becomes by it. */
function suffer(play: Play, character: Character, change: () => void): void {
  const wasDown = isDown(character);
  change();
  if (hasDropped(character)) return become(play, character, 'dropped');
  if (isDown(character) !== wasDown) become(play, character, wasDown ? 'up' : 'down');
  if (!character.dying && isMortallyHurt(character)) become(play, character, 'dying');
}

/** Empties a box, which may get the character up again. */
export function emptyBox(play: Play, character: Character, box: number): void {
  const wasDown = isDown(character);
  character.boxes = withBox(character, box, { width: 0, part: null });
  if (wasDown && !isDown(character)) become(play, character, 'up');
}

export function addHits(play: Play, ...hits: Hit[]): void {
  play.field.hits = [...play.field.hits, ...hits];
}

/** china/take-wound: settles the first hit that waits. With no box left for it, the character is dead. */
export function takeHit(play: Play, wound: Land | undefined): void {
  const [hit, ...later] = play.field.hits;
  const character = play.character(hit!.figure);
  play.field.hits = later;
  if (!isIn(character)) return;
  if (!wound) return become(play, character, 'dead');
  suffer(play, character, () => {
    character.boxes = withBox(character, wound.height, { width: wound.width, part: hit!.part });
    play.tell({ type: 'wound', rule: 'china/take-wound', hit: hit!, figure: character.id, wound });
  });
}

/** china/dying: at each of its declarations. */
export function crossOff(play: Play, character: Character): void {
  const [box, ...others] = HEIGHTS.filter((height) => isEmpty(character, height));
  if (box !== undefined) {
    character.boxes = withBox(character, box, { crossed: true });
    play.tell({ type: 'crossed', rule: 'china/dying', figure: character.id, box });
  }
  if (others.length === 0) become(play, character, 'dead');
}

function setBurn(play: Play, character: Character, burn: Land, change: 'lit' | 'climbs'): void {
  suffer(play, character, () => {
    character.burn = { ...burn, since: character.burn?.since ?? play.field.round };
    play.tell({
      type: 'burn',
      rule: 'china/burning',
      figure: character.id,
      burn,
      total: widthIn(character, burn.height),
      change,
    });
  });
}

/** china/burning: it starts in box 1, filled or not, or else widens the burn that there is. */
export function setAlight(play: Play, character: Character, width: number): void {
  const { burn } = character;
  setBurn(play, character, { width: width + (burn?.width ?? 0), height: burn?.height ?? 1 }, 'lit');
}

/** It stays as a wound where it had got to. */
export function putOut(play: Play, character: Character): void {
  if (!character.burn) return;
  const { width, height } = character.burn;
  character.boxes = withBox(character, height, { width: widthIn(character, height) });
  character.burn = null;
  play.tell({
    type: 'burn',
    rule: 'china/burning',
    figure: character.id,
    burn: { width, height },
    total: widthIn(character, height),
    change: 'out',
  });
}

export function isBesideWater(field: Field, { at }: Pick<Character, 'at'>): boolean {
  const board = boardFor(field);
  return squaresAround(board, at, 1).some(
    (square) => terrainAt(board, square) === TERRAIN['~'] && !reachRefusal(field, at, 1, square),
  );
}

/** At the end of each round after the one in which it was lit. */
export function burnOn(play: Play, character: Character): void {
  const { burn } = character;
  if (isBesideWater(play.field, character)) return putOut(play, character);
  if (!burn || burn.since === play.field.round) return;
  if (burn.height + 1 === TOP) return become(play, character, 'dead', 'china/burning');
  setBurn(play, character, { width: burn.width + 1, height: burn.height + 1 }, 'climbs');
}

/** china/shock, china/burning: each kind of ground hurts once a round. Fire does nothing to one who already burns. */
export function meetHazard(play: Play, character: Character, hazard: 'fire' | 'rail' | undefined): void {
  if (!hazard || !isIn(character) || character.hazardsMet.includes(hazard)) return;
  if (hazard === 'fire' && character.burn) return;
  character.hazardsMet = [...character.hazardsMet, hazard];
  if (hazard === 'fire') return setAlight(play, character, FIRE_WIDTH);
  play.tell({ type: 'rail', rule: 'china/shock', figure: character.id, land: RAIL_SHOCK });
  addHits(play, { figure: character.id, land: RAIL_SHOCK, source: 'shock', by: null, part: null });
}
