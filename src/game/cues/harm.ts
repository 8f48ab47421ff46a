import { centreOf } from '../../rules/board/square.ts';
import { SQ, TAU } from '../art/brush.ts';
import { drawBlastSmoke, drawDebris, drawFireball, drawFlash, drawShockwave } from '../art/effects/explosion.ts';
import { FORCE_ART } from '../art/effects/forces.ts';
import { drawSparks } from '../art/effects/gunfire.ts';
import { drawSpray, FLUIDS } from '../art/effects/traces.ts';
import { drawRipples } from '../art/effects/water.ts';
import { fluidOf, isVehicle } from '../art/figures/figure.ts';
import { TONE_COLOURS } from '../art/palette.ts';
import type { Piece } from '../board/piece.ts';
import { isOpenWater } from '../board/setting.ts';
import { ahead, easeOut, lerp, ORIGIN, phase, span } from '../motion/easing.ts';
import { prefersStillness } from '../motion/stillness.ts';
import type { Script } from '../motion/timeline.ts';
import type { Effect } from '../motion/effects.ts';
import type { Force } from '../stage.ts';
import { anySeed, bulkOf, paintAt, raiseDust, type Company, type CueOf } from './company.ts';
import { markGround } from './ground-marks.ts';

const IMPACT_MS = 110;
const IMPACTS = {
  saved: { colour: TONE_COLOURS.chalk, sparks: '#fff0b0', size: 13, shake: 0 },
  wound: { colour: TONE_COLOURS.bad, sparks: '#ff6a50', size: 17, shake: 3 },
  critical: { colour: TONE_COLOURS.aim, sparks: '#ffb040', size: 21, shake: 5 },
};

const BURNS = new Set<Force>(['laser', 'thermal', 'electric']);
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

/** What a wound throws out and leaves behind. A vessel under water leaves nothing to tell where it was. */
function spill({ result, force }: CueOf<'impact'>, piece: Piece, angle: number, company: Company): void {
  const { centre, token } = piece;
  const scale = result === 'critical' ? 1.3 : 0.9;
  if (token.hull) {
    if (token.hull.level === 'surface')
      company.table.traces.leave({
        kind: 'pool',
        fluid: 'oil',
        at: ahead(centre, angle, token.hull.beam * 0.7),
        angle,
        scale: scale * 1.6,
      });
  } else if (force && BURNS.has(force)) {
    markGround(company, { kind: 'scorch', at: ahead(centre, angle, 0.4), angle, scale: scale * 0.4 });
  } else {
    const fluid = fluidOf(token.look);
    const seed = anySeed();
    company.effects.add({
      ms: 420,
      paint: paintAt(centre, angle, (c, t) => drawSpray(c, t, seed, FLUIDS[fluid]), scale),
    });
    markGround(company, { kind: 'spatter', fluid, at: ahead(centre, angle, 0.45), angle, scale });
  }
}

export function* impact(cue: CueOf<'impact'>, piece: Piece, company: Company): Script {
  const { text, result, bars, force } = cue;
  const { effects, words, sounds, lastBlow } = company;
  const { colour, sparks, size, shake } = IMPACTS[result];
  const seed = anySeed();
  const aimed = lastBlow && span(lastBlow.at, piece.at) < 0.5;
  const angle = aimed ? lastBlow.angle + (Math.random() - 0.5) * 0.5 : Math.random() * TAU;
  sounds.make(result);
  if (result !== 'saved') spill(cue, piece, angle, company);
  if (force) effects.add(forceOn(piece, force, FORCE_SIZES[result]));
  else
    effects.add({
      ms: 300,
      paint: paintAt(ahead(piece.centre, angle, -0.12), angle, (c, t) => drawSparks(c, t, seed, sparks), bulkOf(piece)),
    });
  if (text) words.add(piece.crown, { text, colour, size, solid: result !== 'saved' });
  if (shake > 0 && !prefersStillness()) {
    effects.shake(shake);
    effects.add({ ms: 200, step: (t) => (piece.lean = ahead(ORIGIN, angle, shake * 2 * (1 - easeOut(t)))) });
  }
  const before = piece.token.bars;
  yield {
    ms: IMPACT_MS,
    step: (t) => piece.update({ bars: t === 1 ? bars : bars.map((share, i) => lerp(before[i] ?? share, share, t)) }),
  };
}

export function* changePosture({ posture }: CueOf<'posture'>, piece: Piece, company: Company): Script {
  const { effects, sounds } = company;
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
    for (const angle of [piece.heading, piece.heading + Math.PI])
      raiseDust(effects, ahead(piece.centre, angle, 0.2), angle);
    sounds.make(wrecked ? 'blast' : 'fall');
    markGround(company, {
      kind: wrecked ? 'scorch' : 'pool',
      fluid: fluidOf(piece.token.look),
      at: piece.centre,
      angle: piece.heading,
    });
  }
  yield { ms: 190, step: (t) => pose(-twist * (1 - easeOut(t)), 1 + 0.1 * (1 - easeOut(t))) };
}

export function* blast({ at, radius, fragmentRadius, fire }: CueOf<'blast'>, company: Company): Script {
  const { table, effects, sounds } = company;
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
  sounds.make('blast');
  effects.shake(fire ? 3 : 8);
  yield { ms: 140 };
  markGround(company, {
    kind: 'scorch',
    at: centreOf(at),
    angle: Math.random() * TAU,
    scale: Math.min(2, 0.7 + radius * 0.3),
  });
  yield { ms: 300 };
}
