// The flags that give terrain to a Tiled map's tiles and layers.
import { type ImportedMap, TERRAIN_NAMES, terrainCalled } from '../../formats/maps/imported-map.ts';
import type { Content } from '../../formats/maps/read-map.ts';
import { mapOfScenario } from '../../formats/maps/scenario-map.ts';
import type { TiledMap } from '../../formats/maps/tiled/tiled-map.ts';
import { listed, quoted } from '../../formats/maps/words.ts';
import type { TerrainLetter } from '../../rules/board/terrain.ts';
import { checkScenario } from '../../rules/check-scenario.ts';
import { InputError } from '../../rules/input-error.ts';

export interface TerrainFlags {
  readonly tile?: readonly string[];
  readonly layer?: readonly string[];
}

/** A later flag overrides an earlier one. */
function assignedBy(
  flags: readonly string[],
  example: string,
  pick: (what: string) => number[],
): Map<number, TerrainLetter> {
  return new Map(
    flags.flatMap((flag) => {
      // The letter of sandbags is itself an equals sign.
      const [, what, terrain] = /^(.*)=(.+)$/s.exec(flag) ?? [];
      if (what === undefined) throw new InputError(`${quoted(flag)} gives no terrain; write it as in ${example}.`);
      const letter = terrainCalled(terrain!);
      if (!letter) throw new InputError(`${quoted(terrain!)} is no terrain; they are ${TERRAIN_NAMES.join(', ')}.`);
      return pick(what).map((key) => [key, letter] as const);
    }),
  );
}

function gidsCalled({ tiles }: TiledMap, what: string): number[] {
  return what.split(',').flatMap((part) => {
    const [, from, to = from] = /^\s*(\d+)(?:-(\d+))?\s*$/.exec(part) ?? [];
    const found = tiles.filter((tile) =>
      from ? tile.gid >= Number(from) && tile.gid <= Number(to) : part !== '' && tile.class === part,
    );
    if (found.length > 0) return found.map(({ gid }) => gid);
    throw new InputError(`The map uses no tile ${quoted(part)}; "enfilade import" lists those that it does.`);
  });
}

function layersCalled({ layers }: TiledMap, what: string): number[] {
  const found = layers.flatMap(({ name }, index) => (name.toLowerCase() === what.toLowerCase() ? index : []));
  if (found.length > 0) return found;
  throw new InputError(
    `There is no tile layer ${quoted(what)}; they are ${listed(layers.map(({ name }) => quoted(name)))}.`,
  );
}

export function mapIn(content: Content, { tile = [], layer = [] }: TerrainFlags): ImportedMap {
  if (content.kind === 'tiled') {
    const { tiled } = content;
    return tiled.assigned({
      tiles: assignedBy(tile, '--tile 12=wall', (what) => gidsCalled(tiled, what)),
      layers: assignedBy(layer, '--layer Walls=wall', (what) => layersCalled(tiled, what)),
    });
  }
  if (tile.length + layer.length > 0) throw new InputError('--tile and --layer are only for Tiled maps.');
  if (content.kind === 'map') return content.imported;
  checkScenario(content.file);
  return mapOfScenario(content.file);
}
