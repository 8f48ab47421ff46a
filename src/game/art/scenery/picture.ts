// A map that brings its own picture.
import type { Segment } from '../../../rules/board/square.ts';
import { box, clipped, type Context, dashed, INK, paint, SQ } from '../brush.ts';
import { decodedPicture } from '../decoded-pictures.ts';
import { inUnits, passesNear, type Site } from './site.ts';

export function paintPicture(c: Context, site: Site): void {
  box(c, ...inUnits(site.area), 0, INK);
  clipped(c, box(c, ...inUnits(site.bounds), 0), () => {
    // It shows where the map has outgrown the picture, or the picture is clear.
    site.theme.paintGround(c, site);
    c.drawImage(decodedPicture(site.map)!, ...inUnits(site.map.picture!.area));
  });
}

function pathOf(lines: readonly Segment[], { area }: Site): Path2D {
  const path = new Path2D();
  for (const [x1, y1, x2, y2] of lines.filter((line) => passesNear(line, area, 1))) {
    path.moveTo(x1 * SQ, y1 * SQ);
    path.lineTo(x2 * SQ, y2 * SQ);
  }
  return path;
}

/** The picture shows the walls. A fine line says which of them count, on light ground and on dark. */
export function paintWallLines(c: Context, site: Site): void {
  const [walls, openings] = [pathOf(site.map.walls, site), pathOf(site.map.openings, site)];
  paint(c, walls, null, '#0b0f14b0', 5.5);
  paint(c, walls, null, '#f4f1e6', 2);
  dashed(c, [5, 7], () => {
    paint(c, openings, null, '#0b0f14b0', 4.5);
    paint(c, openings, null, '#bfeaf8', 2);
  });
}
