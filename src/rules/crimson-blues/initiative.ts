import { rankWithRolls } from '../match/order.ts';
import { type Figure, isDowned, isStanding } from './figure.ts';
import type { Play } from './play.ts';

/** A lone creature, or a Troop or Horde, whose members act one after another (crimson/units). */
interface Group {
  readonly members: readonly Figure[];
  readonly det: number;
  readonly dex: number;
}

function groupsOf(figures: readonly Figure[]): Group[] {
  const byUnit = new Map<string, Figure[]>();
  for (const figure of figures) {
    const key = figure.unit ? `${figure.side} ${figure.unit.id}` : figure.id;
    byUnit.set(key, [...(byUnit.get(key) ?? []), figure]);
  }
  const rank = ({ creature: { attributes } }: Figure): number => attributes.det * 100 + attributes.dex;
  return [...byUnit.values()].map((unsorted) => {
    const members = unsorted.toSorted((a, b) => rank(b) - rank(a));
    const { det, dex } = (members.find(isStanding) ?? members[0]!).creature.attributes;
    return { members, det, dex };
  });
}

/** crimson/initiative: by DET, then DEX, then a d20 that holds for the Engagement. */
export function rollInitiative(play: Play): string[] {
  const groups = groupsOf(play.field.figures.filter((figure) => isStanding(figure) || isDowned(figure)));
  const roll = ({ members }: Group): number => {
    const face = play.cup.die(20);
    play.tell(members[0]!.knownTo, { type: 'tie-break', rule: 'crimson/initiative', figure: members[0]!.id, face });
    return face;
  };
  return rankWithRolls(groups, ({ det, dex }) => det * 100 + dex, roll).flatMap(({ members }) =>
    members.map(({ id }) => id),
  );
}
