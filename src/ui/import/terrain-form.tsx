// Terrain for a Tiled map's layers and tiles.
import { type Signal, useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { type Assignment, terrainNamed } from '../../formats/maps/imported-map.ts';
import type { TiledMap } from '../../formats/maps/tiled/tiled-map.ts';
import { counted } from '../../formats/maps/words.ts';
import { TERRAIN, type TerrainLetter } from '../../rules/board/terrain.ts';
import { FileButton } from './file-button.tsx';
import type { Pile } from './pile.ts';
import { imageOf, TilePicture } from './tile-picture.tsx';
import { tintOf } from './tints.tsx';

const TILES_AT_A_TIME = 60;

export type Marking = ((index: number) => boolean) | null;

interface Props {
  readonly tiled: TiledMap;
  readonly pile: Pile;
  readonly assignment: Signal<Assignment>;
  readonly marking: Signal<Marking>;
}

interface RowProps extends Pick<Props, 'assignment' | 'marking'> {
  readonly list: keyof Assignment;
  readonly id: number;
  readonly name: string;
  readonly detail: string;
  /** What it comes to if the player says nothing. */
  readonly otherwise: string;
  readonly covers: (index: number) => boolean;
  readonly children?: ComponentChildren;
}

function Row({ assignment, marking, list, id, name, detail, otherwise, covers, children }: RowProps): JSX.Element {
  const mark = (): void => void (marking.value = covers);
  const unmark = (): void => void (marking.value = null);
  const choose = (letter: string): void => {
    const changed = new Map(assignment.value[list]);
    if (letter) changed.set(id, letter as TerrainLetter);
    else changed.delete(id);
    assignment.value = { ...assignment.value, [list]: changed };
    unmark();
  };
  return (
    <label class="assigning" onPointerEnter={mark} onPointerLeave={unmark}>
      {children}
      <span>
        <b>{name}</b>
        <small>{detail}</small>
      </span>
      <select
        value={assignment.value[list].get(id) ?? ''}
        onFocus={mark}
        onBlur={unmark}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        <option value="">{otherwise}</option>
        {Object.entries(TERRAIN).map(([letter, terrain]) => (
          <option key={letter} value={letter}>
            {terrain.name}
          </option>
        ))}
      </select>
    </label>
  );
}

function byClass(letter: TerrainLetter | undefined, otherwise: string): string {
  return letter ? `Its class: ${TERRAIN[letter].name}` : otherwise;
}

export function TerrainForm({ tiled: { layers, tiles }, pile, ...shared }: Props): JSX.Element {
  const shown = useSignal(TILES_AT_A_TIME);
  const sorted = tiles.toSorted((a, b) => Number(Boolean(a.terrain)) - Number(Boolean(b.terrain)));
  const lacksPictures = tiles.some(
    ({ tile, terrain }) => !terrain && tile && imageOf(tile) && !pile.named(imageOf(tile)),
  );
  return (
    <>
      <fieldset>
        <legend class="heading">Terrain by layer</legend>
        {layers.map(({ name, gids, tiles: count, class: kind }, id) => (
          <Row
            {...shared}
            key={id}
            list="layers"
            id={id}
            name={name || `Layer ${id + 1}`}
            detail={counted(count, 'square')}
            otherwise={byClass(terrainNamed(kind), 'Not set')}
            covers={(index) => gids[index] !== 0}
          />
        ))}
      </fieldset>
      <fieldset>
        <legend class="heading">Terrain by tile</legend>
        {lacksPictures && (
          <FileButton onPick={(files) => pile.add(files)}>Show the tiles: choose the tileset’s image…</FileButton>
        )}
        {sorted.slice(0, shown.value).map(({ gid, tile, count, terrain, class: kind }) => {
          const picture = tile && pile.named(imageOf(tile));
          return (
            <Row
              {...shared}
              key={gid}
              list="tiles"
              id={gid}
              name={tile ? `${tile.tileset.name || 'Tile'} ${tile.id}` : `Tile ${gid}`}
              detail={[kind, counted(count, 'square')].filter(Boolean).join(' · ')}
              otherwise={byClass(terrain, 'As its layer')}
              covers={(index) => layers.some(({ gids }) => gids[index] === gid)}
            >
              <i
                class="tint"
                style={terrain || shared.assignment.value.tiles.has(gid) ? {} : { background: tintOf(gid) }}
              />
              {picture && <TilePicture tile={tile} file={picture} />}
            </Row>
          );
        })}
        {shown.value < tiles.length && (
          <button onClick={() => (shown.value += TILES_AT_A_TIME)}>Show more of the {tiles.length} tiles</button>
        )}
      </fieldset>
    </>
  );
}
