import type { GridMap, MapChanges } from '../../../rules/board/grid-map.ts';
import type { Area } from '../../../rules/board/square.ts';
import type { ThemeId } from '../../stage.ts';
import { box, clipped } from '../brush.ts';
import { decodedPicture } from '../decoded-pictures.ts';
import { paintHazards } from './china/hazards.ts';
import { paintDrops, paintParapets, paintRoofing, paintStairs } from './china/rooftops.ts';
import { paintSigns } from './china/signs.ts';
import { paintDecals, paintGrid } from './decals.ts';
import { paintBridges, paintFloors } from './floors.ts';
import { paintAether } from './gaslit/coil.ts';
import { paintPipes } from './gaslit/pipes.ts';
import { paintLighting, paintVerge } from './lighting.ts';
import { paintPicture, paintWallLines } from './picture.ts';
import { paintProps, paintTallGrowth } from './props.ts';
import { inUnits, surveySite } from './site.ts';
import type { Layer } from './theme.ts';
import { SCENERY_THEMES } from './themes.ts';
import { paintBlocksAndDoors, paintWalls } from './walls.ts';

export const CHUNK_SQUARES = 16;

const paintWeather: Layer = (c, site) => site.theme.paintWeather?.(c, site);
const paintGlow: Layer = (c, site) => site.theme.paintGlow?.(c, site);
const paintNight: Layer = (c, site) => {
  if (site.map.dark) paintLighting(c, site);
};

const LAYERS: readonly Layer[] = [
  (c, site) => site.theme.paintGround(c, site),
  paintRoofing,
  paintFloors,
  paintWeather,
  (c, site) => site.theme.paintRough?.(c, site),
  (c, site) => site.theme.paintWater(c, site),
  paintBridges,
  paintDecals,
  paintGrid,
  paintDrops,
  paintStairs,
  paintProps,
  paintWalls,
  paintPipes,
  paintTallGrowth,
  paintLighting,
  paintAether,
  paintHazards,
  paintParapets,
  paintSigns,
  paintGlow,
  paintVerge,
];

/** A picture has its own ground, walls and daylight. Whatever else the rules read is painted over it. */
const LAYERS_WITH_PICTURE: readonly Layer[] = LAYERS.flatMap((layer, index): Layer[] => {
  if (index === 0) return [paintPicture];
  if (layer === paintWalls) return [paintWallLines, paintBlocksAndDoors];
  if (layer === paintLighting) return [paintNight];
  return layer === paintWeather || layer === paintGlow ? [] : [layer];
});

/**
 * Paints everything from ground to lighting within the area, which may reach 3 squares beyond the map.
 * The context takes whole-map drawing units.
 *
 * A door, a gate, a barrel or a cleared square changes the picture up to 2 squares away. On a dark map, a door or smoke also changes
 * it wherever a lamp near them reaches.
 */
export function paintChunk(
  context: CanvasRenderingContext2D,
  field: { theme: ThemeId; map: GridMap; changes: MapChanges },
  area: Area,
): void {
  const { map, changes, theme } = field;
  const usual = SCENERY_THEMES[map.theme ?? theme];
  const isPictured = decodedPicture(map) !== null;
  const site = surveySite(map, changes, isPictured ? { ...usual, woodedVerge: false } : usual, area);
  clipped(context, box(context, ...inUnits(area), 0), () => {
    for (const paintLayer of isPictured ? LAYERS_WITH_PICTURE : LAYERS) paintLayer(context, site);
  });
}
