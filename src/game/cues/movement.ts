import type { Square } from '../../rules/board/square.ts';
import { TAU } from '../art/brush.ts';
import { isVehicle } from '../art/figures/figure.ts';
import type { Piece } from '../board/piece.ts';
import { bearing, between, easeInOut, easeOut, hump, phase, span, turnBetween } from '../motion/easing.ts';
import { prefersStillness } from '../motion/stillness.ts';
import type { Beat, Script } from '../motion/timeline.ts';
import { bringIntoView } from './camerawork.ts';
import { raiseDust, turnTowards, type Company, type CueOf } from './company.ts';

const STEP_MS = 140;
const FIRST_TURN_MS = 80;
/** A long march hurries, so that it takes no longer than this. */
const LONGEST_WALK_MS = 2200;
const LEAP_MS = 380;
/** The share of the player's zoom below which a crowd of walkers is too small to make out. */
const WIDEST_VIEW = 0.45;

interface March {
  readonly piece: Piece;
  /** From the piece's own square. */
  readonly squares: readonly Square[];
  /** The heading before the first step, and then during each step. */
  readonly headings: readonly number[];
}

function marchOf(piece: Piece, path: readonly Square[]): March {
  const squares = [piece.at, ...path];
  const headings = [piece.heading];
  path.forEach((to, i) => {
    const last = headings[i] ?? 0;
    headings.push(last + turnBetween(last, bearing(squares[i] ?? to, to)));
  });
  return { piece, squares, headings };
}

function stride({ piece, squares, headings }: March, steps: number): void {
  const walked = Math.min(steps, squares.length - 1);
  const index = Math.min(Math.floor(walked), squares.length - 2);
  const share = walked - index;
  const [from, to] = squares.slice(index);
  const [before = 0, during = 0] = headings.slice(index);
  if (!from || !to) return;
  piece.at = share === 1 ? to : between(from, to, share);
  piece.heading = index === 0 ? during : before + (during - before) * easeOut(phase(share, 0, 0.6));
  const bob = share === 1 || isVehicle(piece.token.look) || prefersStillness() ? 0 : hump(share);
  piece.scale = 1 + bob * 0.07;
  piece.sway = bob * (index % 2 ? 0.14 : -0.14);
}

/** Shows all who walk if they can be made out together, and else the one to follow, which it gives back. */
function* watch(marches: readonly March[], first: March, company: Company): Generator<Beat, Piece, void> {
  const { camera } = company;
  const selected = marches.find(({ piece }) => piece.token.selected);
  const { piece } = selected ?? marches.find((march) => camera.shows(march.piece.at)) ?? first;
  const all = marches.flatMap(({ squares }) => squares);
  const together = marches.length > 1 && !selected && camera.zoomToHold(all) >= WIDEST_VIEW;
  yield* bringIntoView(together ? all : [piece.at], company);
  return piece;
}

export function* walk({ walkers }: CueOf<'walk'>, company: Company): Script {
  const { table, camera, sounds } = company;
  const marches = walkers.flatMap(({ token, path }) => {
    const piece = table.pieces.get(token);
    return piece && path.length > 0 ? [marchOf(piece, path)] : [];
  });
  const [first] = marches;
  if (!first) return;
  const leader = yield* watch(marches, first, company);
  const turning = marches.some(({ headings: [from = 0, to = 0] }) => Math.abs(to - from) > 0.1);
  yield {
    ms: turning ? FIRST_TURN_MS : 0,
    step: (t) => {
      for (const {
        piece,
        headings: [from = 0, to = 0],
      } of marches)
        piece.heading = from + (to - from) * easeOut(t);
    },
  };
  const steps = Math.max(...marches.map(({ squares }) => squares.length - 1));
  let heard = 0;
  yield {
    ms: Math.min(LONGEST_WALK_MS, steps * STEP_MS),
    step: (t) => {
      const before = leader.at;
      for (const march of marches) stride(march, t * steps);
      if (!prefersStillness()) camera.follow(leader.at, span(before, leader.at) * 1.5);
      const landed = Math.floor(t * steps + 0.5);
      if (landed > heard) sounds.make('step');
      heard = landed;
    },
  };
  yield* bringIntoView([leader.at], company);
}

export function* leap({ to }: CueOf<'leap'>, piece: Piece, { effects, sounds }: Company): Script {
  yield* turnTowards(piece, to);
  const from = piece.at;
  const height = prefersStillness() ? 0 : Math.min(34, 14 + span(from, to) * 5);
  yield { ms: 70, step: (t) => (piece.scale = 1 - 0.1 * t) };
  sounds.make('leap');
  yield {
    ms: LEAP_MS,
    step: (t) => {
      piece.at = t === 1 ? to : between(from, to, easeInOut(t));
      piece.scale = 1 + (hump(t) * height) / 80;
      piece.lean = { x: 0, y: -hump(t) * height };
    },
  };
  for (const turn of [0, 1, 2]) raiseDust(effects, piece.centre, (turn * TAU) / 3);
  sounds.make('step');
  effects.shake(2);
}
