import { centreOf, type Point } from '../../rules/board/square.ts';
import { at, clamp, oval, polar, SQ, times } from '../art/brush.ts';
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
import { drawCasing } from '../art/effects/traces.ts';
import { muzzleOf } from '../art/figures/figure.ts';
import { TONE_COLOURS } from '../art/palette.ts';
import type { Piece } from '../board/piece.ts';
import type { Trace } from '../board/traces.ts';
import { ahead, bearing, between, easeOut, hump, ORIGIN, span } from '../motion/easing.ts';
import type { Effects } from '../motion/effects.ts';
import { prefersStillness } from '../motion/stillness.ts';
import type { Script } from '../motion/timeline.ts';
import { arcHeight } from '../overlays/lines.ts';
import { isRay, sendBolt, sendFlame, sendRay } from './beams.ts';
import { anySeed, paintAt, raiseDust, turnTowards, type Company, type CueOf } from './company.ts';
import { markGround, strikeGround } from './ground-marks.ts';

const FLASH_MS = 60;
const TRACER_MS = 120;
const BURST_GAP_MS = 65;
const MOST_ROUNDS = 10;
const PELLETS = 8;
const TRAIL_MS = 600;
const EJECTION_MS = 320;

const BURN = { kind: 'scorch', scale: 0.3 } as const;
/** What a miss leaves. Waves leave nothing. */
const STRAY_TRACES: Partial<Record<CueOf<'shoot'>['style'], Omit<Trace, 'at' | 'angle'>>> = {
  laser: BURN,
  aether: BURN,
  flame: { kind: 'scorch', scale: 0.55 },
  dart: { kind: 'scar' },
  acid: { kind: 'spatter', fluid: 'ichor' },
};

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
  if (prefersStillness()) return;
  const { heading } = piece;
  effects.add({ ms: 170, step: (t) => (piece.lean = ahead(ORIGIN, heading, -kick * (1 - easeOut(t)))) });
}

function discharge(piece: Piece, effects: Effects, kick: number): void {
  const { heading } = piece;
  if (!prefersStillness())
    effects.add({ ms: FLASH_MS * 1.5, paint: paintAt(muzzlePoint(piece), heading, drawMuzzleFlash) });
  recoil(piece, effects, kick);
}

/** The spent case flies out to the right, and lies where it falls. */
function eject({ centre, heading }: Piece, company: Company): void {
  const rest = ahead(centre, heading + 1.8 + scatter(0.45), 0.68 + scatter(0.16));
  const angle = scatter(Math.PI);
  if (!prefersStillness()) {
    company.effects.add({
      ms: EJECTION_MS,
      paint: (c, t) => {
        const { x, y } = between(centre, rest, easeOut(t));
        at(c, x * SQ, y * SQ - hump(t) * 14, angle + (1 - t) * 9, drawCasing, 1.3 + hump(t) * 0.7);
      },
    });
  }
  company.effects.after(EJECTION_MS, () => markGround(company, { kind: 'casing', at: rest, angle, scale: 1.3 }));
}

/** A round that strays scars the ground, and may be heard to. */
function sendRound(company: Company, from: Point, to: Point, width: number, stray: 'heard' | 'unheard' | null): void {
  const { effects } = company;
  const angle = bearing(from, to);
  const length = span(from, to) * SQ;
  const streak = Math.min(length, width * 70);
  effects.add({
    ms: TRACER_MS + 30,
    paint: paintAt(from, angle, (c, t) => drawTracer(c, length * Math.min(1, 0.1 + t * 1.1), streak, width)),
  });
  if (stray) effects.after(TRACER_MS, () => strikeGround(company, { kind: 'scar', at: to, angle }, stray === 'heard'));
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

function* fireBurst({ at: square, style, shots, hit }: CueOf<'shoot'>, piece: Piece, company: Company): Script {
  const target = centreOf(square);
  const angle = piece.heading;
  const from = muzzlePoint(piece);
  const rounds = style === 'pellets' ? 1 : clamp(shots, style === 'spray' ? 7 : 1, MOST_ROUNDS);
  for (let round = 0; round < rounds; round++) {
    company.sounds.make(style, piece.token.look.weapon);
    discharge(piece, company.effects, style === 'pellets' ? 9 : 5.5);
    eject(piece, company);
    const stray = round % 3 === 0 ? 'heard' : 'unheard';
    if (style === 'pellets') {
      const centre = hit ? target : wideOf(target, angle);
      times(PELLETS, (i) => {
        const to = offTarget(centre, angle, scatter(0.4), (i / PELLETS - 0.45) * 0.9);
        sendRound(company, from, to, 1.4, hit || i % 2 ? null : i === 0 ? 'heard' : 'unheard');
      });
    } else if (style === 'spray') {
      const sweep = Math.sin((round / rounds) * 7);
      piece.sway = sweep * 0.12;
      sendRound(company, from, offTarget(target, angle, scatter(0.8), sweep * 1.1), 2.2, stray);
    } else if (hit) sendRound(company, from, offTarget(target, angle, -0.1, scatter(0.14)), 2.8, null);
    else sendRound(company, from, wideOf(target, angle), 2.8, stray);
    yield { ms: round < rounds - 1 ? BURST_GAP_MS : FLASH_MS + TRACER_MS - 40 };
  }
  piece.sway = 0;
}

export function* shoot(cue: CueOf<'shoot'>, piece: Piece, company: Company): Script {
  const { at: square, style, hit } = cue;
  const { effects, sounds } = company;
  yield* turnTowards(piece, square);
  const angle = piece.heading;
  company.lastBlow = { at: square, angle };
  if (style === 'bullet' || style === 'pellets' || style === 'spray') return yield* fireBurst(cue, piece, company);
  const from = muzzlePoint(piece);
  const to = hit ? centreOf(square) : wideOf(centreOf(square), angle);
  sounds.make(style, piece.token.look.weapon);
  if (style === 'rocket') {
    discharge(piece, effects, 9);
    return yield* sendRocket(effects, from, to);
  }
  recoil(piece, effects, isRay(style) ? 3 : 5);
  if (isRay(style)) yield* sendRay(effects, style, from, to);
  else yield* (style === 'aether' ? sendBolt : sendFlame)(effects, from, to, hit);
  if (hit) return;
  const trace = STRAY_TRACES[style];
  if (trace) strikeGround(company, { ...trace, at: to, angle }, style === 'dart');
  else raiseDust(effects, to, angle);
}

export function* strike({ at: square, style, hit }: CueOf<'strike'>, piece: Piece, company: Company): Script {
  const { effects, sounds } = company;
  yield* turnTowards(piece, square);
  const { heading } = piece;
  company.lastBlow = { at: square, angle: heading };
  const lunge = (reach: number, swing: number): void => {
    piece.lean = ahead(ORIGIN, heading, reach);
    piece.sway = style === 'shove' ? 0 : swing;
  };
  yield { ms: 90, step: (t) => lunge(-7 * t, 0.4 * t) };
  yield { ms: 70, step: (t) => lunge(-7 + 31 * t, 0.4 - 0.9 * t) };
  sounds.make(style, piece.token.look.weapon);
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

export function* lob({ to }: CueOf<'lob'>, piece: Piece, { effects, sounds }: Company): Script {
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
  sounds.make('lob', weapon);
  yield { ms };
}
