// The map as it will be played, with its starts and any squares that the player points at.
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { SWATCHES } from '../../formats/maps/swatches.ts';
import { SQ } from '../../game/art/brush.ts';
import { awaitedPicture, paintSetting } from '../../game/board/setting.ts';
import type { ThemeId } from '../../game/stage.ts';
import type { FirstBattle } from '../../import/first-battle.ts';
import { type GridMap, mapSize, NO_CHANGES } from '../../rules/board/grid-map.ts';
import type { TerrainLetter } from '../../rules/board/terrain.ts';
import { Tints } from './tints.tsx';

const LONGEST_SIDE = 900;
const PIECE = 12;
/** On a larger map the game's art would be too small to read, and slow to follow each change. */
const MOST_SQUARES_PAINTED = 2500;

function paintPlan(c: CanvasRenderingContext2D, { terrain, walls, doors, gates }: GridMap): void {
  terrain.forEach((row, y) => {
    for (const { 0: run, index } of row.matchAll(/(.)\1*/g)) {
      c.fillStyle = SWATCHES[run[0] as TerrainLetter];
      c.fillRect(index * SQ, y * SQ, run.length * SQ, SQ);
    }
  });
  c.strokeStyle = SWATCHES['#'];
  c.lineWidth = SQ / 3;
  c.stroke(
    new Path2D(
      [...walls, ...doors, ...gates].map(([x1, y1, x2, y2]) => `M${x1 * SQ} ${y1 * SQ}L${x2 * SQ} ${y2 * SQ}`).join(''),
    ),
  );
}

async function paintMap(c: CanvasRenderingContext2D, map: GridMap, theme: ThemeId, signal: AbortSignal): Promise<void> {
  const { width, height } = mapSize(map);
  const setting = { theme, map, changes: NO_CHANGES };
  if (width * height > MOST_SQUARES_PAINTED && !map.picture) return paintPlan(c, map);
  await awaitedPicture(setting);
  for (let y = 0; y < height; y += PIECE) {
    for (let x = 0; x < width && !signal.aborted; x += PIECE) {
      paintSetting(c, setting, [x, y, Math.min(PIECE, width - x), Math.min(PIECE, height - y)]);
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
}

/** The runs of marked squares, as an SVG path. */
function pathOver(isMarked: (index: number) => boolean, width: number, height: number): string {
  let path = '';
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const first = x;
      while (x < width && isMarked(y * width + x)) x++;
      if (x > first) path += `M${first} ${y}H${x}v1H${first}z`;
    }
  }
  return path;
}

interface Props {
  readonly battle: FirstBattle;
  readonly theme: ThemeId;
  /** By the index of a square. */
  readonly isMarked: ((index: number) => boolean) | null;
  /** By the index of a square, the tile on it that has no terrain yet. */
  readonly unassigned?: Uint32Array;
}

export function Preview({ battle: { map, sides }, theme, isMarked, unassigned }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = mapSize(map);
  const square = Math.min(96, Math.floor(LONGEST_SIDE / Math.max(width, height)));
  useEffect(() => {
    const painting = new AbortController();
    const context = canvas.current!.getContext('2d')!;
    context.setTransform(square / SQ, 0, 0, square / SQ, 0, 0);
    paintMap(context, map, theme, painting.signal).catch(console.warn);
    return () => painting.abort();
  }, [map, theme]);
  const radius = Math.max(0.38, Math.max(width, height) / 60);
  const label = `The map, ${width} by ${height} squares, with ${sides.map(({ length }) => length).join(' against ')} figures`;
  return (
    <div class="import-view" role="img" aria-label={label}>
      <canvas ref={canvas} width={width * square} height={height * square} />
      {unassigned && <Tints gids={unassigned} width={width} />}
      <svg viewBox={`0 0 ${width} ${height}`}>
        {isMarked && <path class="unmarked" d={pathOver((index) => !isMarked(index), width, height)} />}
        {isMarked && <path class="marked" d={pathOver(isMarked, width, height)} />}
        {sides.flatMap((side, seat) =>
          side.map(({ x, y }) => (
            <g
              key={`${x},${y}`}
              class={`start seat-${seat}`}
              transform={`translate(${x + 0.5} ${y + 0.5}) scale(${radius / 10})`}
            >
              <circle r={10} />
              <text y={5}>{seat + 1}</text>
            </g>
          )),
        )}
      </svg>
    </div>
  );
}
