import type { Explanation } from '../../ai/explain/explain.ts';
import type { Overlay, Token } from '../../game/stage.ts';
import type { Square } from '../../rules/board/square.ts';
import { HEADINGS } from '../../rules/open-field/geometry.ts';

function ghostOf({ look, hull }: Token, at: Square, heading = 0): Overlay {
  if (!hull) return { kind: 'ghost', at, look };
  const pose = { at, heading: (heading * 2 * Math.PI) / HEADINGS };
  return { kind: 'hull', pose, look, length: hull.length, beam: hull.beam, tone: 'good' };
}

/** Where a suggestion is acted out: at the end of its move, or else where the figure is. */
export function sceneOf({ figure, path }: Explanation, tokens: readonly Token[]): Square | undefined {
  return path?.at(-1) ?? tokens.find(({ id }) => id === figure)?.at;
}

/** Points a suggestion out on the board, in green. */
export function marksOf(suggestion: Explanation, tokens: readonly Token[], label: string): Overlay[] {
  const { figure, path = [], heading, target } = suggestion;
  const [actor, at] = [tokens.find(({ id }) => id === figure), sceneOf(suggestion, tokens)];
  const aim = typeof target === 'string' ? tokens.find(({ id }) => id === target)?.at : target;
  if (!actor || !at) return [];
  const marks: Overlay[] = [];
  if (path.length > 1)
    marks.push({ kind: 'route', squares: path, tone: 'good', dashed: true }, ghostOf(actor, at, heading));
  if (!actor.hull) marks.push({ kind: 'cursor', at, tone: 'good', firm: true });
  if (aim)
    marks.push(
      { kind: 'line', from: at, to: aim, tone: 'good', style: 'dashed' },
      { kind: 'reticle', at: aim, tone: 'good' },
    );
  return [...marks, { kind: 'tag', at: { x: at.x + 0.5, y: at.y - 0.35 }, text: label, tone: 'good', loud: true }];
}
