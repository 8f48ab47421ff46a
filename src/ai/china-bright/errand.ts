// Where a character is bound.
import { type Flood, floodTowards } from '../../rules/board/flood.ts';
import { boardFor, type Character, type ChinaView, piecesOf } from '../../rules/china-bright/field.ts';
import { pieceOf } from '../../rules/match/figures.ts';
import { huntingMission, type Mission, ownMission, spoilingMission } from '../mission.ts';

export interface Errand {
  readonly mission: Mission;
  /** What is left to walk from each square. */
  readonly way: Flood;
}

/** Its side's objective; or else, if it `spoils`, the enemy's ground; or else the enemy. */
export function errandOf(view: ChinaView, character: Character, spoils: boolean): Errand {
  const board = boardFor(view);
  const asked = [view, board, piecesOf(view), pieceOf(character, true)] as const;
  const mission = ownMission(...asked) ?? (spoils ? spoilingMission(...asked) : null) ?? huntingMission(...asked);
  return { mission, way: floodTowards(board, mission.goals) };
}
