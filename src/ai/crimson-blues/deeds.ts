// Everything worth doing from one square.
import type { Scene } from '../../rules/crimson-blues/actions/action.ts';
import type { Arm } from '../../rules/crimson-blues/figure.ts';
import { flatMapped } from '../best.ts';
import { blows } from './close-combat.ts';
import { type Deed, ifLegal, joined } from './deed.ts';
import { lobs } from './explosives.ts';
import { overwatch, shots, suppression } from './gunnery.ts';
import type { Situation } from './situation.ts';
import { support } from './support.ts';
import { WEIGHTS } from './weights.ts';

function crafted({ temper }: Situation, deeds: readonly Deed[]): Deed[] {
  return deeds.map(({ commands, ap, value }) => ({ commands, ap, value: temper.craft * value }));
}

function attacksWith(situation: Situation, scene: Scene, arm: Arm): Deed[] {
  return flatMapped([shots, suppression, lobs, blows], (attacks) =>
    attacks === suppression ? crafted(situation, attacks(situation, scene, arm)) : attacks(situation, scene, arm),
  );
}

/** Reloading or clearing the weapon, alone and with each attack that it would make possible. */
function upkeep(situation: Situation, scene: Scene, arm: Arm): Deed[] {
  const { weapon, loaded, jammed, reloads } = arm;
  if (weapon.magazine === null || loaded === null || (loaded === weapon.magazine && !jammed)) return [];
  const spent = jammed ? 1 : 1 - loaded / weapon.magazine;
  // A limited reload is not wasted on a magazine that still has something in it.
  if (spent < 1 && reloads !== null) return [];
  const type = jammed ? 'clear-jam' : 'reload';
  const [mend] = ifLegal(scene, { type, weapon: weapon.id }, () => WEIGHTS.magazine * spent * spent * spent);
  if (!mend || spent < 1) return mend ? [mend] : [];
  const ready = { ...arm, jammed: false, loaded: jammed ? loaded : weapon.magazine };
  const after: Scene = {
    ...scene,
    actor: { ...scene.actor, arms: scene.actor.arms.map((other) => (other === arm ? ready : other)) },
    turn: { ...scene.turn, ap: scene.turn.ap - mend.ap, done: [...scene.turn.done, type] },
  };
  return [mend, ...attacksWith(situation, after, ready).map((attack) => joined(mend, attack))];
}

export function isAllowed({ temper }: Situation, { commands }: Deed): boolean {
  return !commands.some(({ type }) => temper.forbidden.includes(type));
}

export function deedsFrom(situation: Situation, scene: Scene): Deed[] {
  if (scene.turn.ap === 0) return [];
  return [
    ...flatMapped(scene.actor.arms, (arm) => [...attacksWith(situation, scene, arm), ...upkeep(situation, scene, arm)]),
    ...crafted(situation, [...overwatch(situation, scene), ...support(situation, scene)]),
  ].filter((deed) => isAllowed(situation, deed));
}
