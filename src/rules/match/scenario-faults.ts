import type { z } from 'zod';
import type { Objective, Scenario, ScenarioSide } from './scenario.ts';

export interface Fault {
  readonly path: readonly PropertyKey[];
  readonly message: string;
}

export interface FieldSize {
  readonly width: number;
  readonly height: number;
}

export function faultAt(path: readonly PropertyKey[], message: string | null | false | undefined): Fault[] {
  return message ? [{ path, message }] : [];
}

function objectiveFault(scenario: Scenario, side: ScenarioSide, objective: Objective, size: FieldSize): string | false {
  const owns = (owner: ScenarioSide, id: string): boolean => owner.figures.some((figure) => figure.id === id);
  const notOwned = (id: string | undefined): string | false =>
    id !== undefined && !owns(side, id) && `"${id}" is not a figure of this side`;
  const outside = (x: number, y: number): string | false =>
    (x > size.width || y > size.height) && `reaches outside the ${size.width} × ${size.height} map`;
  switch (objective.type) {
    case 'hold':
      return outside(objective.at.x + 1, objective.at.y + 1);
    case 'hack':
      return (
        side.objectives.filter(({ type }) => type === 'hack' || type === 'hold').length > 1 &&
        'a side that hacks can score in no other way'
      );
    case 'exit':
      return (
        outside(objective.area[0] + objective.area[2], objective.area[1] + objective.area[3]) ||
        notOwned(objective.figure) ||
        (objective.count > (objective.figure ? 1 : side.figures.length) && `the side cannot get ${objective.count} out`)
      );
    case 'protect':
      return notOwned(objective.figure);
    case 'defeat':
      return (
        !scenario.sides.some((other) => other !== side && owns(other, objective.figure)) &&
        `"${objective.figure}" is not an enemy figure`
      );
    case 'survive':
      return objective.rounds > scenario.roundLimit.rounds && 'lasts longer than the round limit';
  }
}

export function unknownSide(scenario: Scenario, id: string | null | undefined): string | false {
  return Boolean(id) && !scenario.sides.some((side) => side.id === id) && `there is no side "${id}"`;
}

/** Faults in how the parts that every scenario has refer to each other. */
export function scenarioFaults(scenario: Scenario, size: FieldSize, { hacking = false } = {}): Fault[] {
  const figureIds = new Set<string>();
  const repeats = (id: string): boolean => figureIds.size === figureIds.add(id).size;
  return [
    ...faultAt(['roundLimit', 'winner'], unknownSide(scenario, scenario.roundLimit.winner)),
    ...scenario.sides.flatMap((side, s) => [
      ...faultAt(
        ['sides', s, 'id'],
        scenario.sides.findIndex(({ id }) => id === side.id) < s && `"${side.id}" is used twice`,
      ),
      ...side.figures.flatMap(({ id }, f) =>
        faultAt(['sides', s, 'figures', f, 'id'], repeats(id) && `"${id}" is used twice`),
      ),
      ...side.objectives.flatMap((objective, o) =>
        faultAt(
          ['sides', s, 'objectives', o],
          objective.type === 'hack' && !hacking
            ? 'this system has no hacking'
            : objectiveFault(scenario, side, objective, size),
        ),
      ),
    ]),
  ];
}

/** For a schema's `transform`, which runs only once the shape is known to be right. */
export function refusing<Checked>(
  faultsOf: (scenario: Checked) => Fault[],
): (scenario: Checked, context: z.RefinementCtx) => Checked {
  return (scenario, context) => {
    for (const { path, message } of faultsOf(scenario)) context.addIssue({ code: 'custom', path: [...path], message });
    return scenario;
  };
}
