import { fullHp } from '../../rules/crimson-blues/attributes.ts';
import type { CrimsonState, CrimsonView } from '../../rules/crimson-blues/field.ts';
import { isStanding } from '../../rules/crimson-blues/figure.ts';
import type { Strategy } from '../elite/strategy.ts';

/** The same creature is to act again, or a whole round has passed without it. */
function hasComeRound(root: CrimsonView, view: CrimsonView): boolean {
  return view.round > root.round + (view.turn?.figure === root.turn?.figure ? 0 : 1);
}

export const strategy: Strategy<CrimsonState, CrimsonView> = {
  assets: ({ figures }) =>
    figures.map((figure) => ({
      id: figure.id,
      side: figure.side,
      worth: figure.creature.threat,
      fitness: isStanding(figure) ? figure.hp / fullHp(figure.creature) : 0,
    })),
  turnOf: ({ turn }) => turn?.figure ?? 'roving',
  isCrossroads: ({ turn }) => turn?.done.length === 0,
  isHorizon: (root, view) => !view.engagement || hasComeRound(root, view),
};
