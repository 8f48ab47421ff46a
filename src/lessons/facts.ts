// All that a lesson's goals and quoted numbers may refer to.
import { boardOf } from '../rules/board/board.ts';
import { floodFrom } from '../rules/board/flood.ts';
import type { GridMap, MapChanges } from '../rules/board/grid-map.ts';
import { sightOf } from '../rules/board/sight.ts';
import { distance, type Square } from '../rules/board/square.ts';
import { forecast, legalCommands, viewFor } from '../rules/engine.ts';
import { InputError, parseOrRefuse } from '../rules/input-error.ts';
import type { GameEvent, State } from '../rules/match/table.ts';
import { systemById } from '../rules/systems.ts';
import type { Place, Question } from './format.ts';
import { valueAt } from './patterns.ts';
import { LEARNER } from './staging.ts';

function byType<Item extends { readonly type: string }>(items: readonly Item[]): Record<string, Item[]> {
  const groups: Record<string, Item[]> = {};
  for (const item of items) (groups[item.type] ??= []).push(item);
  return groups;
}

function measure(state: State, places: readonly Place[]): object {
  const { map, changes } = state as State & { map: GridMap; changes: MapChanges };
  const board = boardOf(map, changes);
  const [from, to] = places.map((place) =>
    typeof place === 'string' ? valueAt(state, `figures.${place}.at`) : place,
  ) as [Square, Square];
  return { ...sightOf(board, from, to), distance: distance(from, to), moveCost: floodFrom(board, from).costAt(to) };
}

function answerTo(question: Question, state: State): unknown {
  if ('forecast' in question) return forecast(viewFor(state, LEARNER), question.forecast);
  if ('measure' in question) return measure(state, question.measure);
  const roll = systemById(state.system).odds[question.odds];
  if (!roll) throw new InputError(`${state.system} has no roll ${JSON.stringify(question.odds)}.`);
  return roll.compute(parseOrRefuse(roll.keys, question.keys, 'The keys are not valid'));
}

/** The state's own fields, each figure by its id, the events by type, and the answers to a step's questions. */
export function factsOf(
  state: State,
  events: readonly GameEvent[],
  questions: Readonly<Record<string, Question>> = {},
): object {
  const every = byType(events);
  const figures = valueAt(state, 'figures') as readonly { readonly id: string }[];
  return {
    ...state,
    ...Object.fromEntries(figures.map((figure) => [figure.id, figure])),
    ...Object.fromEntries(Object.entries(questions).map(([name, question]) => [name, answerTo(question, state)])),
    every,
    last: Object.fromEntries(events.map((event) => [event.type, event])),
    get legal() {
      return byType(legalCommands(viewFor(state, LEARNER)));
    },
  };
}
