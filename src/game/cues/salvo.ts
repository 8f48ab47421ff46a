// A vessel's shots. It fires over its side, and never turns to aim.
import { centreOf, type Point } from '../../rules/board/square.ts';
import { at, disc, dome, SQ } from '../art/brush.ts';
import { drawBlastSmoke, drawDebris, drawFireball } from '../art/effects/explosion.ts';
import { drawMuzzleFlash, drawTracer } from '../art/effects/gunfire.ts';
import { drawPuff } from '../art/effects/marks.ts';
import { drawRipples, drawSpout, drawTorpedoRun } from '../art/effects/water.ts';
import { isOpenWater } from '../board/setting.ts';
import { VesselPiece } from '../board/vessel-piece.ts';
import { ahead, bearing, between, easeOut, hump, ORIGIN, phase, span } from '../motion/easing.ts';
import type { Effects } from '../motion/effects.ts';
import { prefersStillness } from '../motion/stillness.ts';
import type { Script } from '../motion/timeline.ts';
import { arcHeight } from '../overlays/lines.ts';
import { anySeed, paintAt, type Company, type CueOf } from './company.ts';
import { markGround } from './ground-marks.ts';

type Style = CueOf<'salvo'>['style'];

/** `gap` and `flight` are in milliseconds, and `burst` is a radius in drawing units. */
const PATTERNS: Readonly<Record<Style, { rounds: number; gap: number; flight: number; burst: number }>> = {
  cannon: { rounds: 3, gap: 90, flight: 260, burst: 46 },
  mortar: { rounds: 1, gap: 0, flight: 750, burst: 70 },
  flak: { rounds: 5, gap: 65, flight: 190, burst: 34 },
  torpedo: { rounds: 1, gap: 0, flight: 900, burst: 80 },
  bomb: { rounds: 3, gap: 120, flight: 480, burst: 56 },
  'depth-charge': { rounds: 2, gap: 160, flight: 560, burst: 70 },
};

function fire(effects: Effects, muzzle: Point, angle: number, delay: number): void {
  const smoke = paintAt(muzzle, angle, (c, t) => {
    for (const reach of [25, 55, 85]) drawPuff(c, reach * easeOut(t), 0, 14 + t * 30, '#e8e6e0', 0.5 * (1 - t));
  });
  effects.add({ ms: 1000, delay, paint: smoke });
  if (prefersStillness()) return;
  effects.add({
    ms: 130,
    delay,
    paint: paintAt(muzzle, angle, (c, t) => at(c, 0, 0, 0, () => drawMuzzleFlash(c, t), 2.2)),
  });
}

function send(effects: Effects, style: Style, from: Point, to: Point, delay: number): void {
  const { flight } = PATTERNS[style];
  const length = span(from, to) * SQ;
  const angle = bearing(from, to);
  if (style === 'cannon' || style === 'flak') {
    const width = style === 'cannon' ? 6 : 4;
    effects.add({
      ms: flight,
      delay,
      paint: paintAt(from, angle, (c, t) => drawTracer(c, 1 + length * t, 170, width)),
    });
  } else if (style === 'torpedo') {
    const paint = paintAt(from, angle, (c, t) =>
      drawTorpedoRun(c, length * phase(t, 0, 0.6), t < 0.6, 1 - phase(t, 0.6, 1)),
    );
    effects.add({ ms: flight / 0.6, delay, paint });
  } else {
    effects.add({
      ms: flight,
      delay,
      paint: (c, t) => {
        const { x, y } = between(from, to, t);
        const height = style === 'bomb' ? 1 - t * t : hump(t);
        const lift = height * (style === 'bomb' ? 0.4 : arcHeight(length / SQ)) * SQ;
        disc(c, x * SQ, y * SQ, 9, '#04081266');
        dome(c, x * SQ, y * SQ - lift, 9 + height * 7, style === 'depth-charge' ? '#c9a04e' : '#8a9299');
      },
    });
  }
}

function land(company: Company, { style, hit }: CueOf<'salvo'>, point: Point, delay: number): void {
  const { effects, table, sounds } = company;
  const wet = isOpenWater(table.ground.setting, point);
  const { burst } = PATTERNS[style];
  const seed = anySeed();
  const part = (ms: number, draw: Parameters<typeof paintAt>[2]): void =>
    effects.add({ ms, delay, paint: paintAt(point, 0, draw) });
  const underwater = style === 'torpedo' || style === 'depth-charge';
  if (style === 'flak' || (hit && !underwater)) part(1100, (c, t) => drawBlastSmoke(c, t, burst * 1.5, seed));
  else if (style === 'torpedo' && !hit) part(700, (c, t) => drawRipples(c, t, burst * 0.6));
  else part(900, (c, t) => drawSpout(c, t, burst, wet, seed));
  if (hit) part(600, (c, t) => drawDebris(c, t, burst * 1.8, seed));
  if (hit ? style !== 'depth-charge' : style === 'flak')
    part(480, (c, t) => drawFireball(c, t, burst * (hit ? 0.9 : 0.5), seed));
  // Flak bursts in the air, and a torpedo that misses only runs out.
  if (style === 'flak' || (style === 'torpedo' && !hit)) return;
  sounds.later(delay, hit ? 'blast' : wet ? 'splash' : 'ricochet');
  if (!hit)
    effects.after(delay, () => markGround(company, { kind: 'scorch', at: point, angle: seed, scale: burst / 60 }));
}

/** Where a miss falls: clear of the hull at the target, on the side away from the gun. */
function wideOf(target: Point, angle: number, { table }: Company): Point {
  const victim = [...table.pieces.values()].find((piece) => span(piece.centre, target) < 0.5);
  if (!(victim instanceof VesselPiece)) return ahead(target, angle + 0.9, 1.3);
  const abeam = victim.heading + (Math.sin(angle - victim.heading) >= 0 ? 1 : -1) * (Math.PI / 2);
  return ahead(target, abeam, victim.hull.beam / 2 + 1.2);
}

export function* salvo(cue: CueOf<'salvo'>, vessel: VesselPiece, company: Company): Script {
  const { effects, sounds } = company;
  const { style, hit } = cue;
  const { rounds, gap, flight } = PATTERNS[style];
  const target = centreOf(cue.at);
  const angle = bearing(vessel.centre, target);
  company.lastBlow = { at: cue.at, angle };
  const aim = hit ? target : wideOf(target, angle, company);
  const gunned = style === 'cannon' || style === 'mortar' || style === 'flak';
  for (let round = 0; round < rounds; round++) {
    const station = rounds > 1 ? round / (rounds - 1) - 0.5 : 0;
    const mount = ahead(vessel.centre, vessel.heading, station * vessel.hull.length * 0.45);
    const muzzle = ahead(mount, angle, style === 'bomb' ? 0 : vessel.hull.beam * 0.55);
    const fall = ahead(aim, angle + round * 2.4, rounds > 1 ? (hit ? 0.3 : 0.55) : 0);
    // A torpedo that misses runs on.
    const end = style === 'torpedo' && !hit ? ahead(target, angle + 0.9, 3) : fall;
    sounds.later(round * gap, style, vessel.token.look.weapon);
    if (gunned) fire(effects, muzzle, angle, round * gap);
    send(effects, style, muzzle, end, round * gap);
    land(company, cue, end, round * gap + flight);
  }
  if (gunned && !prefersStillness()) {
    effects.add({ ms: 500, step: (t) => (vessel.lean = ahead(ORIGIN, angle, -7 * hump(easeOut(t)))) });
  }
  yield { ms: (rounds - 1) * gap + flight + (hit ? 80 : 250) };
}
