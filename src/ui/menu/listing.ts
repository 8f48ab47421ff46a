import type { Scenario } from '../../rules/match/scenario.ts';
import { systemById } from '../../rules/systems.ts';
import type { Listing } from './catalogue.ts';

export function listingOf(scenario: Scenario): Listing {
  const { id, system, name, summary, options = {} } = scenario;
  const { width, height } = systemById(system).sizeOf(scenario);
  const sides = scenario.sides.map((side) => ({ name: side.name, figures: side.figures.length }));
  return { id, system, name, summary, width, height, sides, options };
}
