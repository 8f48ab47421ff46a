// Makes a scenario of an imported map.
import type { ScenarioFile } from '../formats/built-in-scenarios.ts';
import type { ImportedMap, WrittenMap } from '../formats/maps/imported-map.ts';
import { boardOf } from '../rules/board/board.ts';
import type { GridMap } from '../rules/board/grid-map.ts';
import { perilousMapSchema } from '../rules/board/map-schema.ts';
import { LARGEST_PICTURE_MB, LONGEST_IMAGE } from '../rules/board/picture.ts';
import type { Square } from '../rules/board/square.ts';
import { parseOrRefuse } from '../rules/input-error.ts';
import { SCENARIO_FORMAT, SCENARIO_VERSION } from '../rules/match/scenario.ts';
import { SYSTEMS, systemById } from '../rules/systems.ts';
import { kitFor } from '../sandbox/kits/registry.ts';
import { placeSides } from './starts.ts';

const SIDE_NAMES = ['Blue', 'Orange', 'Violet', 'Green'];
const ROUNDS = 30;
/** Not every rule system has these. */
const PERILS = ['heights', 'stairs', 'hazards'] as const;

export const SYSTEMS_WITH_SQUARES = SYSTEMS.filter(({ id }) => 'map' in kitFor(id).blanks[0]!.field);

export interface Choices {
  readonly name: string;
  readonly system: string;
  readonly theme?: GridMap['theme'];
}

export interface FirstBattle {
  /** Playable unless a side is empty. */
  readonly file: ScenarioFile;
  readonly map: GridMap;
  readonly sides: readonly (readonly Square[])[];
  /** The import's own, and what the scenario could not take. */
  readonly notes: readonly string[];
}

export function usualChoices({ name, system, map }: ImportedMap, fileName: string): Choices {
  return {
    name: name?.trim() || fileName.replace(/\.\w+$/, '').replace(/[-_]+/g, ' '),
    system: (SYSTEMS_WITH_SQUARES.find(({ id }) => id === system) ?? SYSTEMS_WITH_SQUARES[0]!).id,
    theme: map.theme,
  };
}

/** A map whose picture is too large for a scenario goes without. */
export function withinLimits(imported: ImportedMap): ImportedMap {
  const { picture, ...map } = imported.map;
  if (!picture || picture.image.length <= LONGEST_IMAGE) return imported;
  const note = `The picture is left out, being over ${LARGEST_PICTURE_MB} MB. Drop the file on the game's page, which scales it down.`;
  return { ...imported, map, notes: [...imported.notes, note] };
}

export function checkedMap(map: WrittenMap): GridMap {
  return parseOrRefuse(perilousMapSchema, map, 'The map is not valid');
}

function namesFor(typed: string): Pick<ScenarioFile, 'id' | 'name'> {
  const name = typed.trim().slice(0, 60).trim() || 'Imported map';
  return { id: (name.toLowerCase().match(/[a-z0-9]+/g) ?? ['imported']).join('-').slice(0, 40), name };
}

export function withName(file: ScenarioFile, name: string): ScenarioFile {
  return { ...file, ...namesFor(name) };
}

function hasField(system: string, key: string): boolean {
  const { error } = systemById(system).scenarioSchema.safeParse({ map: { terrain: ['.'], [key]: [] } });
  return !error?.issues.some(({ path }) => path[0] === 'map');
}

function sideOf(system: string, squares: readonly Square[], seat: number): object {
  const kit = kitFor(system);
  const name = SIDE_NAMES[seat]!;
  const id = name.toLowerCase();
  const figures = squares.map(({ x, y }, i) => ({
    id: `${id}-${i + 1}`,
    name: `${name} ${i + 1}`,
    ...kit.recruit(kit.blanks[0]!.native),
    at: [x, y],
  }));
  return { id, name, figures };
}

/** Each start gets the system's plainest figure, and the last side standing wins. */
export function firstBattle(whole: ImportedMap, { system, theme, name }: Choices): FirstBattle {
  const imported = withinLimits(whole);
  const { theme: _theme, ...rest } = imported.map;
  const written: WrittenMap = { ...rest, ...(theme && { theme }) };
  const foreign = PERILS.filter((key) => key in written && !hasField(system, key));
  const lost = foreign.filter((key) => written[key]!.length > 0);
  for (const key of foreign) delete written[key];
  const map = checkedMap(written);
  const { sides, notes } = placeSides(boardOf(map), imported.starts);
  const file = {
    format: SCENARIO_FORMAT,
    version: SCENARIO_VERSION,
    ...namesFor(name),
    system,
    roundLimit: { rounds: ROUNDS },
    map: written,
    sides: sides.map((squares, seat) => sideOf(system, squares, seat)),
  };
  const unruled =
    lost.length > 0 ? [`Left out, as ${systemById(system).name} has no rules for them: ${lost.join(', ')}.`] : [];
  return { file, map, sides, notes: [...imported.notes, ...unruled, ...notes] };
}
