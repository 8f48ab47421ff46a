import { actorOf, figureById } from '../../../rules/crimson-blues/field.ts';
import { distance } from '../../../rules/board/square.ts';
import { armOf } from '../../../rules/crimson-blues/figure.ts';
import type { CrimsonShapes } from '../../../rules/crimson-blues/system.ts';
import { rangeRings } from '../../crimson-blues/overlays/marks.ts';
import { planOverlays } from '../../crimson-blues/overlays/plan-overlays.ts';
import { Forecast } from '../../crimson-blues/panels/forecast.tsx';
import { groupsOf } from '../../crimson-blues/planning/groups.ts';
import type { Plan } from '../../crimson-blues/planning/plan.ts';
import type { Lens, Shown } from '../lens.ts';

/** The attack as the battle's own panels and overlays take it. */
function planFor({ view, command, forecast }: Shown<CrimsonShapes>): Plan {
  const actor = actorOf(view)!;
  const group = groupsOf(view, actor.id).find(({ types }) => types.includes(command.type))!;
  const choice = group.choices.find(
    ({ type, arm }) => type === command.type && 'weapon' in command && arm?.weapon.id === command.weapon,
  )!;
  const target = 'target' in command ? figureById(view, command.target)! : null;
  const square = 'at' in command ? command.at : target!.at;
  return {
    actor,
    group,
    choice,
    square,
    target,
    commands: [command],
    refusal: null,
    forecast,
    journey: null,
    ap: choice.ap,
  };
}

/** The sandbox draws these itself, in the same way for every system. */
const DRAWN_ALREADY: ReadonlySet<string> = new Set(['rings', 'rays', 'reticle', 'tag']);

export const crimsonLens: Lens<CrimsonShapes> = {
  reach(_, attacker, id, at) {
    const weapon = armOf(attacker, id ?? '')?.weapon ?? null;
    return [rangeRings(attacker.at, weapon, at && { at, squares: distance(attacker.at, at) })];
  },
  area: (shown) => planOverlays(shown.view, planFor(shown), true).filter(({ kind }) => !DRAWN_ALREADY.has(kind)),
  Forecast: (shown) => <Forecast view={shown.view} plan={planFor(shown)} forecast={shown.forecast} />,
};
