import { fullHp } from '../../rules/crimson-blues/attributes.ts';
import type { CrimsonState, CrimsonView } from '../../rules/crimson-blues/field.ts';
import { isStanding } from '../../rules/crimson-blues/figure.ts';
import { hasComeRound, type Strategy } from '../elite/strategy.ts';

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
  isHorizon: (root, view) => !view.engagement || hasComeRound(root, view, ({ turn }) => turn?.figure),
};
