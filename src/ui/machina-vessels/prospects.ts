// What the acting vessel could do from where it is, and what could be done to it there.
import { type Attack, attackOdds } from '../../rules/machina-obscura/core/attack.ts';
import { actorOf, standingEnemies, type Vessel, type VesselView } from '../../rules/machina-vessels/field.ts';
import { attackOf, bearingRefusal, mountRefusal, rakes } from '../../rules/machina-vessels/gunnery.ts';
import { perObject } from '../../rules/memo.ts';

export interface Shot {
  readonly attack: Attack;
  readonly raking: boolean;
}

export interface Prospect {
  readonly enemy: Vessel;
  /** With the best weapon that bears; null where none does. */
  readonly shot: Shot | null;
  readonly threat: Shot | null;
}

function bestShot(view: VesselView, attacker: Vessel, target: Vessel): Shot | null {
  const turn = view.turn?.figure === attacker.id ? view.turn : null;
  const worth = ({ attack }: Shot): number => attackOdds(attack, target.vitality).mean;
  const shots = attacker.mounts
    .filter((mount) => !mountRefusal(mount) && !bearingRefusal(view, attacker, mount, target, turn?.overflown))
    .map((mount) => ({
      attack: attackOf(view, attacker, mount, target, turn?.boosts),
      raking: rakes(attacker, mount, target),
    }));
  return shots.toSorted((a, b) => worth(b) - worth(a))[0] ?? null;
}

export const prospectsOf = perObject((view: VesselView): Prospect[] => {
  const actor = actorOf(view)!;
  return standingEnemies(view, actor.side)
    .map((enemy) => ({ enemy, shot: bestShot(view, actor, enemy), threat: bestShot(view, enemy, actor) }))
    .filter(({ shot, threat }) => shot ?? threat);
});
