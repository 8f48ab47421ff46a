import type { JSX } from 'preact';
import { terrainNamed } from '../../formats/maps/imported-map.ts';
import type { TiledMap } from '../../formats/maps/tiled/tiled-map.ts';
import { counted } from '../../formats/maps/words.ts';
import { TERRAIN } from '../../rules/board/terrain.ts';
import { assign, type Assigning, TerrainOptions } from './terrain-choice.tsx';

/** Terrain for each layer of a Tiled map. */
export function LayerList({ tiled, assignment, marking }: Assigning & { tiled: TiledMap }): JSX.Element {
  const unmark = (): void => void (marking.value = null);
  return (
    <fieldset>
      <legend class="heading">Terrain by layer</legend>
      {tiled.layers.map(({ name, gids, tiles, class: kind }, id) => {
        const mark = (): void => void (marking.value = (index) => gids[index] !== 0);
        const letter = terrainNamed(kind);
        return (
          <label key={id} class="assigning" onPointerEnter={mark} onPointerLeave={unmark}>
            <span>
              <b>{name || `Layer ${id + 1}`}</b>
              <small>{counted(tiles, 'square')}</small>
            </span>
            <select
              value={assignment.value.layers.get(id) ?? ''}
              onFocus={mark}
              onBlur={unmark}
              onChange={(event) => assign({ assignment, marking }, 'layers', [id], event.currentTarget.value)}
            >
              <TerrainOptions otherwise={letter ? `Its class: ${TERRAIN[letter].name}` : 'Not set'} />
            </select>
          </label>
        );
      })}
    </fieldset>
  );
}
