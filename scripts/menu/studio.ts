// Paints the menu's pictures with the board's own drawings. It runs in a browser, for make.js.
import '@fontsource/oxanium/latin-700.css';
import { at, boardFont, type Context, offscreen, SQ, styled } from '../../src/game/art/brush.ts';
import { drawBars, drawBase, drawNotch } from '../../src/game/art/figures/base.ts';
import { drawFigure } from '../../src/game/art/figures/figure.ts';
import { drawVessel } from '../../src/game/art/vessels/vessel.ts';
import { paintSetting } from '../../src/game/board/setting.ts';
import type { Token } from '../../src/game/stage.ts';
import type { Square } from '../../src/rules/board/square.ts';
import { makeCatalogue } from './catalogue.ts';
import { fingerprintOf, type Subject, subjects } from './subjects.ts';

/** In squares from the focus: where the blur begins, and where it is whole. */
const SHARP = 5;
const BLURRED = 8.5;

function sheetLike(c: Context): Context {
  const sheet = offscreen(c.canvas.width, c.canvas.height);
  sheet.setTransform(c.getTransform());
  return sheet;
}

function overlay(c: Context, sheet: Context, filter: string): void {
  styled(c, { filter }, () => {
    c.resetTransform();
    c.drawImage(sheet.canvas, 0, 0);
  });
}

function paintToken(c: Context, { at: square, facing, look, hull, posture, selected, bars }: Token): void {
  const [x, y] = [(square.x + 0.5) * SQ, (square.y + 0.5) * SQ];
  if (hull) {
    const sheet = sheetLike(c);
    at(sheet, x, y, hull.heading, () => drawVessel(sheet, look, hull, 'afloat'));
    overlay(c, sheet, 'drop-shadow(3px 5px 4px #020814a0)');
    return;
  }
  at(c, x, y, 0, () => drawBase(c, look.seat, selected, false));
  at(c, x, y, Math.atan2(facing.y - square.y, facing.x - square.x), () => {
    drawNotch(c, look.seat);
    drawFigure(c, look, posture);
  });
  if (bars.length > 0) at(c, x, y + 33, 0, () => drawBars(c, look.seat, bars));
}

/** As a lens does to miniatures. It also halves the file. */
function blurRound(c: Context, focus: Square): void {
  const blurred = sheetLike(c);
  overlay(blurred, c, 'blur(5px)');
  const [x, y] = [(focus.x + 0.5) * SQ, (focus.y + 0.5) * SQ];
  const hole = blurred.createRadialGradient(x, y, SHARP * SQ, x, y, BLURRED * SQ);
  hole.addColorStop(0, '#000');
  hole.addColorStop(1, '#0000');
  Object.assign(blurred, { globalCompositeOperation: 'destination-out', fillStyle: hole });
  blurred.fillRect(x - BLURRED * SQ, y - BLURRED * SQ, 2 * BLURRED * SQ, 2 * BLURRED * SQ);
  overlay(c, blurred, 'none');
}

/** A WebP file, in base 64. */
function paint({ tableau, area: [x, y, width, height], pixels, quality, focus }: Subject): string {
  const c = offscreen(pixels, Math.round((pixels * height) / width));
  const zoom = pixels / width / SQ;
  c.setTransform(zoom, 0, 0, zoom, -x * SQ * zoom, -y * SQ * zoom);
  paintSetting(c, tableau, [Math.floor(x), Math.floor(y), Math.ceil(width) + 1, Math.ceil(height) + 1]);
  for (const token of tableau.tokens) paintToken(c, token);
  if (focus) blurRound(c, focus);
  return c.canvas.toDataURL('image/webp', quality).split(',')[1]!;
}

export async function make(): Promise<unknown> {
  await document.fonts.load(boardFont(14));
  const pictures = Object.entries(subjects()).map(async ([name, subject]) => ({
    name,
    data: paint(subject),
    fingerprint: await fingerprintOf(subject),
  }));
  return { catalogue: makeCatalogue(), pictures: await Promise.all(pictures) };
}
