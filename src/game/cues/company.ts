import type { Point } from '../../rules/board/square.ts';
import { at, SQ, type Context } from '../art/brush.ts';
import { drawDust } from '../art/effects/gunfire.ts';
import type { Piece } from '../board/piece.ts';
import type { Table } from '../board/table.ts';
import { bearing, easeOut, span, turnBetween } from '../motion/easing.ts';
import type { Effect, Effects } from '../motion/effects.ts';
import type { Script } from '../motion/timeline.ts';
import type { Cue } from '../stage.ts';
import type { Camera } from '../view/camera.ts';
import type { RisingWords } from './rising-words.ts';
import type { Sounds } from './sounds.ts';

/** Everything that a cue may act on. */
export interface Company {
  readonly table: Table;
  readonly camera: Camera;
  readonly effects: Effects;
  readonly words: RisingWords;
  readonly sounds: Sounds;
  /** Where the latest attack was aimed and which way it went. Its wound may come with a later command. */
  lastBlow: { readonly at: Point; readonly angle: number } | null;
}

export type CueOf<Kind> = Extract<Cue, { kind: Kind }>;

const HALF_TURN_MS = 170;

/** Paints round a point, given in squares, and towards the angle. */
export function paintAt(
  point: Point,
  angle: number,
  draw: (c: Context, share: number) => void,
  scale = 1,
): NonNullable<Effect['paint']> {
  return (c, share) => at(c, point.x * SQ, point.y * SQ, angle, () => draw(c, share), scale);
}

/** Sparks and dust are drawn for a figure, and would be lost on a hull. */
export function bulkOf(piece: Piece): number {
  return piece.token.hull ? 2.4 : 1;
}

/** For the scatter of sparks and dust, which nothing replays. */
export function anySeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}

/** Dust that is kicked up towards the angle. */
export function raiseDust(effects: Effects, point: Point, angle: number, scale = 1): void {
  const seed = anySeed();
  effects.add({ ms: 460, paint: paintAt(point, angle, (c, t) => drawDust(c, t, seed), scale) });
}

export function* turnTowards(piece: Piece, square: Point): Script {
  // A vessel turns only by steering.
  if (piece.token.hull || span(piece.at, square) === 0) return;
  const from = piece.heading;
  const turn = turnBetween(from, bearing(piece.at, square));
  yield { ms: (Math.abs(turn) / Math.PI) * HALF_TURN_MS, step: (t) => (piece.heading = from + turn * easeOut(t)) };
}
