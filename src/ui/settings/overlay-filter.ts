import type { Overlay } from '../../game/stage.ts';
import type { Settings } from './format.ts';

/** What is left of a plan's overlays once those that the player has switched off are taken out. */
export function wantedOverlays(
  overlays: readonly Overlay[],
  { rays, moveCosts }: Pick<Settings, 'rays' | 'moveCosts'>,
): Overlay[] {
  return overlays.flatMap((overlay): Overlay[] => {
    if (overlay.kind === 'rays' && !rays) return [];
    if (overlay.kind !== 'area' || overlay.tone !== 'move' || moveCosts) return [overlay];
    return [{ ...overlay, squares: overlay.squares.map(({ x, y }) => ({ x, y })) }];
  });
}
