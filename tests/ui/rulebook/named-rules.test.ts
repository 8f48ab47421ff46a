import { expect, test } from 'vitest';
import { forecast, viewFor } from '../../../src/rules/engine.ts';
import { SYSTEMS } from '../../../src/rules/systems.ts';
import { placeAt } from '../../../src/ui/rulebook/book.ts';
import { screenFor } from '../../../src/ui/systems.ts';
import { randomSteps, scenariosOf } from '../random-steps.ts';

/** Every modifier at any depth: those of a parry or a sentry's roll are not in the forecast's own list. */
function modifiersIn(value: unknown): { rule?: string }[] {
  if (typeof value !== 'object' || value === null) return [];
  return 'value' in value && 'reason' in value ? [value as object] : Object.values(value).flatMap(modifiersIn);
}

test.each(SYSTEMS)('in $name every log line, detail and modifier names a rule in the book', ({ id, rulebook }) => {
  const [logged, modifying] = [new Set<string | undefined>(), new Set<string | undefined>()];
  for (const scenario of scenariosOf(id).slice(0, 2)) {
    for (const { view, command, after, events } of randomSteps(scenario)) {
      for (const { rule } of modifiersIn(forecast(view, command))) modifying.add(rule);
      for (const entry of screenFor(id).log(events, viewFor(after, view.side)))
        for (const { rule } of [entry, ...(entry.details ?? [])]) logged.add(rule);
    }
  }
  expect(logged.size).toBeGreaterThan(5);
  expect(modifying.size).toBeGreaterThan(0);
  expect([...logged, ...modifying].filter((rule = '') => !rulebook[rule] || !placeAt(rule)?.section)).toEqual([]);
});
