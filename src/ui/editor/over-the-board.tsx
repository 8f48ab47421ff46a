import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { placeAt, squareAt } from '../../editor/field.ts';
import { figureAt } from '../../editor/figure-at.ts';
import { areaUnder } from '../../editor/strokes.ts';
import { TERRAIN, type TerrainLetter } from '../../rules/board/terrain.ts';
import { CameraTools } from '../battle/frame.tsx';
import { Icon } from '../parts/icon.tsx';
import type { Bench } from './bench.ts';
import { downloadDraft } from './export-dialog.tsx';
import type { Benched } from './fields.tsx';
import type { Hands } from './hands.ts';
import { SHAPE_WORDS } from './shapes.ts';

const NOTICE_MS = 5000;

function whereabouts(bench: Bench): string | null {
  const [draft, cursor, trail] = [bench.shown.value, bench.cursor.value, bench.trail.value];
  if (!cursor) return null;
  const { x, y } = squareAt(draft, cursor);
  const letter = draft.map?.terrain[y]![x] as TerrainLetter | undefined;
  const isBox = trail.length > 0 && !bench.tool.value?.fine && (bench.shape === 'rectangle' || bench.shape === 'frame');
  const what = isBox
    ? areaUnder(draft, bench.strokeThrough(trail)).slice(2).join(' × ')
    : (figureAt(draft, cursor)?.name ?? (letter && TERRAIN[letter].name));
  return [placeAt(draft, cursor).join(', '), what].filter(Boolean).join(' · ');
}

/** What the next click will do, and where. It is a component of its own because it follows the pointer. */
function Situation({ bench, hands }: Benched & { hands: Hands }): JSX.Element {
  const [tool, { shape }] = [bench.tool.value, bench];
  const doing =
    tool && shape
      ? `${tool.group === 'Eraser' ? 'Erase ' + tool.name.toLowerCase() : tool.name}: ${SHAPE_WORDS[shape].how.toLowerCase()}`
      : (bench.piece.value?.name ?? 'Select');
  return (
    <p class="doing">
      <span role="status">
        <b>{doing}</b> {whereabouts(bench)}
      </span>
      {shape === 'corners' && bench.trail.value.length > 2 && (
        <button onClick={() => hands.finish()}>Close the shape</button>
      )}
    </p>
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
  const notice = bench.notice.value;
  useEffect(() => {
    const timer = setTimeout(() => (bench.notice.value = null), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <>
      <Situation bench={bench} hands={hands} />
      <div class="tools">
        <button
          aria-label="Undo"
          title="Undo (Z)"
          disabled={bench.open.past.value.length === 0}
          onClick={() => bench.travel('undo')}
        >
          <Icon name="undo" />
        </button>
        <button
          aria-label="Redo"
          title="Redo (Y)"
          disabled={bench.open.future.value.length === 0}
          onClick={() => bench.travel('redo')}
        >
          <Icon name="redo" />
        </button>
        <CameraTools theatre={bench} />
      </div>
      <StorageNote bench={bench} />
      <p class="notice" role="alert">
        {notice?.message}
      </p>
    </>
  );
}
