// Tells a line of play in words. Every figure in them is the rules' own forecast.
import type { Command, View } from '../../rules/match/table.ts';
import { systemById } from '../../rules/systems.ts';
import { chinaExplainer } from './china-bright.ts';
import { crimsonExplainer } from './crimson-blues.ts';
import { cyborgExplainer } from './cyborg-commando.ts';
import type { Act, Explainer, Line, Marks, Reason } from './explainer.ts';
import { machinaExplainer } from './machina-obscura.ts';
import { vesselExplainer } from './machina-vessels.ts';
import { listed } from './words.ts';

const EXPLAINERS: Readonly<Record<string, Explainer>> = {
  'crimson-blues': crimsonExplainer,
  'machina-obscura': machinaExplainer,
  'machina-vessels': vesselExplainer,
  'cyborg-commando': cyborgExplainer,
  'china-bright': chinaExplainer,
};

/** For the side that plays the line. */
export interface Explanation extends Marks {
  /** Null if the choice is the whole side's. */
  readonly figure: string | null;
  readonly name: string;
  /** As much of the line as can be chosen now. */
  readonly commands: readonly Command[];
  /** Those commands in words that follow the name. */
  readonly plan: string;
  /** Null if there is no more to say than the plan does. */
  readonly why: string | null;
}

/** What a computer player says as it gives a command. */
export interface Comment extends Reason {
  readonly figure: string | null;
}

export function figureOf(act: Act): string | null {
  return EXPLAINERS[act.view.system]!.actor(act)?.id ?? null;
}

function placesKnown(view: View): number {
  const pieces = systemById(view.system).pieces(view);
  return pieces.filter(({ at }) => at).length;
}

/** One figure's commands, up to the first whose outcome must be seen. An enemy that turns up later is only imagined. */
function opening(line: Line): Line {
  const first = line[0]!;
  const explainer = EXPLAINERS[first.view.system]!;
  const follows = (act: Act, next: Act): boolean =>
    explainer.runsOn(act, next) &&
    figureOf(next) === figureOf(first) &&
    placesKnown(next.view) === placesKnown(first.view);
  return line.slice(0, line.findIndex((act, i) => !line[i + 1] || !follows(act, line[i + 1]!)) + 1);
}

/** A reason is a deed and its figures. Where the plan has told the deed, the figures are enough. */
function beyond(plan: string, reason: string): string {
  const [deed = '', ...figures] = reason.split(': ');
  return plan.includes(deed) ? figures.join(': ').replace(/^\S+%$/, 'a chance of $&') : reason;
}

export function explain(whole: Line): Explanation {
  const line = opening(whole);
  const { view } = line[0]!;
  const explainer = EXPLAINERS[view.system]!;
  const actor = explainer.actor(line[0]!);
  const [plan, why] = [listed(explainer.deeds(line)), explainer.reason(line)?.text];
  return {
    figure: actor?.id ?? null,
    name: actor?.name ?? 'Your side',
    commands: line.map(({ command }) => command),
    plan,
    why: (why && beyond(plan, why)) || (explainer.aside?.(line[0]!) ?? null),
    ...explainer.marks(line),
  };
}

/** It stops short of any card that the line has yet to show. Null if there is nothing to say, or the command is secret. */
export function commentOn(whole: Line): Comment | null {
  const line = opening(whole);
  const explainer = EXPLAINERS[line[0]!.view.system]!;
  if (explainer.isSecret(line[0]!)) return null;
  const showsCard = line.findIndex(({ command }, i) => i > 0 && 'card' in command);
  const reason = explainer.reason(showsCard < 0 ? line : line.slice(0, showsCard));
  return reason && { ...reason, figure: figureOf(line[0]!) };
}
