// Small overlays round one figure.
import type { Overlay } from '../../../game/stage.ts';
import { type Board, onBoard, terrainAt, thinWallsBetween } from '../../../rules/board/board.ts';
import { shifted, type Square } from '../../../rules/board/square.ts';
import { STRAIGHT_STEPS } from '../../../rules/board/steps.ts';
import type { Weapon } from '../../../rules/crimson-blues/content.ts';
import { FULL_COVER_BELOW } from '../../../rules/crimson-blues/cover.ts';
import { BAND_IDS, bandAt, BANDS } from '../../../rules/crimson-blues/range-bands.ts';
import { rangeModifiers } from '../../../rules/crimson-blues/shot.ts';
import { totalOf } from '../../../rules/match/rule.ts';
import { signed } from '../../format.ts';

/** A shield on each side of the square that has something to hide behind; faint until cover is taken. */
export function coveredSides(board: Board, at: Square, taken: boolean): Overlay[] {
  return STRAIGHT_STEPS.flatMap((step): Overlay[] => {
    const beside = shifted(at, step);
    if (!onBoard(board, beside)) return [];
    const { blocksSight, cover, visible } = terrainAt(board, beside);
    const walled = blocksSight || thinWallsBetween(board, at, beside).length > 0;
    if (!walled && cover === 0) return [];
    const edge = { x: at.x + 0.5 + step.x * 0.62, y: at.y + 0.5 + step.y * 0.68 };
    return [{ kind: 'shield', at: edge, level: walled || visible < FULL_COVER_BELOW ? 'full' : 'half', faint: !taken }];
  });
}

/** Distance is rounded, so each ring lies half a square beyond its band's last: a centre inside it is in the band. */
export function rangeRings(at: Square, weapon: Weapon | null, aim: { at: Square; squares: number } | null): Overlay {
  const bands = BAND_IDS.filter(
    (band) => BANDS[band].reach <= Math.min(BANDS.long.reach, BANDS[weapon?.longest ?? 'long'].reach),
  );
  const rings = bands.map((band) => {
    const { name, reach } = BANDS[band];
    const penalty = weapon ? totalOf(rangeModifiers(weapon, reach)) : 0;
    return {
      radius: reach + 0.5,
      label: `${name} ${reach}${penalty ? `: ${signed(penalty)}` : ''}`,
      active: aim !== null && bandAt(aim.squares) === band,
    };
  });
  return { kind: 'rings', at, rings, avoid: aim?.at ?? null };
}
