// How vessels move, change level and are lost.
import { SQ } from '../art/brush.ts';
import { drawBlastSmoke, drawDebris, drawFireball } from '../art/effects/explosion.ts';
import { drawBubbles, drawRipples, drawSpout } from '../art/effects/water.ts';
import type { Piece } from '../board/piece.ts';
import { isOpenWater } from '../board/setting.ts';
import { poseAlong } from '../board/track.ts';
import { ALTITUDES, type VesselPiece } from '../board/vessel-piece.ts';
import { ahead, easeInOut, hump, lerp, phase, span } from '../motion/easing.ts';
import { prefersStillness } from '../motion/stillness.ts';
import type { Script } from '../motion/timeline.ts';
import { anySeed, paintAt, type Company, type CueOf } from './company.ts';

const SAIL_MS = 900;
const STOP_MS = 250;
const LEVEL_MS = 600;
const FOUNDER_MS = 1000;
const VANISH_MS = 350;

export function* sail({ poses, speed }: CueOf<'sail'>, vessel: VesselPiece, { sounds }: Company): Script {
  const [first = { at: vessel.at, heading: vessel.heading }, ...rest] = poses;
  const moves = rest.some(({ at, heading }) => span(at, first.at) > 0 || heading !== first.heading);
  const before = vessel.speed * speed < 0 ? 0 : vessel.speed;
  if (before === 0) vessel.wake.forget();
  if (moves) sounds.make('sail');
  yield {
    ms: moves ? SAIL_MS : STOP_MS,
    step: (t) => {
      const { at, heading } = poseAlong(first, rest, easeInOut(t));
      vessel.wake.pass(vessel.at);
      Object.assign(vessel, { at, heading, speed: lerp(before, speed, easeInOut(t)) });
    },
  };
  vessel.update({ at: vessel.at, hull: { ...vessel.hull, heading: vessel.heading, speed } });
}

function boil({ centre, heading, hull }: VesselPiece, { effects }: Company, ms: number): void {
  const seed = anySeed();
  effects.add({
    ms,
    paint: paintAt(centre, heading, (c, t) => drawBubbles(c, t, hull.length * SQ, hull.beam * SQ, seed)),
  });
}

export function* changeLevel({ level }: CueOf<'level'>, vessel: VesselPiece, company: Company): Script {
  const [from, to] = [vessel.altitude, ALTITUDES[level]];
  if (from === to) return;
  company.sounds.make(Math.min(from, to) < 0 ? 'dive' : 'steam');
  if (Math.min(from, to) < 0) boil(vessel, company, LEVEL_MS * 1.5);
  yield { ms: LEVEL_MS, step: (t) => (vessel.altitude = lerp(from, to, easeInOut(t))) };
  vessel.update({ hull: { ...vessel.hull, level } });
}

export function* vanish({ token }: CueOf<'vanish'>, piece: Piece, { table }: Company): Script {
  yield { ms: VANISH_MS, step: (t) => (piece.alpha = 1 - t) };
  table.remove(token);
}

/** A ship sinks, an airship falls and a land vehicle burns out. */
export function* founder(vessel: VesselPiece, company: Company): Script {
  const { effects, table, sounds } = company;
  const { centre, heading, hull, medium } = vessel;
  const reach = hull.length * SQ * 0.3;
  const seed = anySeed();
  const wet = isOpenWater(table.ground.setting, centre);
  [0, 0.28, -0.28].forEach((share, i) => {
    if (hull.level === 'under') return;
    const point = ahead(centre, heading, share * hull.length);
    const delay = i * 160;
    effects.add({ ms: 1400, delay, paint: paintAt(point, 0, (c, t) => drawBlastSmoke(c, t, reach * 1.5, seed + i)) });
    effects.add({ ms: 650, delay, paint: paintAt(point, 0, (c, t) => drawFireball(c, t, reach, seed + i)) });
  });
  effects.add({ ms: 800, paint: paintAt(centre, 0, (c, t) => drawDebris(c, t, reach * 2.4, seed)) });
  sounds.make('blast');
  effects.shake(5);
  yield { ms: 300 };
  if (medium === 'water') sounds.make('sink');
  if (medium === 'water') boil(vessel, company, FOUNDER_MS * 1.4);
  const list = prefersStillness() ? 0 : { water: 0.14, air: 0.4, land: 0 }[medium];
  yield {
    ms: FOUNDER_MS,
    step: (t) =>
      Object.assign(vessel, {
        ruin: easeInOut(phase(t, 0.15, 1)),
        sway: list * hump(t),
        scale: 1 - list * hump(t) * 0.4,
      }),
  };
  if (medium === 'air') {
    effects.add({ ms: 800, paint: paintAt(centre, 0, (c, t) => drawSpout(c, t, reach, wet, seed)) });
    sounds.make(wet ? 'splash' : 'fall');
    effects.shake(4);
  } else if (wet) effects.add({ ms: 800, paint: paintAt(centre, 0, (c, t) => drawRipples(c, t, reach * 2)) });
  vessel.update({ posture: 'dead' });
}
