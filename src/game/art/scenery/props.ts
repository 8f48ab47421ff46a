import type { Scenery } from '../../../rules/board/grid-map.ts';
import { inArea, type Square, squaresOf } from '../../../rules/board/square.ts';
import { at, type Context, mid, SQ } from '../brush.ts';
import { seededAt } from '../noise.ts';
import { car, paintStall } from './china/market.ts';
import { airUnit } from './china/street-furniture.ts';
import { barrier, hayBales } from './cover.ts';
import { pod } from './cyborg/infestation.ts';
import { paintSaucer } from './cyborg/landing.ts';
import { truck } from './furniture.ts';
import { coil, isCoil } from './gaslit/coil.ts';
import { crag, tallShadow, tree, TREE_VARIANTS } from './nature.ts';
import { grown, isVergeTree, type Site } from './site.ts';

/** A vehicle is drawn only where all of it is machine; otherwise its squares show what they really are. */
function isWholeVehicle(site: Site, piece: Scenery | undefined): boolean {
  if (piece?.kind !== 'truck' && piece?.kind !== 'car') return false;
  return squaresOf(piece.area).every(({ x, y }) => site.letter(x, y) === 'm');
}

function paintVehicle(c: Context, site: Site, { kind, area: [left, top, width, height] }: Scenery): void {
  const level = width >= height;
  // Vehicles face the middle of the map.
  const reversed = level ? left > site.bounds[2] / 2 : top > site.bounds[3] / 2;
  const quarterTurns = (level ? 0 : 1) + (reversed ? 2 : 0);
  const drawnLength = kind === 'car' ? 2 : 3;
  at(c, (left + width / 2) * SQ, (top + height / 2) * SQ, 0, () => {
    c.scale(level ? width / drawnLength : width, level ? height : height / drawnLength);
    if (kind === 'car') car(c, 0, 0, quarterTurns + ((left + top) % 3) * 4);
    else truck(c, 0, 0, quarterTurns);
  });
}

function paintMachineSquare(c: Context, site: Site, square: Square, variant: number): void {
  const { x, y } = square;
  if (isWholeVehicle(site, site.dressing('truck', x, y) ?? site.dressing('car', x, y))) return;
  if (site.dressing('vent', x, y)) airUnit(c, mid(x), mid(y), variant);
  else site.theme.paintMachine(c, site, square, variant);
}

function runsDown({ area }: Scenery): number {
  return Number(area[3] > area[2]);
}

function paintCrateSquare(c: Context, site: Site, { x, y }: Square, variant: number): void {
  const asDesk = site.dressing('desk', x, y);
  const asBarrier = site.dressing('barrier', x, y);
  const asStall = site.dressing('stall', x, y);
  if (asStall) paintStall(c, { x, y }, asStall.area);
  else if (asDesk) site.theme.desk(c, mid(x), mid(y), runsDown(asDesk) + ((x + y) % 2) * 2);
  else if (asBarrier) barrier(c, mid(x), mid(y), runsDown(asBarrier));
  else (site.dressing('hay', x, y) ? hayBales : site.theme.crate)(c, mid(x), mid(y), variant);
}

/** Cover and furniture. Rows go top to bottom, so each shadow falls under the next object. */
export function paintProps(c: Context, site: Site): void {
  site.theme.paintSandbags(c, site);
  for (const square of squaresOf(grown(site.area, 1))) {
    const { x, y } = square;
    const letter = site.letter(x, y);
    const variant = Math.floor(seededAt(x, y, 7)() * 6);
    if (letter === 's') site.theme.shrub(c, mid(x), mid(y), variant);
    else if (letter === 'c') paintCrateSquare(c, site, square, variant);
    else if (letter === 'b') (site.dressing('pod', x, y) ? pod : site.theme.barrel)(c, mid(x), mid(y), variant);
    else if (letter === 'k') site.theme.paintBookshelf(c, site, square, variant);
    else if (isCoil(site, square)) coil(c, mid(x), mid(y));
    else if (letter === 'm') paintMachineSquare(c, site, square, variant);
  }
  for (const piece of site.scenery) if (isWholeVehicle(site, piece)) paintVehicle(c, site, piece);
}

function isCrag(site: Site, { x, y }: Square): boolean {
  return site.letter(x, y) === '#' && site.dressing('rocks', x, y) !== undefined;
}

function isTree(site: Site, square: Square): boolean {
  const { x, y } = square;
  return site.letter(x, y) === '#' ? site.dressing('trees', x, y) !== undefined : isVergeTree(site, square);
}

/** Trees, rocks and saucers, which stand over everything else. */
export function paintTallGrowth(c: Context, site: Site): void {
  const squares = squaresOf(grown(site.area, 2)).filter((square) => isCrag(site, square) || isTree(site, square));
  for (const { x, y } of squares) tallShadow(c, mid(x), mid(y));
  for (const square of squares) {
    const random = seededAt(square.x, square.y, 8);
    // On the map each must plainly hold its own square; beyond it they may stray.
    const stray = inArea(square, site.bounds) ? 12 : 30;
    const x = mid(square.x) + Math.round((random() - 0.5) * stray);
    const y = mid(square.y) + Math.round((random() - 0.5) * stray);
    (isCrag(site, square) ? crag : tree)(c, x, y, Math.floor(random() * TREE_VARIANTS));
  }
  for (const piece of site.scenery) if (piece.kind === 'saucer') paintSaucer(c, site, piece);
}
