// A draft's id follows its name, so that two battles of one's own are told apart in files and records.
import type { Draft } from '../../editor/draft.ts';
import { withName } from '../../import/first-battle.ts';

function idFor(draft: Draft, name: string): string {
  return withName(draft, /[a-z\d]/i.test(name) ? name : 'scenario').id;
}

/** An id that was set by hand is kept. */
export function renamed(draft: Draft, name: string): Draft {
  return { ...draft, name, id: draft.id === idFor(draft, draft.name) ? idFor(draft, name) : draft.id };
}

/** With a number after its name, if one of the others has its id. */
export function namedApart(draft: Draft, others: readonly Draft[]): Draft {
  const taken = new Set(others.map(({ id }) => id));
  for (let number = 2; number <= taken.size + 1 && taken.has(draft.id); number++) {
    const numbered = renamed(draft, `${draft.name} ${number}`);
    if (!taken.has(numbered.id)) return numbered;
  }
  return draft;
}
