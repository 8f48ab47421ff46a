import type { JSX } from 'preact';
import { boardOf, onBoard } from '../../rules/board/board.ts';
import { healAll, isAnyoneHurt } from '../../sandbox/edits.ts';
import { kitOf, sideName } from '../../sandbox/layout.ts';
import { recruitsIn } from '../../sandbox/offered.ts';
import { placedAs } from '../../sandbox/scene.ts';
import { spelled } from '../../sandbox/traits.ts';
import { describeGround } from '../access/ground.ts';
import { sentences } from '../access/spoken.ts';
import { CameraTools } from '../battle/board-tools.tsx';
import { forPointer } from '../pages/touch.ts';
import { Icon } from '../parts/icon.tsx';
import type { Bench } from './bench.ts';
import { Notice, Rewinding, Situation } from './parts/over-board.tsx';

function situation({ scene, hands }: Bench): string {
  const [tool, held, cursor] = [hands.tool.value, hands.held.value, hands.cursor.value];
  const at = cursor ? ` · ${kitOf(scene).ground.placeOf(cursor).join(', ')}` : '';
  if (tool?.does === 'door') return forPointer('Click beside a door') + at;
  if (tool) {
    const recruit = recruitsIn(kitOf(scene), scene.source.scenario).find(({ id }) => id === tool.kind);
    return `${forPointer('Click to place')}: ${recruit?.name ?? spelled(tool.kind)}${at}`;
  }
  if (held === null) return scene.source.scenario.name + at;
  const { name, at: place } =
    typeof held === 'string' ? placedAs(scene, held)!.entry : { ...held, name: spelled(held.kind) };
  return `${name} at ${place.join(', ')}`;
}

/** What is under the cursor, or under the piece in hand. */
function spokenSquare(bench: Bench): string {
  const { scene, hands, lens } = bench;
  const [tableau, held, cursor] = [bench.tableau.value, hands.held.value, hands.cursor.value];
  const square = cursor ?? (held && hands.squareOf(held));
  if (!square) return '';
  const piece = cursor && hands.pieceAt(cursor);
  const figure = placedAs(scene, piece);
  const board = 'map' in tableau ? boardOf(tableau.map, tableau.changes) : null;
  return sentences(
    figure && `${figure.entry.name}, of ${sideName(scene.source, figure.seat)}`,
    board
      ? onBoard(board, square) && describeGround(null, board, lens.landmarks?.(bench.view.value) ?? [], square)
      : typeof piece !== 'string' && piece?.kind,
  );
}

export function OverTheBoard({ bench }: { bench: Bench }): JSX.Element {
  const { history, hands, roller, shaded, isBusy } = bench;
  const showpiece = roller.performance.showpiece.value;
  return (
    <>
      <Situation words={<b>{situation(bench)}</b>} spoken={spokenSquare(bench)}>
        {hands.tool.value && <button onClick={() => hands.letGo()}>Done</button>}
      </Situation>
      <Rewinding
        undo={history.past.value.length > 0 || isBusy ? () => bench.undo() : null}
        redo={history.future.value.length > 0 && !isBusy ? () => bench.redo() : null}
      >
        {isAnyoneHurt(bench.scene) && !isBusy && <button onClick={() => history.edit(healAll)}>Heal everyone</button>}
      </Rewinding>
      <div class="tools">
        {'map' in bench.tableau.value && (
          <button
            aria-pressed={shaded.value}
            aria-label="Shade the unseen"
            title="Shade the unseen (V)"
            onClick={() => (shaded.value = !shaded.value)}
          >
            <Icon name="eye" />
          </button>
        )}
        <CameraTools theatre={bench} />
      </div>
      {showpiece && (
        <div class="showpiece" style={{ '--ms': `${showpiece.ms}ms` }}>
          {showpiece.content}
        </div>
      )}
      <Notice notice={history.notice} />
    </>
  );
}
