// Whose view is on a shared screen, and what covers it.
import { legalCommands, sideToAct, viewFor } from '../rules/engine.ts';
import type { Command, SideId, State, Table, View } from '../rules/match/table.ts';
import { systemById } from '../rules/systems.ts';

/** A veil covers a view's secrets and leaves the rest to play with. A curtain covers everything. */
export type Cover = 'none' | 'veil' | 'curtain';

export interface Seating {
  readonly viewer: SideId;
  /** The person who last had a turn. The viewer is someone else only while that turn is interrupted. */
  readonly host: SideId;
  readonly cover: Cover;
  /** Two or more people play. */
  readonly shared: boolean;
  /** The viewer is in the middle of a secret choice, from which the others have been asked to look away. */
  readonly alone: boolean;
}

function hasSecrets(state: State, side: SideId): boolean {
  return systemById(state.system).holdsSecrets(viewFor(state, side));
}

/** Whether the battle waits for an answer in the middle of a turn. */
export function isAsked(view: View): boolean {
  return view.toAct !== null && (systemById(view.system).answers?.isAsked(view) ?? false);
}

export function veiled(view: View): View {
  return systemById(view.system).answers?.veil(view) ?? view;
}

export function needsPrivacy(view: View): boolean {
  return systemById(view.system).answers?.needsPrivacy?.(view) ?? false;
}

export function openingSeating(state: State, people: readonly SideId[]): Seating {
  const viewer = people.find((side) => side === sideToAct(state)) ?? people[0] ?? state.sides[0]!.id;
  const shared = people.length > 1;
  const secrets = shared && !state.outcome && people.some((side) => hasSecrets(state, side));
  return { viewer, host: viewer, cover: secrets ? 'curtain' : 'none', shared, alone: false };
}

function seatFor(next: SideId, seating: Seating, state: State): Pick<Seating, 'viewer' | 'host' | 'cover'> {
  const { viewer, host, cover } = seating;
  if (cover === 'curtain') return { viewer: next, host: next, cover };
  if (next === host || isAsked(viewFor(state, next))) {
    const seated = next === viewer ? seating : ({ viewer: next, host, cover: 'veil' } as const);
    // Under a veil the others are watching.
    return seated.cover === 'veil' && needsPrivacy(viewFor(state, next)) ? { ...seated, cover: 'curtain' } : seated;
  }
  const secrets = hasSecrets(state, next) || hasSecrets(state, viewer);
  return { viewer: next, host: next, cover: secrets ? 'curtain' : 'none' };
}

/** The seating for a state that waits for a person, or is the last. */
export function handOver(seating: Seating, state: State): Seating {
  const next = sideToAct(state);
  if (next === null) return { ...seating, cover: 'none' };
  const alone = seating.shared && (systemById(state.system).choosesInSecret?.(viewFor(state, next)) ?? false);
  const cover = alone && !seating.alone ? 'curtain' : seating.cover;
  return { ...seating, ...seatFor(next, { ...seating, cover }, state), alone };
}

/** Whoever looked at their cards to answer covers them by answering, since the host is about to look again. */
export function afterChoosing(seating: Seating): Seating {
  return seating.viewer !== seating.host && seating.cover === 'none' ? { ...seating, cover: 'veil' } : seating;
}

/**
 * The command to give for a person without asking, if any. In front of other people a choice is offered even when
 * there is only one thing to choose, because skipping it would tell them so.
 */
export function unaskedCommand(view: View, { shared, offers }: { shared: boolean; offers: boolean }): Command | null {
  if (!offers && isAsked(view)) return systemById(view.system).answers!.pass;
  const [only, ...others] = legalCommands(view);
  return others.length === 0 && (!shared || isFormality(view, only!)) ? only! : null;
}

export function isFormality({ system }: Table, { type }: Command): boolean {
  return systemById(system).formalities?.includes(type) ?? false;
}
