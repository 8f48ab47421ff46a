// What the actor's guns can do from a square.
import { sees } from '../../rules/board/sight.ts';
import { distance, type Square } from '../../rules/board/square.ts';
import { able } from '../../rules/crimson-blues/actions/abilities.ts';
import type { Scene } from '../../rules/crimson-blues/actions/action.ts';
import { ACTIONS, optionRefusal } from '../../rules/crimson-blues/actions/catalogue.ts';
import { save } from '../../rules/crimson-blues/check.ts';
import { isFixed } from '../../rules/crimson-blues/cover.ts';
import { standingAllies } from '../../rules/crimson-blues/field.ts';
import { type Arm, type Figure, has } from '../../rules/crimson-blues/figure.ts';
import { demoralises } from '../../rules/crimson-blues/firing.ts';
import { watchArm, watchRange } from '../../rules/crimson-blues/overwatch.ts';
import { BANDS } from '../../rules/crimson-blues/range-bands.ts';
import { movedTo } from '../../rules/crimson-blues/reach.ts';
import type { Shot } from '../../rules/crimson-blues/shot.ts';
import { perObject } from '../../rules/memo.ts';
import { bestOf, flatMapped, mostOf, sumOf } from '../best.ts';
import { type Deed, deedOf, ifLegal } from './deed.ts';
import type { Foe } from './foe.ts';
import type { Situation } from './situation.ts';
import { WEIGHTS } from './weights.ts';

const FIRE_MODES = ['aimed-fire', 'run-and-gun', 'reaction-fire'] as const;
/** Two enemies this near may both be caught by fire aimed between them. */
const SHARED_ZONE = 4;
/** The chance that an enemy would have had its attack at all: it may be Downed or lose its target first. */
const STILL_A_DANGER = 0.8;

/** Those of the figures whose turns come after the actor's and before the enemy's next. */
function actingBefore({ view, scene }: Situation, enemy: Figure, figures: readonly Figure[]): Figure[] {
  const order = view.engagement?.order ?? [];
  const wait = ({ id }: Figure): number =>
    (order.indexOf(id) - order.indexOf(scene.actor.id) + order.length) % order.length;
  return figures.filter((figure) => wait(figure) < wait(enemy));
}

const fixingValues = perObject((situation: Situation) => {
  const { appraiser, foes } = situation;
  const gain = (enemy: Figure): number => {
    if (!has(enemy, 'cover') || isFixed(enemy)) return 0;
    const fixed: Figure = { ...enemy, statuses: [...enemy.statuses, 'fixed'] };
    return mostOf(
      actingBefore(situation, enemy, situation.friends),
      (friend) => appraiser.aimedFire(friend, fixed) - appraiser.aimedFire(friend, enemy),
    );
  };
  return new Map(foes.map((foe) => [foe, WEIGHTS.fixing * gain(foe.figure)]));
});

export function suppressionValue(situation: Situation, id: string): number {
  const foe = situation.foes.find(({ figure }) => figure.id === id);
  if (!foe) return 0;
  const { figure: enemy, menace } = foe;
  const leaders = standingAllies(situation.view, enemy.side).filter(
    (ally) => able('rally')(ally) && distance(ally.at, enemy.at) <= BANDS.short.reach,
  );
  const lasting = actingBefore(situation, enemy, leaders).length > 0 ? WEIGHTS.despiteRally : 1;
  return STILL_A_DANGER * lasting * (WEIGHTS.suppressedAttack * menace + WEIGHTS.suppressedMovement);
}

function shotValue(situation: Situation, foe: Foe, shot: Shot): number {
  const { appraiser, view } = situation;
  const { target, weapon } = shot;
  const nerve = demoralises(view, shot)
    ? (1 - save(target.creature, 'willpower').chance) * suppressionValue(situation, target.id)
    : 0;
  // Whoever is about to do the most harm is the more worth stopping.
  const urgency = 1 + foe.menace / appraiser.worth(target) / 2;
  const price = weapon.reloads === null ? 0 : WEIGHTS.scarceRound;
  return appraiser.shot(shot) * urgency + nerve + fixingValues(situation).get(foe)! - price;
}

export function shots(situation: Situation, scene: Scene, arm: Arm): Deed[] {
  const { actor: firer, turn } = scene;
  const { weapon } = arm;
  const earlierShots = turn.done.filter((type) => type === 'reaction-fire').length;
  return flatMapped(FIRE_MODES, (mode) => {
    if (!ACTIONS[mode].uses?.(arm) || optionRefusal(scene, { type: mode, arm })) return [];
    const deeds = flatMapped(situation.foes, (foe) => {
      const shot = situation.appraiser.lineUp({ firer, weapon, target: foe.figure, mode, earlierShots });
      return shot
        ? [deedOf({ type: mode, weapon: weapon.id, target: foe.figure.id }, shotValue(situation, foe, shot))]
        : [];
    });
    return deeds.length > 0 ? [bestOf(deeds, ({ value }) => value)!] : [];
  });
}

/** Each enemy's square, and the squares halfway between those who stand close together. */
export const aimingPoints = perObject(({ foes }: Situation): Square[] => {
  const places = foes.map(({ figure }) => figure.at);
  const between = places.flatMap((a, i) =>
    places
      .slice(0, i)
      .filter((b) => distance(a, b) <= SHARED_ZONE && distance(a, b) > 1)
      .map((b) => ({ x: Math.round((a.x + b.x) / 2), y: Math.round((a.y + b.y) / 2) })),
  );
  return [...places, ...between];
});

/** Suppression also fixes an enemy in its cover, and ends its Overwatch. */
function pinningValue(situation: Situation, id: string): number {
  const foe = situation.foes.find(({ figure }) => figure.id === id);
  if (!foe) return 0;
  const watch = has(foe.figure, 'overwatch') ? WEIGHTS.enemyShifts * foe.menace : 0;
  return suppressionValue(situation, id) + fixingValues(situation).get(foe)! + watch;
}

/** What the fire does depends on where it lands and not on where it comes from, so it is valued once. */
const beatenZones = perObject((_: Situation) => new Map<string, number>());

export function suppression(situation: Situation, scene: Scene, arm: Arm): Deed[] {
  const { weapon } = arm;
  const type = 'suppressive-fire';
  if (!ACTIONS[type].uses?.(arm) || optionRefusal(scene, { type, arm })) return [];
  const known = beatenZones(situation);
  const deeds = flatMapped(aimingPoints(situation), (at) => {
    if (distance(scene.actor.at, at) > BANDS[weapon.longest].reach || !sees(scene.board, at, scene.actor.at)) return [];
    const command = { type, weapon: weapon.id, at } as const;
    const key = `${weapon.id} ${at.x} ${at.y}`;
    if (!known.has(key)) {
      const { others } = ACTIONS[type].forecast!(scene, command);
      known.set(
        key,
        sumOf(others, ({ figure, check }) => check.chance * pinningValue(situation, figure)),
      );
    }
    return [deedOf(command, known.get(key)!)];
  });
  return deeds.length > 0 ? [bestOf(deeds, ({ value }) => value)!] : [];
}

export function overwatch({ appraiser, foes }: Situation, scene: Scene): Deed[] {
  return ifLegal(scene, { type: 'overwatch' }, () => {
    const firer = scene.actor;
    const arm = watchArm(firer)!;
    const burstAt = (target: Figure): number =>
      distance(firer.at, target.at) > watchRange(arm)
        ? 0
        : appraiser.shot(appraiser.lineUp({ firer, weapon: arm.weapon, target, mode: 'overwatch' }));
    return mostOf(foes, ({ figure, approach }) => {
      const firstExposed = approach.find((step) => burstAt(step) > 0);
      return firstExposed
        ? WEIGHTS.enemyAdvances * burstAt(firstExposed)
        : WEIGHTS.enemyShifts * burstAt(movedTo(figure, figure.at));
    });
  });
}
