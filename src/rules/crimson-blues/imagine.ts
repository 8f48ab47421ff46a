import { squareAt } from '../board/board.ts';
import { DiceCup, seededRng } from '../dice/dice-cup.ts';
import { asState } from '../match/common-view.ts';
import { apOf } from './attributes.ts';
import { boardFor, type CrimsonState, type CrimsonView, occupantOf, standingAllies } from './field.ts';
import { type Figure, isStanding } from './figure.ts';
import { muster } from './muster.ts';
import { spots } from './spotting.ts';

/** The unseen enemies, at full strength, each on some square where the viewer would not have found it. */
function hideUnseen(view: CrimsonView, cup: DiceCup): Figure[] {
  if (view.unseen.length === 0) return [];
  const board = boardFor(view);
  const viewers = standingAllies(view, view.side);
  const free = board.terrain
    .flatMap(({ cost }, i) => (cost > 0 ? [squareAt(board, i)] : []))
    .filter((square) => !occupantOf(view, square));
  const outOfSight = free.filter((square) => !viewers.some(({ at }) => spots(board, at, square)));
  const places = outOfSight.length >= view.unseen.length ? outOfSight : free;
  return view.unseen.map((identity) => {
    const [at] = places.splice(cup.die(places.length) - 1, 1);
    const engaged = view.engagement !== null && (view.party === null || view.party === identity.side);
    const left = view.sides.some(({ id, out }) => id === identity.side && out);
    return { ...muster(identity, at!), engaged, condition: left ? 'gone' : 'standing' };
  });
}

/** A state of which this is the view. It has no mines but those that the side knows of. */
export function imagine(view: CrimsonView, seed: string): CrimsonState {
  const cup = new DiceCup(seededRng(seed));
  const hidden = hideUnseen(view, cup);
  let { turn } = view;
  const unseenActor =
    view.engagement && !turn ? hidden.find((figure) => figure.side === view.toAct && isStanding(figure)) : undefined;
  if (unseenActor) {
    turn = { figure: unseenActor.id, ap: apOf(unseenActor), done: [] };
    unseenActor.engaged = true;
  }
  return {
    ...asState(view, cup.rng()),
    figures: [...view.figures, ...hidden],
    unseen: [],
    engagement: view.engagement && {
      ...view.engagement,
      order: [...view.engagement.order, ...hidden.map(({ id }) => id)],
    },
    turn,
  };
}
