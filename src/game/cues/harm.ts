import { centreOf } from '../../rules/board/square.ts';
import { SQ, TAU } from '../art/brush.ts';
import { drawBlastSmoke, drawDebris, drawFireball, drawFlash, drawShockwave } from '../art/effects/explosion.ts';
import { FORCE_ART } from '../art/effects/forces.ts';
import { drawDust, drawSparks } from '../art/effects/gunfire.ts';
import { drawRipples } from '../art/effects/water.ts';
import { isVehicle } from '../art/figures/figure.ts';
import { TONE_COLOURS } from '../art/palette.ts';
import type { Piece } from '../board/piece.ts';
import { isOpenWater } from '../board/setting.ts';
import { ahead, easeOut, lerp, phase } from '../motion/easing.ts';
import { prefersStillness } from '../motion/stillness.ts';
import type { Script } from '../motion/timeline.ts';
import type { Effect } from '../motion/effects.ts';
import type { Force } from '../stage.ts';
import { anySeed, bulkOf, paintAt, type Company, type CueOf } from './company.ts';

const IMPACT_MS = 110;
const IMPACTS = {
  saved: { colour: TONE_COLOURS.chalk, sparks: '#fff0b0', size: 13, shake: 0 },
  wound: { colour: TONE_COLOURS.bad, sparks: '#ff6a50', size: 17, shake: 3 },
  critical: { colour: TONE_COLOURS.aim, sparks: '#ffb040', size: 21, shake: 5 },
};

const FORCE_SIZES = { saved: 0.6, wound: 1, critical: 1.3 };

function forceOn(piece: Piece, force: Force, size: number): Effect {
  const seed = anySeed();
  const still = prefersStillness();
  const draw: Parameters<typeof paintAt>[2] = (c, t) => {
    c.globalAlpha = 1 - phase(t, 0.65, 1);
    FORCE_ART[force](c, still ? 0.45 : t, seed);
  };
  return { ms: 420, paint: paintAt(piece.centre, 0, draw, size) };
}

export function* impact(
  { text, result, bars, force }: CueOf<'impact'>,
  piece: Piece,
  { effects, words }: Company,
): Script {
  const { colour, sparks, size, shake } = IMPACTS[result];
  const seed = anySeed();
  const angle = Math.random() * TAU;
  if (force) effects.add(forceOn(piece, force, FORCE_SIZES[result]));
  else
    effects.add({
      ms: 300,
      paint: paintAt(ahead(piece.centre, angle, 0.12), angle, (c, t) => drawSparks(c, t, seed, sparks), bulkOf(piece)),
    });
  if (text) words.add(piece.crown, { text, colour, size, solid: result !== 'saved' });
  if (shake > 0 && !prefersStillness()) {
    effects.shake(shake);
    effects.add({ ms: 200, step: (t) => (piece.lean = ahead({ x: 0, y: 0 }, angle, shake * 2 * (1 - easeOut(t)))) });
  }
  const before = piece.token.bars;
  yield {
    ms: IMPACT_MS,
    step: (t) => piece.update({ bars: t === 1 ? bars : bars.map((share, i) => lerp(before[i] ?? share, share, t)) }),
  };
}

export function* changePosture({ posture }: CueOf<'posture'>, piece: Piece, { effects }: Company): Script {
  const was = piece.token.posture;
  if (posture === was) return;
  const falling = was === 'standing';
  const twist = prefersStillness() || isVehicle(piece.token.look) || !falling ? 0 : 0.7;
  const pose = (sway: number, scale: number): void => void Object.assign(piece, { sway, scale });
  yield { ms: falling ? 130 : 0, step: (t) => pose(-twist * t, 1 - twist * 0.2 * t) };
  piece.update({ posture });
  if (falling) {
    const seed = anySeed();
    const wrecked = isVehicle(piece.token.look);
    if (wrecked)
      effects.add({ ms: 600, paint: paintAt(piece.centre, 0, (c, t) => drawFireball(c, t, SQ * 0.8, seed)) });
    for (const turn of [0, Math.PI]) {
      effects.add({
        ms: 500,
        paint: paintAt(ahead(piece.centre, piece.heading + turn, 0.2), piece.heading + turn, (c, t) =>
          drawDust(c, t, seed),
        ),
      });
    }
  }
  yield { ms: 190, step: (t) => pose(-twist * (1 - easeOut(t)), 1 + 0.1 * (1 - easeOut(t))) };
}

export function* blast({ at, radius, fragmentRadius, fire }: CueOf<'blast'>, { table, effects }: Company): Script {
  const reach = (radius + 0.5) * SQ;
  const fragments = (Math.max(radius, fragmentRadius) + 0.5) * SQ;
  const seed = anySeed();
  const part = (ms: number, draw: Parameters<typeof paintAt>[2], delay = 0): void =>
    effects.add({ ms, delay, paint: paintAt(centreOf(at), 0, draw) });
  const wet = isOpenWater(table.ground.setting, centreOf(at));
  if (wet) part(1100, (c, t) => drawRipples(c, t, fragments * 1.3));
  part(1300, (c, t) => drawBlastSmoke(c, t, reach, seed), 180);
  part(fire ? 1000 : 600, (c, t) => drawFireball(c, t, reach, seed));
  if (!fire) part(420, (c, t) => drawShockwave(c, t, fragments, '#fff0d0'));
  part(700, (c, t) => drawDebris(c, t, fragments, seed));
  if (!prefersStillness()) part(160, (c, t) => drawFlash(c, t, reach));
  effects.shake(fire ? 3 : 8);
  yield { ms: 140 };
  if (!wet) table.scorch(at, radius);
  yield { ms: 300 };
}
