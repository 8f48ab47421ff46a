import type { JSX } from 'preact';
import { gridMapOf, placeAt, squareAt } from '../../editor/field.ts';
import { figureAt } from '../../editor/figure-at.ts';
import { pieceAt } from '../../editor/pieces.ts';
import { areaUnder } from '../../editor/strokes.ts';
import { boardOf } from '../../rules/board/board.ts';
import { TERRAIN, type TerrainLetter } from '../../rules/board/terrain.ts';
import { describeGround } from '../access/ground.ts';
import { sentences } from '../access/spoken.ts';
import { CameraTools } from '../battle/board-tools.tsx';
import { forPointer } from '../pages/touch.ts';
import { Notice, Rewinding, Situation } from '../sandbox/parts/over-board.tsx';
import type { Bench } from './bench.ts';
import { downloadDraft } from './export-dialog.tsx';
import type { Benched } from './fields.tsx';
import type { Hands } from './hands.ts';
import { landmarks } from './overlays.ts';
import { SHAPE_WORDS } from './shapes.ts';

function whereabouts(bench: Bench): string | null {
  const [draft, cursor, trail] = [bench.shown.value, bench.cursor.value, bench.trail.value];
  if (!cursor) return null;
  const { x, y } = squareAt(draft, cursor);
  const letter = draft.map?.terrain[y]![x] as TerrainLetter | undefined;
  const isBox = trail.length > 0 && !bench.tool.value?.fine && (bench.shape === 'rectangle' || bench.shape === 'frame');
  const what = isBox
    ? areaUnder(draft, bench.strokeThrough(trail)).slice(2).join(' × ')
    : (figureAt(draft, cursor)?.name ?? (letter && TERRAIN[letter].name));
  return [placeAt(draft, cursor).join(', '), what !== doing(bench) && what].filter(Boolean).join(' · ');
}

/** What is under the cursor, or under what is selected. */
function spokenPlace(bench: Bench): string {
  const { draft } = bench;
  const selected = bench.tool.value ? null : bench.piece.value?.at;
  const point = selected ?? bench.cursor.value;
  if (!point) return '';
  const piece = selected ? bench.piece.value : pieceAt(draft, point, null);
  return sentences(
    selected && `${piece!.name} is at ${placeAt(draft, selected).join(', ')}`,
    !selected && piece?.name,
    piece?.figure && `Of ${draft.sides[Number(piece.path[1])]!.name}`,
    draft.map && describeGround(null, boardOf(gridMapOf(draft.map)), landmarks(draft), squareAt(draft, point)),
  );
}

function doing(bench: Bench): string {
  const [tool, { shape }] = [bench.tool.value, bench];
  if (!tool || !shape) return bench.piece.value?.name ?? 'Select';
  const name = tool.group === 'Eraser' ? `Erase ${tool.name.toLowerCase()}` : tool.name;
  return `${name}: ${forPointer(SHAPE_WORDS[shape].how).toLowerCase()}`;
}

/** It is a component of its own because it follows the pointer. */
function Whereabouts({ bench, hands }: Benched & { hands: Hands }): JSX.Element {
  const words = (
    <>
      <b>{doing(bench)}</b> {whereabouts(bench)}
    </>
  );
  return (
    <Situation words={words} spoken={spokenPlace(bench)}>
      {bench.shape === 'corners' && bench.trail.value.length > 2 && (
        <button onClick={() => hands.finish()}>Close the shape</button>
      )}
    </Situation>
  );
}

function StorageNote({ bench: { open } }: Benched): JSX.Element | null {
  if (open.state.value === 'failed') {
    return (
      <p class="storage-note" role="alert">
        <span>Not saved, because {open.failure.value}. Your work lasts only as long as this tab.</span>
        <button onClick={() => downloadDraft(open.file.value)}>Export the file</button>
        <button onClick={() => void open.save()}>Try again</button>
      </p>
    );
  }
  return open.forked.value ? (
    <p class="storage-note" role="alert">
      <span>Another tab changed this draft too. Both are kept: yours is now a second draft.</span>
      <button onClick={() => (open.forked.value = false)}>OK</button>
    </p>
  ) : null;
}

export function OverTheBoard({ bench, hands }: Benched & { hands: Hands }): JSX.Element {
  const { past, future } = bench.open;
  return (
    <>
      <Whereabouts bench={bench} hands={hands} />
      <Rewinding
        undo={past.value.length > 0 ? () => bench.travel('undo') : null}
        redo={future.value.length > 0 ? () => bench.travel('redo') : null}
      />
      <div class="tools">
        <CameraTools theatre={bench} />
      </div>
      <StorageNote bench={bench} />
      <Notice notice={bench.notice} />
    </>
  );
}
