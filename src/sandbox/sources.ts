// The maps that a scene can start from.
import { BUILT_IN_SCENARIOS, type ScenarioFile } from '../formats/built-in-scenarios.ts';
import { checkScenario } from '../rules/check-scenario.ts';
import { InputError } from '../rules/input-error.ts';
import { SCENARIO_FORMAT, SCENARIO_VERSION } from '../rules/match/scenario.ts';
import { SYSTEMS } from '../rules/systems.ts';
import type { Blank } from './kit.ts';
import { kitFor } from './kits/registry.ts';
import { faultAmong, kitOf } from './layout.ts';
import type { Entry, Placed, Scene, Source } from './scene.ts';

/** The id of a source that is not built in. */
export const OWN = 'own';

/** A scenario needs two sides of one figure each, which an empty field then leaves out. */
function fileFor(system: string, { id, name, field, native }: Blank): ScenarioFile {
  const sides = ['Blue', 'Orange'].map((side, seat) => ({
    id: side,
    name: side,
    figures: [{ id: side, name: side, at: [2 + 12 * seat, 2], ...kitFor(system).recruit(native) }],
  }));
  return {
    format: SCENARIO_FORMAT,
    version: SCENARIO_VERSION,
    id,
    name,
    system,
    roundLimit: { rounds: 1 },
    sides,
    ...field,
  };
}

export function sourceFrom(file: unknown, id = OWN): Source {
  return { id, scenario: checkScenario(file), file: file as ScenarioFile };
}

const BLANKS = SYSTEMS.flatMap(({ id }) => kitFor(id).blanks.map((blank) => fileFor(id, blank)));

export function sourceNamed(id: string): Source {
  const file = [...BLANKS, ...BUILT_IN_SCENARIOS].find((candidate) => candidate.id === id);
  if (!file)
    throw new InputError(`There is no map ${JSON.stringify(id.slice(0, 60))}. It may be from a newer Enfilade.`);
  return sourceFrom(file, id);
}

export function bareScene(source: Source): Scene {
  const asked = { chosen: null, target: null, attack: null, dials: {} };
  return { source, figures: [], gone: [], added: [], doors: [], gates: [], options: {}, ...asked };
}

/** With the scenario's figures. One that would arrive later is there at once, if its square is free. */
export function fullScene(source: Source): Scene {
  const scene = bareScene(source);
  if (BLANKS.some(({ id }) => id === source.id)) return scene;
  const timed = kitOf(scene).timed ?? [];
  const untimed = (entry: Entry): Entry =>
    Object.fromEntries(Object.entries(entry).filter(([key]) => !timed.includes(key))) as Entry;
  const all = (source.file.sides as { figures: Entry[] }[]).flatMap(({ figures }, seat) =>
    figures.map((entry): Placed => ({ seat, entry: untimed(entry), marks: {} })),
  );
  const figures = faultAmong(scene, all)
    ? all.reduce<Placed[]>((kept, figure) => (faultAmong(scene, [...kept, figure]) ? kept : [...kept, figure]), [])
    : all;
  return { ...scene, figures };
}
