// Changes to one side of a scenario file. Each leaves the file with exactly what its figures use of one's own.
import type { ScenarioFile } from '../formats/built-in-scenarios.ts';
import { InputError } from '../rules/input-error.ts';
import { isOwn } from '../rules/match/own.ts';
import { systemById } from '../rules/systems.ts';
import { armouryFor } from './armouries.ts';
import type { Stock, Written } from './armoury.ts';
import type { Stand } from './deployment/deployment.ts';
import { ownOf, sidesOf, type WrittenFigure } from './sides.ts';
import { joined, slugOf, usedBy, weaponsNamedBy } from './stock.ts';

/** The fields of a figure that belong to one battle, and not to the figure. */
const OF_THE_BATTLE = new Set([
  'id',
  'at',
  'heading',
  'speed',
  'level',
  'unit',
  'patrol',
  'arrives',
  'wounds',
  'recovered',
  'ammunition',
  'uses',
  'dressings',
  'smokeGrenades',
]);

/** Those that list weapons, or have a key for each. */
const BY_WEAPON = ['worn', 'ammunition', 'uses'];

export function offTheField(figure: Written): Written {
  return Object.fromEntries(Object.entries(figure).filter(([key]) => !OF_THE_BATTLE.has(key))) as Written;
}

/** Where `stock` and the file differ about an entry, `stock` counts. */
export function restocked(file: ScenarioFile, stock: Stock): ScenarioFile {
  const figures = sidesOf(file).flatMap((side) => side.figures);
  const own = usedBy(armouryFor(file.system), figures, joined(ownOf(file), stock));
  const { own: _, ...rest } = file;
  return Object.keys({ ...own.roster, ...own.weapons }).length > 0 ? { ...rest, own } : rest;
}

export function withFigures(file: ScenarioFile, seat: number, figures: readonly WrittenFigure[]): ScenarioFile {
  return { ...file, sides: sidesOf(file).map((side, i) => (i === seat ? { ...side, figures } : side)) };
}

function firstFree(taken: readonly string[], candidate: (count: number) => string): string {
  let count = 1;
  while (taken.includes(candidate(count))) count++;
  return candidate(count);
}

/** One more of the roster. Its name is numbered, unless it is the first of a character of one's own. */
export function recruitOf(file: ScenarioFile, kind: string, { name }: Written): Written {
  const names = sidesOf(file).flatMap(({ figures }) => figures.map((figure) => figure.name));
  const numbered = (count: number): string => (count === 1 && isOwn(kind) ? name : `${name.slice(0, 55)} ${count}`);
  return { name: firstFree(names, numbered), [armouryFor(file.system).kindKey]: kind };
}

/** Near the side's first figure, unless `near` is given. Throws an InputError if the side or the field is full. */
export function enlisted(file: ScenarioFile, seat: number, recruit: Written, stock: Stock, near?: Stand): ScenarioFile {
  const armoury = armouryFor(file.system);
  const { figures } = sidesOf(file)[seat]!;
  if (figures.length >= armoury.mostFigures) throw new InputError(`A side has at most ${armoury.mostFigures} figures.`);
  const everyone = sidesOf(file).flatMap((side) => side.figures);
  const own = usedBy(armoury, [...everyone, recruit], joined(ownOf(file), stock));
  const stand = armoury.deployment.standFor(file, recruit, own, near ?? figures[0] ?? seat);
  const stem = slugOf(recruit.name, 32) || 'figure';
  const id = firstFree(
    everyone.map((figure) => figure.id),
    (count) => (count === 1 ? stem : `${stem}-${count}`),
  );
  return restocked(withFigures(file, seat, [...figures, { id, ...recruit, ...stand }]), own);
}

/** Without what it says of weapons that it no longer carries. */
function tidied(figure: WrittenFigure): WrittenFigure {
  const carries = (id: string): boolean => weaponsNamedBy(figure).includes(id);
  const kept = (notes: object): object =>
    Array.isArray(notes)
      ? notes.filter(carries)
      : Object.fromEntries(Object.entries(notes).filter(([id]) => carries(id)));
  const notes = BY_WEAPON.filter((key) => figure[key]).map((key) => [key, kept(figure[key]!)] as const);
  return { ...figure, ...Object.fromEntries(notes) };
}

export function changed(file: ScenarioFile, seat: number, index: number, fields: object, stock: Stock): ScenarioFile {
  const { figures } = sidesOf(file)[seat]!;
  const figure: WrittenFigure = { ...figures[index]!, ...fields };
  return restocked(withFigures(file, seat, figures.with(index, 'weapons' in fields ? tidied(figure) : figure)), stock);
}

export function objectivesNaming(file: ScenarioFile, id: string): number {
  return sidesOf(file).flatMap(({ objectives = [] }) => objectives.filter(({ figure }) => figure === id)).length;
}

/** Objectives that name the figure go with it. */
export function dismissed(file: ScenarioFile, seat: number, index: number): ScenarioFile {
  const { figures } = sidesOf(file)[seat]!;
  const { id } = figures[index]!;
  const sides = sidesOf(withFigures(file, seat, figures.toSpliced(index, 1))).map((side) =>
    side.objectives ? { ...side, objectives: side.objectives.filter(({ figure }) => figure !== id) } : side,
  );
  return restocked({ ...file, sides }, ownOf(file));
}

/** In place of the whole side, and where it stood. Throws an InputError if the field cannot take them. */
export function replaced(file: ScenarioFile, seat: number, recruits: readonly Written[], stock: Stock): ScenarioFile {
  const { figures } = sidesOf(file)[seat]!;
  return recruits.reduce<ScenarioFile>(
    (before, recruit, i) => enlisted(before, seat, offTheField(recruit), stock, figures[i] ?? figures[0]),
    figures.reduce<ScenarioFile>((before) => dismissed(before, seat, 0), file),
  );
}

/** What the rules have against each figure of the side. */
export function faultsByFigure(file: ScenarioFile, seat: number): string[][] {
  const issues = systemById(file.system).scenarioSchema.safeParse(file).error?.issues ?? [];
  return sidesOf(file)[seat]!.figures.map((_, index) =>
    issues
      .filter(({ path }) => path.slice(0, 4).join() === `sides,${seat},figures,${index}`)
      .map(({ path, message }) => (path[4] === 'at' || !path[4] ? message : `${String(path[4])}: ${message}`)),
  );
}
