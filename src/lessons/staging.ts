// From a scene as it is written to the first state of a practice battle.
import type { Setup } from '../battle/setup.ts';
import { checkScenario } from '../rules/check-scenario.ts';
import { open } from '../rules/engine.ts';
import { InputError } from '../rules/input-error.ts';
import { SCENARIO_FORMAT, SCENARIO_VERSION } from '../rules/match/scenario.ts';
import type { State, Transition } from '../rules/match/table.ts';
import type { Lesson, Scene } from './format.ts';
import { isObject } from './patterns.ts';
import { STAGECRAFT } from './stagecraft.ts';

export const LEARNER = 'blue';
const ENEMY = 'orange';
const ROUNDS = 10;

function sideOf({ course }: Lesson, id: string, name: string, { figures, hand: _hand, ...rest }: Scene['own']): object {
  const cast = Object.entries(figures).map(([figure, placing]) =>
    Object.assign({ id: figure }, course.cast[figure], Array.isArray(placing) ? { at: placing } : placing),
  );
  return { id, name, ...rest, figures: cast };
}

export function setupFor(lesson: Lesson, scene: Scene): Setup {
  const file = {
    format: SCENARIO_FORMAT,
    version: SCENARIO_VERSION,
    id: lesson.id,
    system: lesson.course.playedIn,
    name: lesson.title,
    roundLimit: { rounds: ROUNDS },
    ...scene.field,
    sides: [sideOf(lesson, LEARNER, 'Blue', scene.own), sideOf(lesson, ENEMY, 'Orange', scene.enemy)],
  };
  // The script plays the second seat. All that matters to the screen is that no person does.
  return { scenario: checkScenario(file), file, players: ['person', 'recruit'], seed: lesson.id, practice: true };
}

/** Objects are merged, into a list by place; anything else takes the place of what was there. */
function merged(value: unknown, change: unknown, path: string): unknown {
  if (value === undefined) throw new InputError(`There is no ${path} to pin.`);
  if (!isObject(value) || !isObject(change) || Array.isArray(change)) return change;
  const changed = Object.entries(change).map(([key, part]) => [key, merged(value[key], part, `${path}.${key}`)]);
  return Object.assign(Array.isArray(value) ? [] : {}, value, Object.fromEntries(changed));
}

/** Changes everything in the state whose id has a pin, wherever it lies. */
function pinned(value: unknown, pins: Scene['pins']): unknown {
  if (Array.isArray(value)) return value.map((item) => pinned(item, pins));
  if (!isObject(value)) return value;
  const copy = Object.fromEntries(Object.entries(value).map(([key, part]) => [key, pinned(part, pins)]));
  const { id } = value;
  return typeof id === 'string' && Object.hasOwn(pins, id) ? merged(copy, pins[id], id) : copy;
}

export function layOut(lesson: Lesson, scene: Scene): Transition {
  const { scenario, seed } = setupFor(lesson, scene);
  const opened = open(scenario, { seed, practice: true });
  const state = [lesson.course.pins, scene.pins].reduce<unknown>(pinned, opened.state) as State;
  const hands = { [LEARNER]: scene.own.hand, [ENEMY]: scene.enemy.hand };
  return { state: STAGECRAFT[state.system]!.deal?.(state, hands) ?? state, events: opened.events };
}
