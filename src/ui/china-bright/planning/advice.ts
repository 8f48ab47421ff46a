// What each option of a choice would cost, and which to offer first.
import { bestOf } from '../../../ai/best.ts';
import {
  type Body,
  boxesOf,
  isDown,
  type Part,
  tierOf,
  widthIn,
  woundPenalty,
} from '../../../rules/china-bright/body.ts';
import type { CommandOf } from '../../../rules/china-bright/commands.ts';
import type { Character, ChinaView } from '../../../rules/china-bright/field.ts';
import { wantsOf } from '../../../rules/china-bright/forecast.ts';
import { HEIGHTS, type Land } from '../../../rules/china-bright/land.ts';
import { facesShown, withMastersSet } from '../../../rules/china-bright/rolling.ts';
import type { Settling } from '../../../rules/china-bright/throws/best-play.ts';
import { isWanted, landsTaken } from '../../../rules/china-bright/throws/sharing.ts';
import { afterTrauma, traumasOf } from '../../../rules/china-bright/trauma.ts';
import { hurtOf, plightOf, wounded } from '../../../rules/china-bright/wounding.ts';
import { PLIGHT_NAMES } from '../words.ts';

export interface WoundCost {
  readonly words: string;
  readonly grave: boolean;
}

export function costOf(body: Body, wound: Land): WoundCost {
  const after = wounded(body, wound);
  const plight = plightOf(after);
  if (plight && plight !== (body.dying ? 'dying' : isDown(body) && 'down'))
    return { words: PLIGHT_NAMES[plight], grave: true };
  if (woundPenalty(after) > woundPenalty(body)) return { words: `−${woundPenalty(after)} dice`, grave: true };
  const tier = tierOf(wound.height);
  const left = boxesOf(tier).filter((box) => widthIn(after, box) === 0).length;
  return { words: left === 0 ? 'No worse' : `${left} from ${tier === 'severe' ? 'Dying' : 'Down'}`, grave: false };
}

/** For each action, the chance that it has a land that works, once the dice are settled so. */
export function settlingOdds(view: ChinaView, actor: Character, { masters, again }: Settling): number[] {
  const wants = wantsOf(view, actor);
  const kept = facesShown(withMastersSet(actor.dice, masters).filter((_, i) => !again.includes(i)));
  const hands = again.reduce((sofar) => sofar.flatMap((hand) => HEIGHTS.map((face) => [...hand, face])), [kept]);
  const taken = hands.map((hand) => landsTaken(hand, wants));
  return wants.map(
    (want, i) => taken.filter(({ [i]: land }) => land && isWanted(want, land.width, land.height)).length / hands.length,
  );
}

/** From what a gunfighter misses least. */
const SPARE_PARTS: readonly (Part | 'armour')[] = [
  'armour',
  'leg',
  'foot',
  'head',
  'neck',
  'chest',
  'gut',
  'arm',
  'hand',
];
/** A trauma that relieves less than this is better kept for later. */
const WORTH_A_TRAUMA = 30;

export function bestTrauma(view: ChinaView, character: Character, box?: number): CommandOf<'trauma'> | undefined {
  const open = traumasOf(view, character).filter((trauma) => trauma.box === (box ?? trauma.box));
  return bestOf(open, (trauma) => reliefOf(character, trauma) - SPARE_PARTS.indexOf(trauma.part) / 100);
}

function reliefOf(character: Character, trauma: CommandOf<'trauma'>): number {
  return hurtOf(character) - hurtOf({ ...character, ...afterTrauma(character, trauma) });
}

export function advisedTrauma(view: ChinaView, character: Character): CommandOf<'trauma'> | null {
  const best = bestTrauma(view, character);
  return best && reliefOf(character, best) >= WORTH_A_TRAUMA ? best : null;
}
