import { enlisted, offTheField, restocked, withFigures } from '../forces/force.ts';
import { ownOf, sidesOf } from '../forces/sides.ts';
import type { ScenarioFile } from '../formats/built-in-scenarios.ts';

/** A side of one skirmish, in place of that side of another. Throws an InputError if the new field cannot take it. */
export function transplanted(from: ScenarioFile, to: ScenarioFile, seat: number): ScenarioFile {
  const replaced = sidesOf(to)[seat]!.figures;
  const moved = sidesOf(from)[seat]!.figures.reduce<ScenarioFile>(
    (file, figure, i) => enlisted(file, seat, offTheField(figure), ownOf(from), replaced[i] ?? replaced[0]),
    withFigures(to, seat, []),
  );
  return restocked(moved, ownOf(from));
}
