// What giving terrain to layers and to tiles have in common.
import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Assignment } from '../../formats/maps/imported-map.ts';
import { TERRAIN, type TerrainLetter } from '../../rules/board/terrain.ts';

/** By the index of a square, whether the preview picks it out. */
export type Marking = ((index: number) => boolean) | null;

export interface Assigning {
  readonly assignment: Signal<Assignment>;
  readonly marking: Signal<Marking>;
}

/** An empty letter takes the terrain away again. The marks go, so that the result can be seen. */
export function assign(
  { assignment, marking }: Assigning,
  list: keyof Assignment,
  ids: readonly number[],
  letter: string,
): void {
  const changed = new Map(assignment.value[list]);
  for (const id of ids) {
    if (letter) changed.set(id, letter as TerrainLetter);
    else changed.delete(id);
  }
  assignment.value = { ...assignment.value, [list]: changed };
  marking.value = null;
}

/** `otherwise` is what it comes to if the player says nothing. */
export function TerrainOptions({ otherwise }: { otherwise: string }): JSX.Element {
  return (
    <>
      <option value="">{otherwise}</option>
      {Object.entries(TERRAIN).map(([letter, { name }]) => (
        <option key={letter} value={letter}>
          {name}
        </option>
      ))}
    </>
  );
}
