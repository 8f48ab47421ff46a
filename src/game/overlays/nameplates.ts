// A vessel's name, bars and badges: upright, and the same size at any zoom. In CSS pixels.
import type { Point } from '../../rules/board/square.ts';
import { drawBadge } from '../art/badges.ts';
import { at, type Context } from '../art/brush.ts';
import { drawBars, seatShape } from '../art/figures/base.ts';
import { seatColour } from '../art/palette.ts';
import { ahead } from '../motion/easing.ts';
import type { Hull, Token } from '../stage.ts';
import { toScreen, type Size, type View } from '../view/view.ts';
import { collide, keptOnScreen, placeNear, type Box } from './label-placement.ts';
import { drawPlate, measurePlate } from './plates.ts';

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
  const side = beam * view.size * 0.7;
  return [-0.36, -0.18, 0, 0.18, 0.36].map((share) => ({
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
  const abeam = (side: number): Box =>
    keptOnScreen({ ...size, ...ahead(toScreen(view, centre), down, side * reach) }, view);
  const usual = flying ? -1 : 1;
  const free = [abeam(usual), abeam(-usual)].find((box) => !taken.some((other) => collide(box, other)));
  return free ?? placeNear(abeam(usual), view, taken);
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
  at(c, x - name.width / 2 + 10, y, 0, () => seatShape(c, look.seat, 3.6, selected ? '#0b0f14' : colour));
  if (bars.length > 0) at(c, x, y + name.height / 2 + 5, 0, () => drawBars(c, look.seat, bars));
  badges.forEach((badge, i) =>
    at(c, place.x + width / 2 - (i + 0.45) * BADGE, y, 0, () => drawBadge(c, badge), BADGE / 24),
  );
  c.globalAlpha = 1;
  return place;
}

/** Keeps clear of the ghosts, and gives back all that other labels must keep clear of. */
export function drawNameplates(c: Context, view: View, plates: readonly Nameplate[], ghosts: readonly Berth[]): Box[] {
  const taken = [...plates, ...ghosts].flatMap((berth) => hullBoxes(view, berth));
  for (const plate of plates) {
    const { x, y } = toScreen(view, plate.centre);
    if (x >= 0 && y >= 0 && x <= view.width && y <= view.height) taken.push(drawNameplate(c, view, plate, taken));
  }
  return taken;
}
