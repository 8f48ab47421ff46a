// What the room itself does.
import { centreOf } from '../../rules/board/square.ts';
import { at, SQ } from '../art/brush.ts';
import { drawRollingBarrel, drawSteamJet } from '../art/effects/steamworks.ts';
import { ahead, bearing, span } from '../motion/easing.ts';
import type { Script } from '../motion/timeline.ts';
import { anySeed, paintAt, raiseDust, type Company, type CueOf } from './company.ts';

const BARREL_RADIUS = 20;

export function* jet({ from, squares }: CueOf<'jet'>, { effects, sounds }: Company): Script {
  const [farthest] = [...squares].sort((a, b) => span(from, b) - span(from, a));
  if (!farthest) return;
  const angle = bearing(from, farthest);
  const seed = anySeed();
  const length = span(from, farthest) * SQ;
  effects.add({
    ms: 1000,
    paint: paintAt(ahead(centreOf(from), angle, 0.4), angle, (c, t) => drawSteamJet(c, t, length, seed)),
  });
  sounds.make('steam');
  effects.shake(2);
  yield { ms: 560 };
}

export function* roll({ from, to }: CueOf<'roll'>, { effects, sounds }: Company): Script {
  const angle = bearing(from, to);
  const length = span(from, to) * SQ;
  const ms = Math.min(900, 160 + span(from, to) * 110);
  const paint = paintAt(centreOf(from), angle, (c, t) => {
    const rolled = length * (1 - (1 - t) ** 1.4);
    at(c, rolled, 0, 0, () => drawRollingBarrel(c, rolled / BARREL_RADIUS));
  });
  effects.add({ ms, paint });
  sounds.make('barrel');
  yield { ms };
  raiseDust(effects, ahead(centreOf(to), angle, 0.3), angle);
}
