// A Tiled map's tiles, side by side. Several can be chosen, and given one terrain together.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { TiledMap } from '../../formats/maps/tiled/tiled-map.ts';
import { counted } from '../../formats/maps/words.ts';
import { TERRAIN, type TerrainLetter } from '../../rules/board/terrain.ts';
import { FileButton } from './file-button.tsx';
import type { Pile } from './pile.ts';
import { assign, type Assigning, TerrainOptions } from './terrain-choice.tsx';
import { imageOf, TilePicture } from './tile-picture.tsx';
import { tintOf } from './tints.tsx';

const TILES_AT_A_TIME = 120;
/** What the list shows while the chosen tiles differ. */
const MIXED = 'mixed';

type Props = Assigning & { readonly tiled: TiledMap; readonly pile: Pile };

export function TileGrid({ tiled: { layers, tiles }, pile, assignment, marking }: Props): JSX.Element {
  const shown = useSignal(TILES_AT_A_TIME);
  const chosen = useSignal<readonly number[]>([]);
  /** The chosen tiles have been given a terrain, so the next one starts a new choice. */
  const dealtWith = useRef(false);
  const list = useRef<HTMLSelectElement>(null);
  const lastTicked = useRef<HTMLInputElement>(null);
  const given = assignment.value.tiles;
  const toggle = (gid: number): void => {
    const others = dealtWith.current ? [] : chosen.value.filter((other) => other !== gid);
    chosen.value = chosen.value.includes(gid) ? others : [...others, gid];
    dealtWith.current = false;
    const marked = new Set(chosen.value);
    marking.value = marked.size > 0 ? (index) => layers.some(({ gids }) => marked.has(gids[index]!)) : null;
  };
  // Enter goes from a tile to the list and back, since there may be a hundred tiles between them.
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, target } = event;
    if (key !== 'Enter' || target instanceof HTMLButtonElement) return;
    event.preventDefault();
    if (target instanceof HTMLInputElement) lastTicked.current = target;
    (target === list.current ? lastTicked : list).current?.focus();
  };
  const letters = new Set(chosen.value.map((gid) => given.get(gid) ?? ''));
  const sorted = tiles.toSorted((a, b) => Number(Boolean(a.terrain)) - Number(Boolean(b.terrain)));
  const lacksPictures = tiles.some(
    ({ tile, terrain }) => !terrain && tile && imageOf(tile) && !pile.named(imageOf(tile)),
  );
  return (
    <fieldset class="by-tile" onKeyDown={onKeyDown}>
      <legend class="heading">Terrain by tile</legend>
      {lacksPictures && (
        <FileButton onPick={(files) => pile.add(files)}>Show the tiles: choose the tileset’s image…</FileButton>
      )}
      <label class="assigning">
        <span>
          <b>{letters.size > 0 ? `${counted(chosen.value.length, 'tile')} chosen` : 'Choose tiles below'}</b>
          <small>Then give them a terrain</small>
        </span>
        <select
          ref={list}
          disabled={letters.size === 0}
          value={letters.size > 1 ? MIXED : ([...letters][0] ?? '')}
          onChange={({ currentTarget: { value } }) => {
            dealtWith.current = true;
            assign({ assignment, marking }, 'tiles', chosen.value, value);
          }}
        >
          {letters.size > 1 && (
            <option value={MIXED} disabled>
              Several
            </option>
          )}
          <TerrainOptions otherwise="Not set" />
        </select>
      </label>
      <div class="tile-grid">
        {sorted.slice(0, shown.value).map(({ gid, tile, count, terrain, class: kind }) => {
          const picture = tile && pile.named(imageOf(tile));
          const letter: TerrainLetter | undefined = given.get(gid) ?? terrain;
          const name = tile ? `${tile.tileset.name || 'Tile'} ${tile.id}` : `Tile ${gid}`;
          const words = [name, kind, counted(count, 'square'), letter && TERRAIN[letter].name]
            .filter(Boolean)
            .join(', ');
          return (
            <label key={gid} title={words} style={letter ? {} : { '--tint': tintOf(gid) }}>
              <input
                type="checkbox"
                aria-label={words}
                checked={chosen.value.includes(gid)}
                onChange={() => toggle(gid)}
              />
              {picture ? <TilePicture tile={tile} file={picture} /> : <b>{tile?.id ?? gid}</b>}
              <small>{letter ? TERRAIN[letter].name : `×${count}`}</small>
            </label>
          );
        })}
      </div>
      {shown.value < tiles.length && (
        <button onClick={() => (shown.value += TILES_AT_A_TIME)}>Show more of the {tiles.length} tiles</button>
      )}
    </fieldset>
  );
}
