// A vessel's name, bars and badges: upright, and the same size at any zoom. In CSS pixels.
import type { Point } from '../../rules/board/square.ts';
import { drawBadge } from '../art/badges.ts';
import { at, INK, type Context } from '../art/brush.ts';
import { drawBars, seatShape } from '../art/figures/base.ts';
import { seatColour } from '../art/palette.ts';
import { ahead } from '../motion/easing.ts';
import type { Hull, Token } from '../stage.ts';
import { onScreen, toScreen, type Size, type View } from '../view/view.ts';
import { clearestOf, keptOnScreen, placeNear, type Box } from './label-placement.ts';
import { drawPlate, measurePlate } from './plates.ts';
import { textScale } from './text-size.ts';

export interface Berth extends Pick<Hull, 'heading' | 'length' | 'beam'> {
  readonly centre: Point;
}

export interface Nameplate extends Berth, Pick<Token, 'look' | 'bars' | 'badges' | 'selected'> {
  readonly opacity: number;
  /** Its plate goes above it, so as not to hide its shadow. */
  readonly flying: boolean;
}

const BAR_WIDTH = 48;
const BAR_HEIGHT = 10;
const BADGE = 19;
const GAP = 7;

/** Boxes along the keel, for labels to keep off. */
export function hullBoxes(view: View, { centre, heading, length, beam }: Berth): Box[] {
  const side = beam * view.size * 0.9;
  return [-0.4, -0.2, 0, 0.2, 0.4].map((share) => ({
    ...toScreen(view, ahead(centre, heading, share * length)),
    width: side,
    height: side,
  }));
}

/** Abeam, where it hides neither the wake nor the way ahead. */
function placeAbeam(view: View, { centre, heading, beam, flying }: Nameplate, size: Size, taken: readonly Box[]): Box {
  const down = heading + (Math.cos(heading) > -0.01 ? 1 : -1) * (Math.PI / 2);
  const half = (Math.abs(Math.cos(down)) * size.width + Math.abs(Math.sin(down)) * size.height) / 2;
  const reach = (beam * view.size) / 2 + half + GAP;
  const usual = flying ? -1 : 1;
  const abeam = (side: number, along: number): Box => {
    const beside = ahead(toScreen(view, centre), down, side * usual * reach);
    return keptOnScreen({ ...size, ...ahead(beside, heading, along) }, view);
  };
  const slid = [0, -0.5, 0.5].flatMap((share) => [1, -1].map((side) => abeam(side, share * size.width)));
  return clearestOf([...slid, placeNear(abeam(1, 0), view, taken)], taken);
}

/** From the hull's side to its plate, which a crowd may have pushed towards another vessel. */
function drawTether(c: Context, view: View, { centre, beam }: Berth, to: Point, colour: string): void {
  const middle = toScreen(view, centre);
  const from = ahead(middle, Math.atan2(to.y - middle.y, to.x - middle.x), (beam * view.size) / 2);
  c.strokeStyle = colour;
  c.lineWidth = 1.5;
  c.beginPath();
  c.moveTo(from.x, from.y);
  c.lineTo(to.x, to.y);
  c.stroke();
}

function drawNameplate(c: Context, view: View, plate: Nameplate, taken: readonly Box[]): Box {
  const { look, bars, badges, selected } = plate;
  const colour = seatColour(look.seat);
  // The spaces leave room for the side's shape, which tells it without colour.
  const wording = { text: `    ${look.name}`, colour, size: 12, solid: selected };
  const name = measurePlate(c, wording);
  const width = Math.max(BAR_WIDTH, name.width) + badges.length * BADGE;
  const place = placeAbeam(view, plate, { width, height: name.height + BAR_HEIGHT }, taken);
  const x = Math.round(place.x - (badges.length * BADGE) / 2);
  const y = Math.round(place.y - BAR_HEIGHT / 2);
  c.globalAlpha = plate.opacity;
  drawTether(c, view, plate, { x, y }, colour);
  drawPlate(c, wording, { ...name, x, y });
  at(
    c,
    x - name.width / 2 + 10 * textScale(),
    y,
    0,
    () => seatShape(c, look.seat, 4.2, selected ? INK : colour),
    textScale(),
  );
  if (bars.length > 0) at(c, x, y + name.height / 2 + 5, 0, () => drawBars(c, look.seat, bars));
  badges.forEach((badge, i) =>
    at(c, place.x + width / 2 - (i + 0.45) * BADGE, y, 0, () => drawBadge(c, badge), BADGE / 24),
  );
  c.globalAlpha = 1;
  return place;
}

/** Keeps clear of the hulls and the obstacles, and gives back all that other labels must keep clear of. */
export function drawNameplates(c: Context, view: View, plates: readonly Nameplate[], obstacles: readonly Box[]): Box[] {
  const taken = [...plates.flatMap((plate) => hullBoxes(view, plate)), ...obstacles];
  for (const plate of plates) {
    if (onScreen(view, toScreen(view, plate.centre))) taken.push(drawNameplate(c, view, plate, taken));
  }
  return taken;
}
