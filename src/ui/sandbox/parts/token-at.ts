import type { Token } from '../../../game/stage.ts';
import { sameSquare, type Square } from '../../../rules/board/square.ts';

/** How far beside a hull the pointer still counts as on it, in ruler lengths. */
const SLACK = 0.6;

function covers({ at, hull }: Token, square: Square): boolean {
  if (!hull) return sameSquare(at, square);
  const [dx, dy, cos, sin] = [square.x - at.x, square.y - at.y, Math.cos(hull.heading), Math.sin(hull.heading)];
  return (
    Math.abs(dx * cos + dy * sin) <= hull.length / 2 + SLACK && Math.abs(dy * cos - dx * sin) <= hull.beam / 2 + SLACK
  );
}

/** Of several, one that stands before one that has fallen, and then the nearest. */
export function tokenAt(tokens: readonly Token[], square: Square): Token | undefined {
  const remoteness = ({ at, posture }: Token): number =>
    Math.hypot(at.x - square.x, at.y - square.y) + (posture === 'standing' ? 0 : 100);
  return tokens.filter((token) => covers(token, square)).toSorted((a, b) => remoteness(a) - remoteness(b))[0];
}
