import { commonView } from '../match/common-view.ts';
import type { SideId } from '../match/table.ts';
import type { CrimsonEvent } from './events.ts';
import { actorOf, type CrimsonState, type CrimsonView, type Field, figureById } from './field.ts';
import { type Figure, type Identity, isStanding } from './figure.ts';

export function sideToAct(field: Field): SideId {
  const side = field.engagement ? actorOf(field)?.side : field.party;
  if (!side) throw new Error('Nobody is to act.');
  return side;
}

/** A figure as a side may know it: not who else has seen an enemy, nor what has got past its own sentries. */
export function censored(figure: Figure, side: SideId): Figure {
  if (figure.side === side) {
    return figure.lookedWith === 0 && figure.distractedUntil === 0
      ? figure
      : { ...figure, lookedWith: 0, distractedUntil: 0 };
  }
  if (figure.knownTo.length <= 2) return figure;
  return { ...figure, knownTo: figure.knownTo.filter((id) => id === figure.side || id === side) };
}

/** A sentry who knew that it had been seen would know that the Roving party is near. */
export function isUnaware(field: Field, figure: Figure): boolean {
  return !field.engagement && figure.side !== field.party && isStanding(figure);
}

function identityOf({ id, name, side, creature, unit }: Figure): Identity {
  return { id, name, side, creature, unit };
}

/** Built key by key, so that nothing added to the state reaches a view by accident. */
export function viewFor(state: CrimsonState, side: SideId): CrimsonView {
  const isKnown = (figure: Figure): boolean => figure.knownTo.includes(side);
  const figures = state.figures
    .filter(isKnown)
    .map((figure) => (figure.side === side && isUnaware(state, figure) ? { ...figure, knownTo: [side] } : figure))
    .map((figure) => censored(figure, side));
  const allKnown = figures.length === state.figures.length;
  const ids = new Set(allKnown ? [] : figures.map(({ id }) => id));
  const isShown = (id: string): boolean => allKnown || ids.has(id);
  const { engagement, turn } = state;
  const inTheKnow = state.party === null || state.party === side;
  return Object.assign(commonView(state, side, sideToAct), {
    map: state.map,
    options: state.options,
    party: state.party,
    changes: state.changes,
    figures,
    unseen: state.figures.filter((figure) => !isKnown(figure)).map(identityOf),
    mines: state.mines
      .filter((mine) => mine.knownTo.includes(side))
      .map((mine) => ({ ...mine, knownTo: [...new Set([mine.side, side])], passedBy: [] })),
    clouds: state.clouds,
    engagement: engagement && { ...engagement, order: engagement.order.filter(isShown) },
    turn: turn && isShown(turn.figure) ? turn : null,
    paces: inTheKnow ? state.paces : 0,
  });
}

/** Whether the view shows a figure or a mine that some other side does not know of. */
export function holdsSecrets({ side, sides, party, engagement, figures, mines }: CrimsonView): boolean {
  const secret = (thing: { side: SideId; knownTo: readonly SideId[] }): boolean =>
    thing.side === side && thing.knownTo.length < sides.length;
  return (party !== null && !engagement) || figures.some(secret) || mines.some(secret);
}

/** A patrol walks on the party's own command, so an enemy's move can be news too. */
export function reveals(event: CrimsonEvent, view: CrimsonView): boolean {
  if (event.type === 'move') return figureById(view, event.figure)?.side !== view.side;
  return ['spotted', 'alerted', 'blocked', 'mine-found', 'engagement'].includes(event.type);
}
