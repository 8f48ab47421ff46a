// What MCTSBot is told of a position that is not played to the end.
import { boardOf } from '../../src/rules/board/board.ts';
import { floodTowards } from '../../src/rules/board/flood.ts';
import { distance } from '../../src/rules/board/square.ts';
import { fullHp } from '../../src/rules/crimson-blues/attributes.ts';
import { type CrimsonState, standingAllies } from '../../src/rules/crimson-blues/field.ts';
import { type Figure, has } from '../../src/rules/crimson-blues/figure.ts';
import type { Side, SideId } from '../../src/rules/match/table.ts';

/** Far above the bot's fixed term for exploring, so that its few spare iterations go to the best commands. */
const WORTH = { standing: 50, health: 50, cover: 6, suppressed: -8, inZone: 10, step: -1, point: 60, win: 2000 };
/** The bot heeds only a score above 0. */
const EVEN = 2 * WORTH.win;

function worthOf(state: CrimsonState, { objectives }: Side, figure: Figure): number {
  const zone = objectives.find((objective) => objective.type === 'hold')!;
  const inZone = distance(figure.at, zone.at) <= zone.radius;
  return (
    WORTH.standing +
    (WORTH.health * figure.hp) / fullHp(figure.creature) +
    (has(figure, 'cover') ? WORTH.cover : 0) +
    (has(figure, 'suppressed') ? WORTH.suppressed : 0) +
    (inZone ? WORTH.inZone : WORTH.step * floodTowards(boardOf(state.map), [zone.at]).costAt(figure.at))
  );
}

/** Higher the better the side stands in a fight for a zone: harm done and avoided, cover, ground and points. */
export function standingOf(state: CrimsonState, own: SideId): number {
  const winner = state.outcome?.winner;
  if (winner) return EVEN + (winner === own ? WORTH.win : -WORTH.win);
  return state.sides.reduce((sum, side) => {
    const force = standingAllies(state, side.id).reduce((all, figure) => all + worthOf(state, side, figure), 0);
    return sum + (side.id === own ? 1 : -1) * (force + WORTH.point * side.score);
  }, EVEN);
}
