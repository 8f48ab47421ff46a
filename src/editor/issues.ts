// All that the scenario schema has against a draft. It looks at where things stand only once their form is right, so
// each fault of form is patched over in a copy, and the copy is asked again.
import type { z } from 'zod';
import { MAX_MAP_SIDE } from '../rules/board/grid-map.ts';
import { LONGEST_SIDE } from '../rules/open-field/chart-schema.ts';
import { systemById } from '../rules/systems.ts';
import type { Draft } from './draft.ts';
import { standIn } from './mustered.ts';
import { type Path, put, startsWith, valueAt } from './paths.ts';

export type Issue = z.core.$ZodIssue;

/** The form of the parts, then the map as a whole, then the scenario as a whole. */
const ROUNDS = 3;

interface Patch {
  readonly path: Path;
  readonly value: unknown;
  /** What is said of the value in the copy is not true of the draft. */
  readonly invented: boolean;
}

function patchFor(draft: Draft, issue: Issue): Patch | null {
  const path = issue.path as Path;
  const [part, seat, list, index] = path;
  const value = valueAt(draft, path);
  const invent = (other: unknown, at = path): Patch => ({ path: at, value: other, invented: true });
  if (issue.code === 'unrecognized_keys') {
    const known = Object.entries(value as object).filter(([key]) => !issue.keys.includes(key));
    return { path, value: Object.fromEntries(known), invented: false };
  }
  if (path.at(-1) === 'name' || path.join() === 'id') return invent('unnamed');
  if (path.join() === 'roundLimit') return invent({ rounds: 1 });
  // A custom issue about a figure comes from the last round, and hides nothing.
  if (part === 'sides' && issue.code === 'custom') return null;
  if (part === 'sides' && list === 'figures' && (index !== undefined || (value as unknown[]).length === 0)) {
    const far = draft.chart ? LONGEST_SIDE + 9 : MAX_MAP_SIDE - 1;
    const { id = `stand-in-${seat}` } = draft.sides[Number(seat)]!.figures[Number(index)] ?? {};
    const figure = standIn(draft.system, id, [far - Number(seat), far]);
    return index === undefined ? invent([figure]) : invent(figure, path.slice(0, 4));
  }
  if (issue.code === 'too_big' && (typeof value === 'string' || Array.isArray(value)))
    return { path, value: value.slice(0, Number(issue.maximum)), invented: false };
  if (issue.code === 'too_big' && typeof value === 'number') return invent(Number(issue.maximum));
  if (issue.code === 'too_small' && typeof value === 'number') return invent(Number(issue.minimum));
  if (issue.code === 'too_small' && path.at(-1) === 'gates') return invent([0]);
  if (part === 'map' && typeof list === 'number' && seat !== 'terrain')
    return invent(seat === 'gates' ? [0, 0, 0, 1] : [], path.slice(0, seat === 'gates' ? 3 : 2));
  return null;
}

/** The first issues, and those that they hide. */
export function issuesBehind(draft: Draft, first: readonly Issue[]): Issue[] {
  const { scenarioSchema } = systemById(draft.system);
  const [all, invented] = [[...first], [] as Path[]];
  const isInvented = ({ path }: Issue): boolean => invented.some((start) => startsWith(path as Path, start));
  let [copy, latest] = [draft, first];
  for (let round = 1; round < ROUNDS; round++) {
    const before = copy;
    // The deepest first, and each from the copy as it stands, so that no patch undoes another.
    for (const issue of latest.toSorted((a, b) => b.path.length - a.path.length)) {
      const patch = isInvented(issue) ? null : patchFor(copy, issue);
      if (patch?.invented) invented.push(patch.path);
      if (patch) copy = patch.path.length > 0 ? put(copy, patch.path, patch.value) : (patch.value as Draft);
    }
    if (copy === before) break;
    latest = (scenarioSchema.safeParse(copy).error?.issues ?? []).filter((issue) => !isInvented(issue));
    all.push(...latest);
  }
  return all;
}
