// Tiles that have no terrain yet would look like bare floor, so each kind is shown in a colour of its own.
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/** Neighbours in a tileset get hues that lie far apart. */
const GOLDEN_ANGLE = 137.5;

export function tintOf(gid: number): string {
  return `hsl(${(gid * GOLDEN_ANGLE) % 360} 70% ${[38, 50, 62][gid % 3]}%)`;
}

/** One pixel a square, to lie over the map. */
export function Tints({ gids, width }: { gids: Uint32Array; width: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const height = gids.length / width;
  useEffect(() => {
    const context = canvas.current!.getContext('2d')!;
    context.clearRect(0, 0, width, height);
    gids.forEach((gid, index) => {
      if (gid === 0) return;
      if (gid !== gids[index - 1]) context.fillStyle = tintOf(gid);
      context.fillRect(index % width, Math.floor(index / width), 1, 1);
    });
  }, [gids]);
  return <canvas ref={canvas} class="tints" width={width} height={height} />;
}
