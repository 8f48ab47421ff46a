// A whole scenario from a seed.
import { armouryFor } from '../forces/armouries.ts';
import { NO_STOCK } from '../forces/armoury.ts';
import { fingerprintOf } from '../forces/stock.ts';
import type { ScenarioFile } from '../formats/built-in-scenarios.ts';
import { InputError } from '../rules/input-error.ts';
import { SCENARIO_FORMAT, SCENARIO_VERSION } from '../rules/match/scenario.ts';
import { Memo } from '../rules/memo.ts';
import { Chance } from './chance.ts';
import { evenForces } from './even-forces.ts';
import { settingFor } from './settings.ts';
import type { Size } from './theme.ts';

export interface Order {
  readonly system: string;
  readonly seed: string;
  readonly size: Size;
  /** Without one, the seed chooses. */
  readonly theme?: string;
  /** For each side. Without it, what is usual for the size. */
  readonly points?: number;
}

const SIDES = ['blue', 'orange'];
const BUDGETS: Readonly<Record<Size, number>> = { small: 1, medium: 1.5, large: 2 };

export function usualPoints(system: string, size: Size): number {
  return Math.round(armouryFor(system).budget * BUDGETS[size]);
}

export function pointsRange(system: string): readonly [number, number] {
  const { budget } = armouryFor(system);
  return [budget / 2, budget * 3];
}

const prices = new Memo<string, number>(200);

function priceOf(system: string, kind: string): number {
  const armoury = armouryFor(system);
  return prices.get(
    `${system} ${kind}`,
    () => armoury.appraise({ name: kind, [armoury.kindKey]: kind }, NO_STOCK).points,
  );
}

/** The map does not depend on the points. Throws an InputError for an unknown theme, or points out of range. */
export function generateSkirmish({
  system,
  seed,
  size,
  theme: wanted,
  points = usualPoints(system, size),
}: Order): ScenarioFile {
  const { themes, places, hold, rounds } = settingFor(system);
  const [least, most] = pointsRange(system);
  if (!(Number.isInteger(points) && points >= least && points <= most))
    throw new InputError(`Points must be a whole number from ${least} to ${most}.`);
  const theme = wanted ? themes.find(({ id }) => id === wanted) : new Chance(`theme ${seed}`).pick(themes);
  if (!theme)
    throw new InputError(`There is no theme "${wanted}"; there are: ${themes.map(({ id }) => id).join(', ')}`);

  const key = `${system} ${theme.id} ${size} ${seed}`;
  const [ground, muster] = [new Chance(`ground ${key}`), new Chance(`muster ${key}`)];
  const { parts, middle, stands } = theme.lay(ground, size);
  const factions = ground.shuffle(theme.factions);
  const forces = evenForces(muster, factions, (kind) => priceOf(system, kind), points, stands[0]!.length);

  const named = new Set<string>();
  const sides = factions.map((faction, seat) => ({
    id: SIDES[seat]!,
    name: ground.pick(faction.names),
    objectives: [{ type: 'hold', at: middle, ...hold }],
    figures: forces[seat]!.map((kind, i) => {
      const name = muster.pick(faction.callsigns.filter((callsign) => !named.has(callsign)));
      named.add(name);
      return { id: name.toLowerCase(), name, [armouryFor(system).kindKey]: kind, ...stands[seat]![i] };
    }),
  }));
  const summary = `Hold ${theme.prize} until you have ${hold.points} points, or be the last side standing.`;
  return {
    format: SCENARIO_FORMAT,
    version: SCENARIO_VERSION,
    id: `skirmish-${fingerprintOf(key)}`,
    system,
    name: ground.pick(theme.titles).replace('*', ground.pick(places)),
    summary,
    briefing: `Both sides want ${theme.prize}. Whichever has more standing there as a round ends scores, and the first to ${hold.points} wins.`,
    roundLimit: { rounds },
    ...parts,
    sides,
  };
}
