// What it is worth to end a turn on a square: the enemy's reply, its traps on the way, and next turn's attacks.
import { floodTowards } from '../../rules/board/flood.ts';
import { distance } from '../../rules/board/square.ts';
import { attackOf, isRanged } from '../../rules/machina-obscura/aiming.ts';
import type { Attack } from '../../rules/machina-obscura/core/attack.ts';
import { seatOf, unaccountedFor } from '../../rules/machina-obscura/core/card-table.ts';
import { isLaidFaceDown } from '../../rules/machina-obscura/core/card.ts';
import { type Arm, type Character, type Field, inHand } from '../../rules/machina-obscura/field.ts';
import { perObject } from '../../rules/memo.ts';
import { mostOf } from '../best.ts';
import { groundOf } from './errand.ts';
import { attacksPerTurn, withInHand } from './routines.ts';
import type { Situation } from './situation.ts';
import { CAUTION, PROSPECT } from './weights.ts';

/** The chance that a side has laid this card, by what the view shows. */
function chanceLaid({ cards }: Field, side: string, card: string): number {
  const { placed } = seatOf(cards, side);
  if (placed.includes(card)) return 1;
  const backs = placed.filter((face) => face === null).length;
  if (backs === 0) return 0;
  const possible = unaccountedFor(cards).filter((id) => isLaidFaceDown(cards.kinds[id]!));
  return Math.min(1, (backs * possible.filter((id) => id === card).length) / possible.length);
}

/** What the enemy's face-down cards are likely to cost the actor for walking to where it is shown. */
export function trapRisk({ field, actor, appraiser }: Situation): (moved: Character) => number {
  const trappers = appraiser.enemies
    .map((enemy) => ({
      enemy,
      ambush: isRanged(inHand(enemy).weapon) ? chanceLaid(field, enemy.side, 'ambush') : 0,
      tripwire: distance(enemy.at, actor.at) > 1 ? chanceLaid(field, enemy.side, 'tripwire') : 0,
    }))
    .filter(({ ambush, tripwire }) => ambush + tripwire > 0);
  return (moved) =>
    CAUTION.trap *
    mostOf(trappers, ({ enemy, ambush, tripwire }) => {
      const tripped = distance(enemy.at, moved.at) === 1 ? tripwire * appraiser.blow(moved, enemy) : 0;
      return ambush * appraiser.blow(enemy, moved) + tripped;
    });
}

/** Next turn's best attacks with the arms as they are left, fading with the walk that they would need. */
export function prospects({ field, actor, appraiser }: Situation): (ended: Character) => number {
  const ways = appraiser.enemies.map(({ at }) => floodTowards(groundOf(field), [at]));
  const chancesWith = perObject((arms: readonly Arm[]) => {
    const armed = { ...actor, arms };
    return attacksPerTurn(armed).flatMap((times, arm) =>
      appraiser.enemies.map((enemy, index) => {
        // From the target's own square, so that no cover counts.
        const attack = attackOf(field, { ...withInHand(armed, arm), at: enemy.at }, enemy);
        const range = arms[arm]!.weapon.reach + actor.profile.movement;
        return { way: ways[index]!, range, worth: appraiser.worth(Array<Attack>(times).fill(attack), enemy) };
      }),
    );
  });
  return ({ at, arms }) =>
    PROSPECT.nextTurn *
    mostOf(
      chancesWith(arms),
      ({ way, range, worth }) => worth / (1 + PROSPECT.fadePerSquare * Math.max(0, way.costAt(at) - range)),
    );
}
