import type { Point } from '../../rules/board/square.ts';
import { ahead, bearing, turnBetween } from '../motion/easing.ts';
import type { Size } from '../view/view.ts';
import { textScale } from './text-size.ts';

/** A rectangle by its centre, in CSS pixels. */
export interface Box extends Point, Size {}

const GAP = 3;
const PANEL_STRIP = 62;
/** Undo and Hint lie in the bottom corner. On a board up to `narrow`, the other tools join them along that edge. */
const TOOLS = { width: 200, height: 50, narrow: 860 };
const NUDGES = [
  [0, 0],
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
  [0, -2],
  [0, 2],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
  [0, -3],
  [0, 3],
] as const;
const RING_STEPS = 90;
/** Up and to the left, where ring labels line up unless the line of fire is there. */
const USUAL_BEARING = -2.5;
/** Pixels kept between a ring's label and the line of fire. */
const LINE_CLEARANCE = 44;

export function collide(a: Box, b: Box): boolean {
  return Math.abs(a.x - b.x) < (a.width + b.width) / 2 + GAP && Math.abs(a.y - b.y) < (a.height + b.height) / 2 + GAP;
}

export function keptOnScreen(box: Box, screen: Size): Box {
  const within = (centre: number, length: number, limit: number): number =>
    Math.max(length / 2 + GAP, Math.min(limit - length / 2 - GAP, centre));
  return { ...box, x: within(box.x, box.width, screen.width), y: within(box.y, box.height, screen.height) };
}

function covered(a: Box, b: Box): number {
  const shared = (gap: number, p: number, q: number): number =>
    Math.max(0, Math.min(p, q, (p + q) / 2 - Math.abs(gap)));
  return shared(a.x - b.x, a.width, b.width) * shared(a.y - b.y, a.height, b.height);
}

/** The first place that is free, or else the one that hides least. */
export function clearestOf(places: readonly Box[], taken: readonly Box[]): Box {
  const free = places.find((place) => !taken.some((other) => collide(place, other)));
  const hidden = (place: Box): number => taken.reduce((sum, other) => sum + covered(place, other), 0);
  return free ?? places.reduce((best, place) => (hidden(place) < hidden(best) ? place : best));
}

/** Where the page's objectives and tools lie over the board. */
export function panelStrips({ width, height }: Size): [top: Box, bottom: Box] {
  const [top, bottom] = [PANEL_STRIP * textScale(), TOOLS.height * textScale()];
  const tools = width <= TOOLS.narrow ? width : TOOLS.width * textScale();
  return [
    { x: width / 2, y: top / 2, width, height: top },
    { x: tools / 2, y: height - bottom / 2, width: tools, height: bottom },
  ];
}

/** The nearest free place on screen, or if all are taken, the one that hides least. */
export function placeNear(wanted: Box, screen: Size, taken: readonly Box[]): Box {
  const home = keptOnScreen(wanted, screen);
  const stepX = home.width + GAP + 1;
  const stepY = home.height + GAP + 1;
  const places = NUDGES.map(([dx, dy]) =>
    keptOnScreen({ ...home, x: home.x + dx * stepX, y: home.y + dy * stepY }, screen),
  );
  return clearestOf(places, taken);
}

/** The words with an arrow towards their owner, if that is off the screen. */
export function pointingTo(owner: Point, { width, height }: Size, text: string): string {
  const [across, down] = [Math.max(-owner.x, owner.x - width), Math.max(-owner.y, owner.y - height)];
  if (across <= 0 && down <= 0) return text;
  if (down > across) return `${text} ${owner.y < 0 ? '↑' : '↓'}`;
  return owner.x < 0 ? `← ${text}` : `${text} →`;
}

/** Where it is wanted, or else level with its owner or under it, so that it is not read as a neighbour's. */
export function placeBeside(wanted: Box, owner: Box, screen: Size, taken: readonly Box[]): Box {
  const aside = (owner.width + wanted.width) / 2 + GAP;
  const places = [
    keptOnScreen(wanted, screen),
    { ...wanted, x: owner.x + aside, y: owner.y },
    { ...wanted, x: owner.x - aside, y: owner.y },
    { ...wanted, x: owner.x, y: owner.y + (owner.height + wanted.height) / 2 + GAP },
  ];
  const isFree = (place: Box): boolean => {
    const { x, y } = keptOnScreen(place, screen);
    return x === place.x && y === place.y && !taken.some((other) => collide(place, other));
  };
  return places.find(isFree) ?? placeNear(wanted, screen, taken);
}

/** The free place on a line nearest its middle, if possible off the shunned, or else one beside it; null with no line. */
export function placeAlong(
  label: Size,
  line: readonly Point[],
  screen: Size,
  taken: readonly Box[],
  shunned: readonly Box[],
): Box | null {
  const places = line
    .map((point, i) => ({
      box: keptOnScreen({ ...label, ...point }, screen),
      offset: Math.abs(i - (line.length - 1) / 2),
    }))
    .toSorted((a, b) => a.offset - b.offset)
    .map(({ box }) => box);
  const [middle] = places;
  if (!middle) return null;
  const clearOf = (boxes: readonly Box[]): Box | undefined =>
    places.find((place) => !boxes.some((other) => collide(place, other)));
  return clearOf([...taken, ...shunned]) ?? clearOf(taken) ?? placeNear(middle, screen, taken);
}

/** A free place on the ring, on screen and off the line to `avoid`; null if the ring has none. */
export function placeOnRing(
  label: Size,
  ring: { readonly centre: Point; readonly radius: number; readonly avoid: Point | null },
  screen: Size,
  taken: readonly Box[],
): Box | null {
  const fire = ring.avoid && bearing(ring.centre, ring.avoid);
  const clearance = Math.min(1.2, (LINE_CLEARANCE + label.width / 2) / ring.radius);
  for (let step = 0; step <= RING_STEPS * 2; step++) {
    const angle = USUAL_BEARING + ((step % 2 ? 1 : -1) * Math.ceil(step / 2) * Math.PI) / RING_STEPS;
    if (fire !== null && Math.abs(turnBetween(fire, angle)) < clearance) continue;
    const box = { ...label, ...ahead(ring.centre, angle, ring.radius) };
    const shown = keptOnScreen(box, screen);
    if (shown.x === box.x && shown.y === box.y && !taken.some((other) => collide(box, other))) return box;
  }
  return null;
}
