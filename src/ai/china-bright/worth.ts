// What a character is worth, and how much of that its wounds have left.
import {
  type Body,
  boxesOf,
  hamperOn,
  hasDropped,
  injuriesOf,
  isDown,
  PART_RULES,
  TIERS,
  widthIn,
  woundPenalty,
} from '../../rules/china-bright/body.ts';
import type { Character, Field, Hit } from '../../rules/china-bright/field.ts';
import { HARDSHIP_FLOOR } from '../../rules/china-bright/pool.ts';
import { bestWound, plightOf, wounded } from '../../rules/china-bright/wounding.ts';
import { isNamedByObjective } from '../../rules/match/objectives.ts';
import { sumOf } from '../best.ts';
import { exp } from '../steady-maths.ts';
import { FITNESS, WORTH } from './weights.ts';

export function worthOf(field: Field, { id, profile }: Character): number {
  const worth = (profile.extra ? WORTH.extra : WORTH.named) + WORTH.masterDie * profile.masterDice;
  return isNamedByObjective(field, id) ? WORTH.namedByObjective * worth : worth;
}

function lossOf(body: Body): number {
  const injuries = injuriesOf(body);
  const boxes = sumOf(TIERS, (tier) => {
    const filled = boxesOf(tier).filter((box) => widthIn(body, box) > 0);
    return sumOf(FITNESS.boxes[tier].slice(0, filled.length), (loss) => loss);
  });
  const hampers = sumOf(injuries, ({ part }) => {
    const faculty = PART_RULES[part].hampers;
    return FITNESS.hampered[faculty] * hamperOn(body, faculty);
  });
  const dice = Math.min(woundPenalty(body) + injuries.length, Math.max(0, body.profile.pools.guns - HARDSHIP_FLOOR));
  const burn = body.burn ? FITNESS.burn + FITNESS.burnForEachBox * body.burn.height : 0;
  return boxes + hampers + FITNESS.die * dice + burn;
}

/** About 1 when it is unhurt, and 0 when it is out of the fight. */
export function fitnessOf(body: Body): number {
  if (hasDropped(body)) return 0;
  if (body.dying) return FITNESS.dying;
  if (isDown(body)) return FITNESS.down;
  const armour = FITNESS.armour * body.armour.protection * body.armour.cover;
  // It tends to the least without reaching it, so that every wound counts for something.
  return FITNESS.leastStanding + (1 - FITNESS.leastStanding + armour) * exp(-1.5 * lossOf(body));
}

interface Harm {
  /** Of fitness. */
  readonly loss: number;
  readonly fells: boolean;
}

/** If it takes the best box. */
export function harmOf(body: Body, hit: Pick<Hit, 'land' | 'source' | 'part'>): Harm {
  const wound = bestWound(body, hit);
  if (!wound) return { loss: fitnessOf(body), fells: true };
  const after = wounded(body, wound);
  const plight = plightOf(after);
  return { loss: fitnessOf(body) - fitnessOf({ ...after, dying: plight === 'dying' }), fells: plight !== null };
}

export function burnLoss(body: Body, width: number): number {
  const burn = { width: width + (body.burn?.width ?? 0), height: body.burn?.height ?? 1, since: 0 };
  return fitnessOf(body) - fitnessOf({ ...body, burn });
}
