// What each of the menu's pictures shows.
import { BUILT_IN_SCENARIOS } from '../../src/formats/built-in-scenarios.ts';
import type { Tableau, Token } from '../../src/game/stage.ts';
import type { Area, Square } from '../../src/rules/board/square.ts';
import { checkScenario } from '../../src/rules/check-scenario.ts';
import { open, viewFor, viewOfAll } from '../../src/rules/engine.ts';
import type { Scenario } from '../../src/rules/match/scenario.ts';
import { systemById } from '../../src/rules/systems.ts';
import { screenFor } from '../../src/ui/systems.ts';
import { POSTERS } from './posters.ts';
import { titleShot } from './title-shot.ts';

export interface Subject {
  readonly tableau: Tableau;
  readonly area: Area;
  /** The picture's width. */
  readonly pixels: number;
  readonly quality: number;
  /** The picture is sharp only round this square. */
  readonly focus?: Square;
}

const SCENARIOS = BUILT_IN_SCENARIOS.map((file) => checkScenario(file));

/** Anyone may play any side, so only the figures that every side can see are shown. */
function preview(scenario: Scenario): Subject {
  const { state } = open(scenario, { seed: 'preview' });
  const seen = scenario.sides.map(({ id }) => screenFor(scenario.system).tableau(viewFor(state, id)));
  const tokens = seen[0]!.tokens
    .filter(({ id }) => seen.every((tableau) => tableau.tokens.some((token) => token.id === id)))
    .map((token) => ({ ...token, selected: false, bars: [] }));
  const { width, height } = systemById(scenario.system).sizeOf(scenario);
  return { tableau: { ...seen[0]!, tokens }, area: [0, 0, width, height], pixels: 1000, quality: 0.55 };
}

function posed(token: Token, [x, y, degrees]: readonly [number, number, number]): Token {
  const heading = (degrees * Math.PI) / 180;
  const facing = { x: x + Math.cos(heading), y: y + Math.sin(heading) };
  return { ...token, at: { x, y }, facing, hull: token.hull && { ...token.hull, heading }, selected: false, bars: [] };
}

function poster(system: string): Subject {
  const { scenario: id, area, poses } = POSTERS[system]!;
  const scenario = SCENARIOS.find((each) => each.id === id)!;
  const { state } = open(scenario, { seed: 'preview' });
  const tableau = screenFor(system).tableau(viewOfAll(state, scenario.sides[0]!.id));
  const tokens = tableau.tokens.flatMap((token) => (poses[token.id] ? [posed(token, poses[token.id]!)] : []));
  return { tableau: { ...tableau, tokens }, area, pixels: 490, quality: 0.6 };
}

function title(): Subject {
  const { view, shot } = titleShot();
  const [from, to] = [shot.firer.at, shot.target.at];
  const tableau = screenFor(view.system).tableau(view);
  const tokens = tableau.tokens.map((token) => ({ ...token, facing: token.look.seat === 0 ? to : from }));
  const focus = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  return { tableau: { ...tableau, tokens }, area: shot.area, pixels: 1764, quality: 0.55, focus };
}

/** By the name of its file. */
export function subjects(): Record<string, Subject> {
  return Object.fromEntries([
    ['title', title()],
    ...Object.keys(POSTERS).map((system) => [`game-${system}`, poster(system)]),
    ...SCENARIOS.map((scenario) => [`battle-${scenario.id}`, preview(scenario)]),
  ]);
}

/** It changes when the ground, a figure or the framing does. A change in how they are drawn is not seen. */
export async function fingerprintOf({ tableau, ...framing }: Subject): Promise<string> {
  const figures = tableau.tokens.map(({ at, look }) => [at.x, at.y, look.body, look.weapon, look.seat]);
  const text = JSON.stringify([framing, 'map' in tableau ? tableau.map : tableau.chart, figures]);
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
  return new DataView(digest).getUint32(0).toString(16);
}
