import { SQ } from '../../game/art/brush.ts';
import { awaitedPicture, fieldSize, paintSetting } from '../../game/board/setting.ts';
import { open, viewFor } from '../../rules/engine.ts';
import type { Scenario } from '../../rules/match/scenario.ts';
import { screenFor } from '../systems.ts';

const WIDEST = 1400;
const PIECE = 8;

export async function paintPreview(
  canvas: HTMLCanvasElement | null,
  scenario: Scenario,
  signal: AbortSignal,
): Promise<void> {
  const context = canvas?.getContext('2d');
  if (!canvas || !context || signal.aborted) return;
  const view = viewFor(open(scenario, { seed: 'preview' }).state, scenario.sides[0]!.id);
  const tableau = screenFor(scenario.system).tableau(view);
  await awaitedPicture(tableau);
  const { width, height } = fieldSize(tableau);
  const square = Math.min(48, Math.floor(WIDEST / Math.max(width, height)));
  canvas.width = width * square;
  canvas.height = height * square;
  context.scale(square / SQ, square / SQ);
  for (let y = 0; y < height; y += PIECE) {
    for (let x = 0; x < width; x += PIECE) {
      if (signal.aborted) return;
      paintSetting(context, tableau, [x, y, Math.min(PIECE, width - x), Math.min(PIECE, height - y)]);
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
  canvas.classList.add('painted');
}
