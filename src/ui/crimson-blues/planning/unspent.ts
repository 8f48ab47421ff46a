import { sceneOf } from '../../../rules/crimson-blues/actions/action.ts';
import type { CrimsonView } from '../../../rules/crimson-blues/field.ts';
import { percent } from '../../format.ts';
import { groupsOf } from './groups.ts';
import { prospectsOf } from './prospects.ts';

/** The useful things that ending the turn now would leave undone. */
export function usefulLeft(view: CrimsonView): string[] {
  const scene = sceneOf(view);
  if (!scene) return [];
  const usable = groupsOf(view, scene.actor.id).filter(({ barred }) => !barred);
  const can = (id: string): boolean => usable.some((group) => group.id === id);
  const attacks = prospectsOf(view).flatMap(({ enemy, attack, later }) =>
    attack?.forecast && attack.forecast.expectedDamage > 0 && !later
      ? [{ enemy, attack, chance: attack.forecast.chance }]
      : [],
  );
  const best = attacks.toSorted((a, b) => b.chance - a.chance)[0];
  const spent = scene.actor.arms.find(
    ({ weapon, loaded, jammed, reloads }) => weapon.magazine && (jammed || (loaded === 0 && reloads !== 0)),
  );
  const ideas = [
    best && `use ${best.attack.choice.name} on ${best.enemy.name} (${percent(best.chance)})`,
    can('cover') && 'Take Cover',
    spent && `${spent.jammed ? 'clear' : 'reload'} the ${spent.weapon.name.toLowerCase()}`,
    can('overwatch') && 'go on Overwatch',
    can('aid') && 'give aid',
    can('rally') && 'Rally',
  ].filter((idea) => typeof idea === 'string');
  return ideas.length === 0 && scene.turn.done.length === 0 ? ['move'] : ideas;
}
