// Overlays that cover many squares. Each is remembered per view, so that the board need not redraw it on every hover.
import type { Overlay } from '../../../game/stage.ts';
import { squaresAround, terrainAt } from '../../../rules/board/board.ts';
import { isLit } from '../../../rules/board/light.ts';
import { squaresInSight } from '../../../rules/board/sight.ts';
import { distance, type Square } from '../../../rules/board/square.ts';
import { movOf } from '../../../rules/crimson-blues/attributes.ts';
import { reachOf } from '../../../rules/crimson-blues/reach.ts';
import {
  actorOf,
  boardFor,
  type CrimsonView,
  occupantOf,
  standingEnemies,
} from '../../../rules/crimson-blues/field.ts';
import type { Figure } from '../../../rules/crimson-blues/figure.ts';
import { watchArm, watchRange } from '../../../rules/crimson-blues/overwatch.ts';
import { BANDS } from '../../../rules/crimson-blues/range-bands.ts';
import { NOTICE_RANGE } from '../../../rules/crimson-blues/roving/sentries.ts';
import { Memo, perObject } from '../../../rules/memo.ts';
import { destinationsWithin } from '../planning/journeys.ts';
import { distinct, objectiveOverlays, openGround } from '../../hud/overlays.ts';
import { seatOf } from '../../hud/seats.ts';

export const landmarks = perObject((view: CrimsonView): Overlay[] => {
  const occupied = view.figures.filter(({ condition }) => condition !== 'dead').map(({ at }) => at);
  const mines = view.mines.map(({ at, side }): Overlay => ({ kind: 'mine', at, seat: seatOf(view, side) }));
  return [...objectiveOverlays(view, boardFor(view), occupied), ...mines];
});

/** One Move's squares with their costs, and a Sprint's round them. */
export const moveAreas = perObject((view: CrimsonView): Overlay[] => {
  const actor = actorOf(view);
  if (!actor) return [];
  const priced = destinationsWithin(view, 1).map(({ x, y, cost }) => ({ x, y, cost, label: `${cost}` }));
  const mov = movOf(actor);
  return [
    { kind: 'area', squares: priced.filter(({ cost }) => cost > mov), tone: 'move', style: 'faint' },
    { kind: 'area', squares: [actor.at, ...priced.filter(({ cost }) => cost <= mov)], tone: 'move', style: 'solid' },
  ];
});

const outlines = perObject((_: CrimsonView) => new Memo<number, Overlay>(8));

/** How far several Moves go. Obstacles and figures beside that ground are counted in, or each would be a hole. */
export function furtherArea(view: CrimsonView, ap: number): Overlay {
  return outlines(view).get(ap, () => {
    const board = boardFor(view);
    const reached = destinationsWithin(view, ap);
    const beside = distinct(
      board,
      reached.flatMap((square) => squaresAround(board, square, 1)),
    );
    const holes = beside.filter((square) => terrainAt(board, square).cost === 0 || occupantOf(view, square));
    return { kind: 'area', squares: distinct(board, [...reached, ...holes]), tone: 'move', style: 'dashed' };
  });
}

/** A figure without a gun threatens what it can charge. */
function threatenedBy(view: CrimsonView, figure: Figure, band: 'effective' | 'longest'): readonly Square[] {
  const reaches = figure.arms
    .filter(({ weapon }) => weapon.kind === 'gun')
    .map(({ weapon }) => BANDS[weapon[band]].reach);
  if (reaches.length > 0) return squaresInSight(boardFor(view), figure.at, Math.max(...reaches));
  return reachOf(view, figure, 2 * movOf(figure)).squares.flatMap((square) =>
    squaresInSight(boardFor(view), square, 1),
  );
}

/** Where these figures can hit: hatched within effective range, and outlined beyond it. */
export function fieldsOfFire(view: CrimsonView, figures: readonly Figure[]): Overlay[] {
  const within = (band: 'effective' | 'longest'): Square[] =>
    openGround(boardFor(view), ([] as Square[]).concat(...figures.map((figure) => threatenedBy(view, figure, band))));
  return [
    { kind: 'area', squares: within('longest'), tone: 'bad', style: 'faint' },
    { kind: 'area', squares: within('effective'), tone: 'bad', style: 'hatched' },
  ];
}

export const danger = perObject((view: CrimsonView): Overlay[] => fieldsOfFire(view, standingEnemies(view, view.side)));

export function watchedBy(view: CrimsonView, figure: Figure): Square[] {
  const arm = watchArm(figure);
  return arm ? openGround(boardFor(view), squaresInSight(boardFor(view), figure.at, watchRange(arm))) : [];
}

/** While Roving: each known sentry's beat, and where it could notice the party; hatched where darkness is no help. */
export const sentryWatch = perObject((view: CrimsonView): Overlay[] => {
  const board = boardFor(view);
  const sentries = standingEnemies(view, view.side);
  const watchful = sentries.filter(({ distractedUntil }) => distractedUntil < view.round);
  const watched = watchful.flatMap(({ at }) => squaresInSight(board, at, NOTICE_RANGE));
  const plain = watchful.flatMap(({ at }) =>
    squaresInSight(board, at, NOTICE_RANGE).filter(
      (square) => isLit(board, square) || distance(at, square) <= BANDS.close.reach,
    ),
  );
  const beats = sentries
    .filter(({ beat }) => beat.length > 1)
    .map(({ at, beat, waypoint }): Overlay => ({
      kind: 'line',
      from: at,
      to: beat[waypoint]!,
      tone: 'bad',
      style: 'dashed',
    }));
  return [
    { kind: 'area', squares: openGround(board, watched), tone: 'bad', style: 'faint' },
    { kind: 'area', squares: openGround(board, plain), tone: 'bad', style: 'hatched' },
    ...beats,
  ];
});
