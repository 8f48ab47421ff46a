// Joins a bench to the stage. Each part of the picture is worked out again only when what it shows has changed.
import { computed, signal } from '@preact/signals';
import { ownerOf } from '../../editor/pieces.ts';
import type { Overlay, StageInput } from '../../game/stage.ts';
import { mountStage } from '../battle/mount-stage.ts';
import type { Bench } from './bench.ts';
import { cursorMark, findingMarks, landmarks, selectionMarks, strokeMarks } from './overlays.ts';
import { tableauOf } from './tableau.ts';

function pointerMarks(bench: Bench): Overlay[] {
  const [tool, trail, cursor] = [bench.tool.value, bench.trail.value, bench.cursor.value];
  const points = cursor && (trail.length === 0 || bench.shape === 'corners') ? [...trail, cursor] : trail;
  if (points.length === 0) return [];
  return tool ? strokeMarks(bench.draft, tool, bench.strokeThrough(points)) : [cursorMark(bench.draft, points[0]!)];
}

/** Until the returned function is called. */
export function mountBoard(bench: Bench, parent: HTMLElement, input: StageInput): () => void {
  const figure = computed(() => bench.piece.value?.figure);
  const parts = [
    () => landmarks(bench.shown.value),
    () => findingMarks(bench.report.value?.findings ?? [], bench.pointedAt.value),
    () => selectionMarks(bench.piece.value, ownerOf(bench.shown.value, bench.selected.value)),
    () => pointerMarks(bench),
  ].map((part) => computed(part));
  const hud = {
    tableau: computed(() => tableauOf(bench.draft, bench.shown.value, figure.value)),
    overlays: computed(() => parts.flatMap((part) => part.value)),
  };
  const mounting = mountStage(parent, hud, input, signal(false));
  mounting.then(({ stage }) => (bench.stage = stage)).catch((error: unknown) => (bench.failure.value = error));
  return () => void mounting.then((mounted) => mounted.unmount()).catch(() => {});
}
