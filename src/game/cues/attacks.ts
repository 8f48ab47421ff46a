import { centreOf, type Point } from '../../rules/board/square.ts';
import { at, oval, polar, SQ, times } from '../art/brush.ts';
import {
  drawDust,
  drawMuzzleFlash,
  drawRocket,
  drawSlash,
  drawSparks,
  drawThrown,
  drawTracer,
} from '../art/effects/gunfire.ts';
import { drawPush, FORCE_ART } from '../art/effects/forces.ts';
import { drawThump } from '../art/effects/steamworks.ts';
import { drawPuff } from '../art/effects/marks.ts';
import { muzzleOf } from '../art/figures/figure.ts';
import { TONE_COLOURS } from '../art/palette.ts';
import type { Piece } from '../board/piece.ts';
import { ahead, bearing, between, easeOut, hump, span } from '../motion/easing.ts';
import type { Effects } from '../motion/effects.ts';
import { prefersStillness } from '../motion/stillness.ts';
import type { Script } from '../motion/timeline.ts';
import { arcHeight } from '../overlays/lines.ts';
import { isRay, sendBolt, sendFlame, sendRay } from './beams.ts';
import { anySeed, paintAt, turnTowards, type Company, type CueOf } from './company.ts';

const FLASH_MS = 60;
const TRACER_MS = 120;
const BURST_GAP_MS = 65;
const MOST_ROUNDS = 10;
const PELLETS = 8;
const TRAIL_MS = 600;
const ORIGIN: Point = { x: 0, y: 0 };

const scatter = (reach: number): number => (Math.random() * 2 - 1) * reach;

function muzzlePoint({ centre, heading, token }: Piece): Point {
  const [forward, right] = muzzleOf(token.look);
  return ahead(ahead(centre, heading, forward / SQ), heading + Math.PI / 2, right / SQ);
}

/** A point `beyond` squares past the target and `aside` squares to one side of the line. */
function offTarget(target: Point, angle: number, beyond: number, aside: number): Point {
  return ahead(ahead(target, angle, beyond), angle + Math.PI / 2, aside);
}

function wideOf(target: Point, angle: number): Point {
  return offTarget(target, angle, 0.7 + Math.random(), (Math.random() < 0.5 ? -1 : 1) * (0.55 + Math.random() * 0.35));
}

function recoil(piece: Piece, effects: Effects, kick: number): void {
  const { heading } = piece;
  effects.add({ ms: 170, step: (t) => (piece.lean = ahead(ORIGIN, heading, -kick * (1 - easeOut(t)))) });
}

function discharge(piece: Piece, effects: Effects, kick: number): void {
  const { heading } = piece;
  if (!prefersStillness())
    effects.add({ ms: FLASH_MS * 1.5, paint: paintAt(muzzlePoint(piece), heading, drawMuzzleFlash) });
  recoil(piece, effects, kick);
}

function sendRound(effects: Effects, from: Point, to: Point, width: number, dust: boolean): void {
  const angle = bearing(from, to);
  const length = span(from, to) * SQ;
  const streak = Math.min(length, width * 70);
  effects.add({
    ms: TRACER_MS + 30,
    paint: paintAt(from, angle, (c, t) => drawTracer(c, length * Math.min(1, 0.1 + t * 1.1), streak, width)),
  });
  const seed = anySeed();
  if (dust) effects.add({ ms: 480, delay: TRACER_MS, paint: paintAt(to, angle, (c, t) => drawDust(c, t, seed)) });
}

function* sendRocket(effects: Effects, from: Point, to: Point): Script {
  const length = span(from, to) * SQ;
  const flight = Math.min(600, 200 + length * 0.35);
  const puffs = Math.min(40, Math.ceil(length / 14));
  const paint = paintAt(from, bearing(from, to), (c, t) => {
    const now = t * (flight + TRAIL_MS);
    times(puffs, (i) => {
      const age = (now - Math.sqrt(i / puffs) * flight) / TRAIL_MS;
      if (age > 0)
        drawPuff(c, (i / puffs) * length, Math.sin(i * 2.3) * age * 8, 9 + age * 17, '#dcdcd8', 0.5 * (1 - age));
    });
    if (now < flight) at(c, length * (now / flight) ** 2, 0, 0, drawRocket);
  });
  effects.add({ ms: flight + TRAIL_MS, paint });
  yield { ms: flight };
}

export function* shoot({ at: square, style, shots, hit }: CueOf<'shoot'>, piece: Piece, { effects }: Company): Script {
  yield* turnTowards(piece, square);
  const target = centreOf(square);
  const angle = piece.heading;
  const from = muzzlePoint(piece);
  if (style === 'rocket') {
    discharge(piece, effects, 9);
    yield* sendRocket(effects, from, hit ? target : wideOf(target, angle));
    return;
  }
  if (style === 'aether' || style === 'flame') {
    recoil(piece, effects, 5);
    yield* (style === 'aether' ? sendBolt : sendFlame)(effects, from, hit ? target : wideOf(target, angle), hit);
    return;
  }
  if (isRay(style)) {
    recoil(piece, effects, 3);
    yield* sendRay(effects, style, from, hit ? target : wideOf(target, angle), hit);
    return;
  }
  const wanted = { bullet: shots, pellets: 1, spray: Math.max(7, shots) }[style];
  const rounds = Math.max(1, Math.min(MOST_ROUNDS, wanted));
  for (let round = 0; round < rounds; round++) {
    discharge(piece, effects, style === 'pellets' ? 9 : 5.5);
    if (style === 'pellets') {
      const centre = hit ? target : wideOf(target, angle);
      times(PELLETS, (i) =>
        sendRound(
          effects,
          from,
          offTarget(centre, angle, scatter(0.4), (i / PELLETS - 0.45) * 0.9),
          1.4,
          !hit && i % 2 === 0,
        ),
      );
    } else if (style === 'spray') {
      const sweep = Math.sin((round / rounds) * 7);
      piece.sway = sweep * 0.12;
      sendRound(effects, from, offTarget(target, angle, scatter(0.8), sweep * 1.1), 2.2, true);
    } else
      sendRound(effects, from, hit ? offTarget(target, angle, -0.1, scatter(0.14)) : wideOf(target, angle), 2.8, !hit);
    yield { ms: round < rounds - 1 ? BURST_GAP_MS : FLASH_MS + TRACER_MS - 40 };
  }
  piece.sway = 0;
}

export function* strike({ at: square, style, hit }: CueOf<'strike'>, piece: Piece, { effects }: Company): Script {
  yield* turnTowards(piece, square);
  const { heading } = piece;
  const lunge = (reach: number, swing: number): void => {
    piece.lean = ahead(ORIGIN, heading, reach);
    piece.sway = style === 'shove' ? 0 : swing;
  };
  yield { ms: 90, step: (t) => lunge(-7 * t, 0.4 * t) };
  yield { ms: 70, step: (t) => lunge(-7 + 31 * t, 0.4 - 0.9 * t) };
  const point = offTarget(centreOf(square), heading, hit ? 0 : -0.35, hit ? 0 : 0.45);
  const colour = hit ? TONE_COLOURS.bad : '#aab4be';
  const seed = anySeed();
  const paint = paintAt(point, heading + 0.5, (c, t) => {
    if (style === 'blade') drawSlash(c, t, colour, 8);
    else if (style === 'claws') times(3, (i) => at(c, i * 12 - 12, 0, 0, () => drawSlash(c, t, colour, 4), 0.9));
    else if (style === 'shove') at(c, 0, 0, -0.5, () => drawPush(c, t, hit ? TONE_COLOURS.chalk : colour));
    else if (style === 'baton') {
      c.globalAlpha = 1 - t * t;
      // The arcs flicker as time passes, so with reduced motion they are held still.
      at(c, 0, 0, 0, () => FORCE_ART.electric(c, prefersStillness() ? 0 : t, seed), hit ? 0.9 : 0.45);
    } else if (style === 'club' && hit) drawThump(c, t, seed);
    else if (hit) drawSparks(c, t, seed, TONE_COLOURS.chalk);
    else drawDust(c, t, seed);
  });
  effects.add({ ms: 340, paint });
  if (hit && ['club', 'baton', 'shove'].includes(style)) effects.shake(2);
  yield { ms: 140, step: (t) => lunge(24 * (1 - easeOut(t)), -0.5 * (1 - t)) };
}

export function* lob({ to }: CueOf<'lob'>, piece: Piece, { effects, camera }: Company): Script {
  yield* turnTowards(piece, to);
  const { weapon } = piece.token.look;
  if (weapon === 'mortar' || weapon === 'grenade-launcher') discharge(piece, effects, 6);
  else {
    yield { ms: 110, step: (t) => (piece.sway = 0.6 * easeOut(t)) };
    effects.add({ ms: 220, step: (t) => (piece.sway = -0.5 * (1 - t)) });
  }
  const from = muzzlePoint(piece);
  const length = span(from, centreOf(to));
  const ms = Math.min(850, 380 + length * 30);
  effects.add({
    ms,
    paint: (c, t) => {
      const { x, y } = between(from, centreOf(to), t);
      const lift = hump(t) * arcHeight(length) * SQ;
      oval(c, ...polar(lift * 0.1, 1, x * SQ, y * SQ), 8, 6, `rgba(4,8,18,${0.55 - hump(t) * 0.25})`);
      const spin = prefersStillness() ? 0 : t * 11;
      at(
        c,
        x * SQ,
        y * SQ - lift,
        spin,
        () => drawThrown(c, weapon === 'fire-bottle' || weapon === 'incendiary'),
        1.1 + hump(t) * 0.7,
      );
    },
  });
  camera.reveal(to);
  yield { ms };
}
