// The answers: what the chosen figure sees, and what each of its attacks would do.
import type { Square } from '../rules/board/square.ts';
import { viewFor } from '../rules/engine.ts';
import { type Figure, figureById } from '../rules/match/figures.ts';
import type { Forecast, View } from '../rules/match/table.ts';
import { perObject } from '../rules/memo.ts';
import { systemById } from '../rules/systems.ts';
import type { Attack, LineUp, Survey } from './kit.ts';
import { kitOf, layOut } from './layout.ts';
import { placedAs, type Scene, type Values } from './scene.ts';
import { fitted } from './traits.ts';

/** What is aimed at: a figure, or only a square of the stage. */
interface Aim {
  readonly figure: Figure | null;
  readonly at: Square;
}

interface Allowed {
  readonly lineUp: LineUp;
  readonly view: View;
  readonly forecast: Forecast;
  readonly odds: number;
}

/** One attack at one aim. Exactly one of `refusal` and `allowed` is null. */
export interface Prospect {
  readonly attack: Attack;
  readonly dials: Values;
  readonly refusal: string | null;
  readonly allowed: Allowed | null;
}

export function chosenIn(scene: Scene): Figure | undefined {
  return figureById(layOut(scene), scene.chosen);
}

export const attacksIn = perObject((scene: Scene): Attack[] => {
  const attacker = chosenIn(scene);
  return attacker ? kitOf(scene).attacks(layOut(scene), attacker) : [];
});

export function aimAt(scene: Scene, target: Scene['target']): Aim | null {
  if (target === null) return null;
  const { ground } = kitOf(scene);
  if (typeof target !== 'string') return { figure: null, at: ground.squareOf(target) };
  return { figure: figureById(layOut(scene), target)!, at: ground.squareOf(placedAs(scene, target)!.entry.at) };
}

export function prospectOf(scene: Scene, attack: Attack, { figure, at }: Aim): Prospect {
  const [kit, attacker, system] = [kitOf(scene), chosenIn(scene)!, systemById(scene.source.scenario.system)];
  const dials = Object.fromEntries(attack.dials.map((dial) => [dial.key, fitted(dial, scene.dials[dial.key])]));
  const refused = (refusal: string): Prospect => ({ attack, dials, refusal, allowed: null });
  if (!kit.canAttack(attacker)) return refused(`${attacker.name} is out of the fight.`);
  const lineUp = attack.aim === 'square' ? attack.lineUp(at, dials) : figure && attack.lineUp(figure, dials);
  if (!lineUp) return refused('It must be aimed at a figure.');
  const view = viewFor(lineUp.state, attacker.side);
  const refusal = lineUp.barred ?? system.refusal(view, lineUp.command);
  if (refusal) return refused(refusal);
  const forecast = system.forecast(view, lineUp.command);
  if (!forecast) return refused('It would roll no dice.');
  return { attack, dials, refusal: null, allowed: { lineUp, view, forecast, odds: kit.odds(forecast) } };
}

export function namedAttack(scene: Scene): Attack | undefined {
  return attacksIn(scene).find(({ id }) => id === scene.attack);
}

/** The attack that the scene names; or else the first that is allowed. A blast is not chosen for anyone but on a square. */
function likeliestAt(scene: Scene, aim: Aim): Prospect | null {
  const named = namedAttack(scene);
  const fitting = attacksIn(scene).filter(
    (attack) => !attack.onRequest && (attack.aim === 'figure') === (aim.figure !== null),
  );
  let first: Prospect | null = null;
  for (const attack of named ? [named] : fitting) {
    const prospect = prospectOf(scene, attack, aim);
    if (prospect.allowed) return prospect;
    first ??= prospect;
  }
  return first;
}

/** The attack that the scene asks about, if it has an attacker and a target. */
export const askedIn = perObject((scene: Scene): Prospect | null => {
  const aim = aimAt(scene, scene.target);
  return aim && likeliestAt(scene, aim);
});

export interface Outlook {
  readonly aim: Aim & { readonly figure: Figure };
  readonly survey: Survey;
  readonly prospect: Prospect | null;
}

/** From the chosen figure to every other, enemies first. */
export const outlookIn = perObject((scene: Scene): Outlook[] => {
  const [layout, attacker] = [layOut(scene), chosenIn(scene)];
  if (!attacker) return [];
  return layout.figures
    .filter(({ id }) => id !== attacker.id)
    .toSorted((a, b) => Number(a.side === attacker.side) - Number(b.side === attacker.side))
    .map((figure) => {
      const aim = { ...aimAt(scene, figure.id)!, figure };
      return { aim, survey: kitOf(scene).survey(layout, attacker, figure), prospect: likeliestAt(scene, aim) };
    });
});
