import { drawClash } from '../art/effects/steamworks.ts';
import type { Piece } from '../board/piece.ts';
import { ahead, bearing, easeInOut, easeOut, ORIGIN } from '../motion/easing.ts';
import { prefersStillness } from '../motion/stillness.ts';
import type { Script } from '../motion/timeline.ts';
import { anySeed, bulkOf, paintAt, raiseDust, turnTowards, type Company, type CueOf } from './company.ts';

const SIDESTEP = 26;

export function* defend({ from, style }: CueOf<'defend'>, piece: Piece, { effects, sounds }: Company): Script {
  yield* turnTowards(piece, from);
  const { centre } = piece;
  const heading = piece.token.hull ? bearing(piece.at, from) : piece.heading;
  const seed = anySeed();
  const parrying = style === 'parry';
  const pose = (share: number): void => {
    if (prefersStillness()) return;
    piece.lean = parrying ? ahead(ORIGIN, heading, 7 * share) : ahead(ORIGIN, heading + 1.8, SIDESTEP * share);
    piece.sway = (piece.token.hull ? -0.12 : -0.6) * share;
  };
  if (!parrying && !piece.token.hull) raiseDust(effects, centre, heading - 1.4);
  yield { ms: parrying ? 60 : 110, step: (t) => pose(easeOut(t)) };
  sounds.make(style);
  if (parrying)
    effects.add({
      ms: 360,
      paint: paintAt(ahead(centre, heading, 0.5), heading, (c, t) => drawClash(c, t, seed), bulkOf(piece)),
    });
  yield { ms: 90 };
  yield { ms: 150, step: (t) => pose(1 - easeInOut(t)) };
}
