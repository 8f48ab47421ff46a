import { centreOf, type Point, type Square } from '../../rules/board/square.ts';
import { clamp, TAU, type Context } from '../art/brush.ts';
import { seatColour, TONE_COLOURS } from '../art/palette.ts';
import { ahead } from '../motion/easing.ts';
import type { Overlay } from '../stage.ts';
import { onScreen, toScreen, type View } from '../view/view.ts';
import { regionTop } from './chart-areas.ts';
import { zoneColour } from './draw-areas.ts';
import { labelLine } from './intent-curves.ts';
import { curvesFor } from './intents.ts';
import {
  panelStrips,
  placeAlong,
  placeBeside,
  placeNear,
  placeOnRing,
  pointingTo,
  type Box,
} from './label-placement.ts';
import type { OverlayOf } from './overlay-of.ts';
import { drawPlate, measurePlate, type Wording } from './plates.ts';

/** A ring smaller than this, in pixels, would be hidden by its own label. */
const SMALLEST_LABELLED_RING = 30;

function squareBox(view: View, centre: Point, squares: number): Box {
  return { ...toScreen(view, centre), width: view.size * squares, height: view.size * squares };
}

/** The middle of the top edge of the part of a zone that is on screen. */
function zoneAnchor(view: View, squares: readonly Square[]): Point | null {
  const shown = squares
    .map((square) => toScreen(view, centreOf(square)))
    .filter(({ x, y }) => x > 0 && y > 0 && x < view.width && y < view.height);
  const top = shown.reduce((least, { y }) => Math.min(least, y), Infinity);
  const row = shown.filter(({ y }) => y === top);
  if (row.length === 0) return null;
  return { x: row.reduce((sum, { x }) => sum + x, 0) / row.length, y: top - view.size / 2 };
}

/** Tags and the labels of intents, zones and rings. The most important is placed first, and the rest keep clear of it. */
export function drawLabels(c: Context, view: View, overlays: readonly Overlay[], occupied: readonly Box[]): void {
  const size = Math.round(clamp(view.size * 0.24, 12, 15));
  const [strip, tools] = panelStrips(view);
  const taken = [...occupied, tools];
  const of = <Kind extends Overlay['kind']>(kind: Kind): OverlayOf<Kind>[] =>
    overlays.filter((overlay): overlay is OverlayOf<Kind> => overlay.kind === kind);
  const write = (wording: Wording, place: Box | null): void => {
    if (!place || !wording.text) return;
    taken.push(place);
    drawPlate(c, wording, place);
  };
  const writeNear = (wording: Wording, point: Point): void =>
    write(wording, placeNear({ ...point, ...measurePlate(c, wording) }, view, taken));

  for (const square of of('crowd').flatMap(({ squares }) => squares))
    taken.push(squareBox(view, centreOf(square), 0.6));
  for (const { at } of of('shield')) taken.push(squareBox(view, at, 0.4));
  for (const { at, about, text, tone, loud } of of('tag').sort((a, b) => Number(b.loud) - Number(a.loud))) {
    const owner = about && squareBox(view, centreOf(about), 1);
    const words = owner ? pointingTo(owner, view, text) : text;
    const wording = { text: words, colour: TONE_COLOURS[tone], size: loud ? size + 6 : size, solid: loud };
    const wanted = { ...toScreen(view, at), ...measurePlate(c, wording) };
    write(wording, owner ? placeBeside(wanted, owner, view, [...taken, strip]) : placeNear(wanted, view, taken));
  }
  for (const { at } of of('reticle')) taken.push(squareBox(view, centreOf(at), 1));
  const curves = curvesFor(overlays);
  for (const { intent, points } of curves) {
    // Labels keep off the figures and the arrowheads.
    for (const square of [intent.from, intent.to]) taken.push(squareBox(view, centreOf(square), 0.75));
    for (const tip of points.slice(-1)) taken.push({ ...toScreen(view, tip), width: 10, height: 10 });
  }
  for (const curve of curves) {
    const { intent } = curve;
    const wording = { text: intent.label, colour: seatColour(intent.seat), size: size - 2, solid: !intent.faint };
    const shown = labelLine(curve)
      .map((point) => toScreen(view, point))
      .filter((point) => onScreen(view, point));
    // A plate on a crossing could belong to either arrow.
    const otherArrows = curves
      .flatMap((other) => (other.intent === intent ? [] : other.points))
      .map((point) => ({ ...toScreen(view, point), width: 0, height: 0 }));
    write(wording, placeAlong(measurePlate(c, wording), shown, view, taken, otherArrows));
  }
  for (const { squares, seat, label } of of('zone')) {
    const anchor = zoneAnchor(view, squares);
    if (anchor) writeNear({ text: label, colour: zoneColour(seat), size, solid: false }, anchor);
  }
  taken.push(strip);
  for (const region of of('region')) {
    const { x, y } = toScreen(view, regionTop(region));
    const wording = { text: region.label, colour: zoneColour(region.seat), size, solid: false };
    if (onScreen(view, { x, y: Math.max(0, y) })) writeNear(wording, { x, y: Math.max(y, strip.height + size + 4) });
  }
  for (const { at, from, to, radius, tone, live, label } of of('sector')) {
    const middle = (from + to + (to < from ? TAU : 0)) / 2;
    // A long arc may leave the screen, and its label then comes in towards the vessel.
    const anchor = [0.75, 0.55, 0.35]
      .map((share) => toScreen(view, ahead(centreOf(at), middle, radius * share)))
      .find((point) => onScreen(view, point));
    if (anchor) writeNear({ text: label, colour: TONE_COLOURS[live ? tone : 'chalk'], size, solid: false }, anchor);
  }
  for (const { at, rings, avoid } of of('rings')) {
    const around = { centre: toScreen(view, centreOf(at)), avoid: avoid && toScreen(view, centreOf(avoid)) };
    for (const { radius, label, active } of rings.toSorted((a, b) => Number(b.active) - Number(a.active))) {
      if (!active && radius * view.size < SMALLEST_LABELLED_RING) continue;
      const wording = { text: label, colour: TONE_COLOURS[active ? 'aim' : 'chalk'], size, solid: false };
      write(wording, placeOnRing(measurePlate(c, wording), { ...around, radius: radius * view.size }, view, taken));
    }
  }
}
