// What is wrong with a draft, in plain words and with a place to point at. The faults are the scenario schema's own.
import { along } from '../rules/board/geometry.ts';
import type { Point } from '../rules/board/square.ts';
import { fieldName } from '../rules/input-error.ts';
import type { Scenario } from '../rules/match/scenario.ts';
import { perObject } from '../rules/memo.ts';
import { systemById } from '../rules/systems.ts';
import type { Draft } from './draft.ts';
import { type Issue, issuesBehind } from './issues.ts';
import { type Path, startsWith, valueAt } from './paths.ts';
import { piecesOf } from './pieces.ts';
import { type Finding, unreachables } from './reach.ts';

export interface Report {
  /** Null unless it can be played. */
  readonly scenario: Scenario | null;
  readonly findings: readonly Finding[];
}

/** The middle of a line or an area of the map. */
function middleOf(draft: Draft, [part, list, index]: Path): Point | null {
  const item =
    part === 'map' && typeof index === 'number' && list !== 'terrain' ? valueAt(draft, [part, list!, index]) : null;
  if (!item) return null;
  const [a = 0, b = 0, c = 0, d = 0] = Array.isArray(item) ? (item as number[]) : (item as { area: number[] }).area;
  return Array.isArray(item) && list !== 'stairs' ? along([a, b, c, d], 0.5) : { x: a + c / 2, y: b + d / 2 };
}

function complaint(issue: Issue, rest: Path): string {
  const field = rest.length > 0 ? fieldName(rest) : '';
  if (issue.code === 'too_small' && issue.origin === 'array')
    return Number(issue.minimum) === 1 ? ` has no ${field} yet` : ` needs at least ${issue.minimum} ${field}`;
  if (issue.code === 'too_small' && issue.origin === 'string') return ` needs a ${field}`;
  if (issue.code === 'too_big' && issue.origin === 'array')
    return ` has too many ${String(rest.at(-1) ?? 'parts')}; the limit is ${issue.maximum}`;
  if (issue.message.endsWith('received undefined')) return ` has no ${field}`;
  const plain = field === '' || field === 'at' || field === 'figures';
  if (plain)
    return /^(is|overlaps|reaches|lasts|has) /.test(issue.message) ? ` ${issue.message}` : `: ${issue.message}`;
  return `, ${field}: ${issue.message}`;
}

function faultFor(draft: Draft, issue: Issue): Finding {
  const path = issue.path as Path;
  const piece = piecesOf(draft).findLast((one) => startsWith(path, one.path));
  const side = path[0] === 'sides' ? draft.sides[Number(path[1])] : undefined;
  const sideName = side && (side.name.trim() || `Side ${Number(path[1]) + 1}`);
  const [subject, depth] = piece
    ? [
        piece.figure || !side ? piece.name.trim() || `A figure of ${sideName}` : `${piece.name} (${sideName})`,
        piece.path.length,
      ]
    : sideName
      ? [sideName, 2]
      : path[0] === 'map' || path[0] === 'chart'
        ? [`The ${path[0]}`, 1]
        : ['The scenario', 0];
  const words = subject + complaint(issue, path.slice(depth));
  return { level: 'fault', words: `${words}.`, at: piece ? piece.at : middleOf(draft, path), path };
}

export const reportOn = perObject((draft: Draft): Report => {
  const { data, error } = systemById(draft.system).scenarioSchema.safeParse(draft);
  const faults = issuesBehind(draft, error?.issues ?? []).map((issue) => faultFor(draft, issue));
  const distinct = new Map(faults.map((fault) => [`${fault.path.join()} ${fault.words}`, fault]));
  return { scenario: data ?? null, findings: [...distinct.values(), ...unreachables(draft)] };
});
