// What a vessel's AP will buy once it has moved.
import { distributionOf, mean } from '../../rules/dice/distribution.ts';
import { HAND_SIZE } from '../../rules/machina-obscura/core/card-table.ts';
import { buyingRefusal, CARD_PRICE } from '../../rules/machina-obscura/core/using.ts';
import type { ActionCommand } from '../../rules/machina-vessels/commands.ts';
import {
  halfAp,
  type Mount,
  standingEnemies,
  type Vessel,
  type VesselView,
} from '../../rules/machina-vessels/field.ts';
import { faultsOf } from '../../rules/machina-vessels/play.ts';
import { bestOf, sumOf } from '../best.ts';
import { handOf, priceInHand } from '../machina-obscura/core/hand.ts';
import { CARD } from '../machina-obscura/weights.ts';
import { bears, shotWorth, stakeIn } from './shots.ts';
import { UPKEEP } from './weights.ts';

export interface Deed {
  /** The first command of it. */
  readonly command: ActionCommand;
  readonly ap: number;
  readonly value: number;
  /** How often it can be done. */
  readonly times: number;
}

export interface Spending {
  readonly value: number;
  readonly first: ActionCommand | null;
}

function faultCost(fault: string): number {
  return fault === 'fire' || fault === 'engine' || fault === 'rudder' ? UPKEEP[fault] : UPKEEP.weapon;
}

/** The command that readies a mount which cannot fire, if one is enough. */
function readier({ id, damaged, loaded }: Mount): ActionCommand | null {
  if (damaged) return loaded === 0 ? null : { type: 'repair', fault: id };
  return { type: 'reload', mount: id };
}

export function gunnery(
  view: VesselView,
  vessel: Vessel,
  overflown: readonly string[],
  boosts: readonly string[] = [],
): Deed[] {
  const enemies = standingEnemies(view, vessel.side);
  return vessel.mounts.flatMap((mount): Deed[] => {
    const shots = enemies
      .filter((enemy) => bears(view, vessel, mount, enemy, overflown))
      .map((enemy) => ({ target: enemy.id, value: shotWorth(view, vessel, mount, enemy, boosts) }));
    const shot = bestOf(shots, ({ value }) => value);
    if (!shot) return [];
    const { target, value } = shot;
    const { ap } = mount.weapon;
    if (!mount.damaged && mount.loaded !== 0)
      return [{ command: { type: 'fire', mount: mount.id, target }, ap, value, times: mount.loaded ?? Infinity }];
    const command = readier(mount);
    return command ? [{ command, ap: ap + halfAp(vessel), value: value + UPKEEP.shot, times: 1 }] : [];
  });
}

/** The deeds that are worth the same wherever the vessel is. */
export function upkeep(view: VesselView, vessel: Vessel): Deed[] {
  const once = (command: ActionCommand, ap: number, value: number): Deed => ({ command, ap, value, times: 1 });
  const faults = faultsOf(vessel);
  const deeds = faults.map((fault) => once({ type: 'repair', fault }, halfAp(vessel), faultCost(fault)));
  for (const { id, loaded, weapon } of vessel.mounts) {
    if (loaded === null || loaded === weapon.shots) continue;
    const value = UPKEEP.shot * (weapon.shots! - loaded) + (loaded === 0 ? UPKEEP.emptyWeapon : 0);
    deeds.push(once({ type: 'reload', mount: id }, halfAp(vessel), value));
  }
  if (!buyingRefusal(view, vessel.side, HAND_SIZE)) deeds.push(once({ type: 'buy-card' }, CARD_PRICE, CARD.held));
  if (handOf(view).includes('damage-control')) {
    const { id, ap, dice } = view.cards.kinds['damage-control']!;
    const mended = Math.min(mean(distributionOf(dice)), vessel.design.hull - vessel.vitality);
    const gain = CARD.healing * mended * stakeIn(view, vessel) + sumOf(faults, faultCost);
    deeds.push(once({ type: 'play-card', card: id }, ap, gain - priceInHand(view, HAND_SIZE)));
  }
  return deeds.filter(({ value }) => value > 0);
}

/** The best that the AP can buy. Deeds are done in the order of the list. */
export function spend(deeds: readonly Deed[], ap: number, from = 0): Spending {
  const deed = deeds[from];
  if (!deed) return { value: 0, first: null };
  let best = spend(deeds, ap, from + 1);
  for (let times = 1; times <= deed.times && times * deed.ap <= ap; times++) {
    const value = times * deed.value + spend(deeds, ap - times * deed.ap, from + 1).value;
    if (value > best.value) best = { value, first: deed.command };
  }
  return best;
}
