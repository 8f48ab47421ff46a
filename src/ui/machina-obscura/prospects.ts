// What the acting character could do from where it stands, and what could be done to it there.
import { actionCommands, sceneOf } from '../../rules/machina-obscura/actions.ts';
import { attackOf, reachRefusal } from '../../rules/machina-obscura/aiming.ts';
import { type Attack, landingChance } from '../../rules/machina-obscura/core/attack.ts';
import { boardFor, type Character, type MachinaView, standingEnemies } from '../../rules/machina-obscura/field.ts';
import { perObject } from '../../rules/memo.ts';
import { percent } from '../format.ts';
import { holdingsOf } from './holdings.ts';

export interface Prospect {
  readonly enemy: Character;
  /** With the weapons now in hand; null where one does not reach. */
  readonly attack: Attack | null;
  readonly threat: Attack | null;
}

export const prospectsOf = perObject((view: MachinaView): Prospect[] => {
  const scene = sceneOf(view);
  if (!scene) return [];
  const { actor, turn } = scene;
  const board = boardFor(view);
  return standingEnemies(view, actor.side)
    .map((enemy) => ({
      enemy,
      attack: reachRefusal(board, actor, enemy) ? null : attackOf(view, actor, enemy, turn.boosts),
      threat: reachRefusal(board, enemy, actor) ? null : attackOf(view, enemy, actor),
    }))
    .filter(({ attack, threat }) => attack ?? threat);
});

/** The useful things that ending the turn now would leave undone. */
export function usefulLeft(view: MachinaView): string[] {
  const scene = sceneOf(view)!;
  const legal = actionCommands(scene);
  const can = (type: string): boolean => legal.some((command) => command.type === type);
  const [best] = prospectsOf(view)
    .flatMap(({ enemy, attack }) => (attack && can('attack') ? [{ enemy, chance: landingChance(attack) }] : []))
    .toSorted((a, b) => b.chance - a.chance);
  const overclock = holdingsOf(view).find(
    ({ card, from, barred }) => from === 'table' && !barred && card.id === 'overclock',
  );
  const unmoved = !scene.turn.hasSpentAp && scene.turn.movement === scene.actor.profile.movement;
  return [
    unmoved && 'move',
    best && `attack ${best.enemy.name} (${percent(best.chance)})`,
    can('reload') && 'reload',
    can('buy-card') && 'buy a card',
    overclock && `turn over ${overclock.card.name}`,
  ].filter((idea) => typeof idea === 'string');
}
