import { centreOf, type Point, type Square } from '../../rules/board/square.ts';
import { clamp, type Context } from '../art/brush.ts';
import { TONE_COLOURS } from '../art/palette.ts';
import type { Overlay } from '../stage.ts';
import { toScreen, type View } from '../view/view.ts';
import { zoneColour } from './draw-areas.ts';
import { placeNear, placeOnRing, type Box } from './label-placement.ts';
import type { OverlayOf } from './overlay-of.ts';
import { drawPlate, measurePlate, type Wording } from './plates.ts';

/** A ring smaller than this, in pixels, would be hidden by its own label. */
const SMALLEST_LABELLED_RING = 30;
/** The objectives and the tools lie over this many pixels at the top of the board. */
const PANEL_STRIP = 62;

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

/** Tags, zone names and ring labels. The most important is placed first, and the rest keep clear of it. */
export function drawLabels(c: Context, view: View, overlays: readonly Overlay[]): void {
  const size = Math.round(clamp(view.size * 0.24, 12, 15));
  const taken: Box[] = [];
  const of = <Kind extends Overlay['kind']>(kind: Kind): OverlayOf<Kind>[] =>
    overlays.filter((overlay): overlay is OverlayOf<Kind> => overlay.kind === kind);
  const write = (wording: Wording, place: Box | null): void => {
    if (!place || !wording.text) return;
    taken.push(place);
    drawPlate(c, wording, place);
  };
  const writeNear = (wording: Wording, point: Point): void =>
    write(wording, placeNear({ ...point, ...measurePlate(c, wording) }, view, taken));

  for (const square of of('crowd').flatMap(({ squares }) => squares)) {
    taken.push({ ...toScreen(view, centreOf(square)), width: view.size * 0.6, height: view.size * 0.6 });
  }
  for (const { at, text, tone, loud } of of('tag').sort((a, b) => Number(b.loud) - Number(a.loud))) {
    writeNear({ text, colour: TONE_COLOURS[tone], size: loud ? size + 6 : size, solid: loud }, toScreen(view, at));
  }
  for (const { at } of of('reticle'))
    taken.push({ ...toScreen(view, centreOf(at)), width: view.size, height: view.size });
  for (const { squares, seat, label } of of('zone')) {
    const anchor = zoneAnchor(view, squares);
    if (anchor) writeNear({ text: label, colour: zoneColour(seat), size, solid: false }, anchor);
  }
  taken.push({ x: view.width / 2, y: PANEL_STRIP / 2, width: view.width, height: PANEL_STRIP });
  for (const { at, rings, avoid } of of('rings')) {
    const around = { centre: toScreen(view, centreOf(at)), avoid: avoid && toScreen(view, centreOf(avoid)) };
    for (const { radius, label, active } of rings.toSorted((a, b) => Number(b.active) - Number(a.active))) {
      if (!active && radius * view.size < SMALLEST_LABELLED_RING) continue;
      const wording = { text: label, colour: TONE_COLOURS[active ? 'aim' : 'chalk'], size, solid: false };
      write(wording, placeOnRing(measurePlate(c, wording), { ...around, radius: radius * view.size }, view, taken));
    }
  }
}
