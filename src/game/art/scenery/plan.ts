// A whole map in flat colours, for when its squares are too many to paint and too small to show more.
import type { GridMap, MapChanges } from '../../../rules/board/grid-map.ts';
import { type Area, type Segment, type Square, squareName, squaresOf } from '../../../rules/board/square.ts';
import type { ThemeId } from '../../stage.ts';
import { alpha, box, type Context, INK, mix, shade, SQ, styled } from '../brush.ts';
import { decodedPicture } from '../decoded-pictures.ts';
import { fractalNoise } from '../noise.ts';
import { inUnits, overlaps, type SceneryKind } from './site.ts';
import type { SceneryTheme } from './theme.ts';
import { SCENERY_THEMES } from './themes.ts';

const meadow = fractalNoise(4);
const GROUND_TONES = 16;
const FLOORS: Partial<Record<SceneryKind, string>> = {
  road: '#4e5158',
  track: '#86704e',
  rails: '#5e5a54',
  field: '#857040',
  concrete: '#7e7f78',
  tiles: '#85867c',
  cobbles: '#6a6866',
  planks: '#7c5c3c',
  bridge: '#8c704c',
  plates: '#466068',
  dust: '#9c8460',
  creep: '#4c3444',
};
/** What a wall square may be dressed as. */
const DISGUISES: Partial<Record<SceneryKind, string>> = { trees: '#1e3c2c', rocks: '#7c7e7e' };

function coloursOf({ dirt, shallows, deeps, wall }: SceneryTheme): Record<string, string> {
  return {
    ',': shade(dirt, -0.25),
    '~': mix(shallows, deeps, 0.45),
    s: '#74a050',
    c: '#a87c44',
    b: '#9c5840',
    '=': '#c8b482',
    m: '#687880',
    k: '#4c3020',
    '#': wall,
  };
}

function paintOpenGround(c: Context, { ground }: SceneryTheme, squares: readonly Square[]): void {
  const tones = Array.from({ length: GROUND_TONES }, (_, i) => mix(ground[0]!, ground.at(-1)!, i / GROUND_TONES));
  for (const { x, y } of squares) {
    c.fillStyle = tones[Math.floor(meadow(x / 3.2, y / 3.2) * GROUND_TONES)]!;
    c.fillRect(x * SQ, y * SQ, SQ, SQ);
  }
}

function paintLines(c: Context, lines: readonly Segment[], colour: string): void {
  c.beginPath();
  for (const [x1, y1, x2, y2] of lines) {
    c.moveTo(x1 * SQ, y1 * SQ);
    c.lineTo(x2 * SQ, y2 * SQ);
  }
  styled(c, { strokeStyle: colour, lineWidth: SQ / 2, lineCap: 'square' }, () => c.stroke());
}

/** The area must lie on the map. The context takes whole-map drawing units. */
export function paintPlan(c: Context, field: { theme: ThemeId; map: GridMap; changes: MapChanges }, area: Area): void {
  const { map, changes } = field;
  const theme = SCENERY_THEMES[map.theme ?? field.theme];
  const colours = coloursOf(theme);
  const squares = squaresOf(area);
  const scenery = map.scenery.filter((piece) => overlaps(piece.area, area));
  const picture = decodedPicture(map);
  const cleared = new Set(changes.cleared.map(squareName));
  const fill = ({ x, y }: Square, colour: string | undefined): void => {
    if (!colour || cleared.has(squareName({ x, y }))) return;
    c.fillStyle = colour;
    c.fillRect(x * SQ, y * SQ, SQ, SQ);
  };
  const letter = ({ x, y }: Square): string => map.terrain[y]?.[x] ?? '.';

  paintOpenGround(c, theme, squares);
  if (picture) c.drawImage(picture, ...inUnits(map.picture!.area));
  for (const piece of scenery) box(c, ...inUnits(piece.area), 0, FLOORS[piece.kind]);
  for (const square of squares) fill(square, colours[letter(square)]);
  for (const piece of scenery.filter(({ kind }) => DISGUISES[kind])) {
    for (const square of squaresOf(piece.area)) if (letter(square) === '#') fill(square, DISGUISES[piece.kind]);
  }
  paintLines(c, map.walls, theme.wall);
  paintLines(c, [...map.doors, ...map.gates], '#dc9850');
  box(c, ...inUnits(area), 0, map.dark ? alpha('#0c1840', 0.55) : alpha(INK, 0.12));
}
