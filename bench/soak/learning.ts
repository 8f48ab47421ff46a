// What a command taught a side, judged from its views alone and not from what the rules say of their own events.
import { apply, imagine, viewFor } from '../../src/rules/engine.ts';
import { type CardTable, knownCards } from '../../src/rules/machina-obscura/core/card-table.ts';
import type { Command, View } from '../../src/rules/match/table.ts';

type Thing = Readonly<Record<string, unknown>>;

/** The parts in which any system hides something. */
interface AnyView extends View {
  readonly figures?: readonly Thing[];
  readonly unseen?: readonly Thing[];
  readonly mines?: readonly Thing[];
  readonly cards?: CardTable;
}

const CAN_BE_SECRET = ['at', 'heading', 'level', 'lastSeen', 'orders', 'route', 'card', 'speed'];

function cardFacts({ used, seats }: CardTable, viewer: string): string[] {
  const faces = [...used, ...seats.flatMap(({ hand, placed }) => knownCards([...hand, ...placed]))].toSorted();
  return [
    ...faces.map((face, i) => `copy ${i - faces.indexOf(face) + 1} of the card ${face}`),
    ...seats.flatMap(({ side, placed }) => (side === viewer ? [] : placed.map((_, i) => `${side}'s laid card ${i}`))),
  ];
}

function factsIn({ side, figures = [], unseen = [], mines = [], cards }: AnyView): string[] {
  const others = [...figures, ...unseen].filter((thing) => thing.side !== side);
  return [
    ...others.flatMap((thing) =>
      CAN_BE_SECRET.filter((key) => thing[key]).map((key) => `${key} of ${JSON.stringify([thing.id, thing[key]])}`),
    ),
    ...mines.filter((mine) => mine.side !== side).map(({ at }) => `a mine at ${JSON.stringify(at)}`),
    ...(cards ? cardFacts(cards, side) : []),
  ];
}

function without(facts: readonly string[], view: View): string[] {
  const known = new Set(factsIn(view));
  return facts.filter((fact) => !known.has(fact));
}

/** What is new in the later view, unless it also follows when the command is tried on a state made up from the earlier. */
export function learnt(before: AnyView, command: Command, after: View): string[] {
  const news = without(factsIn(after), before);
  if (news.length === 0) return [];
  // A made-up enemy would get in the way of what can be foreseen, such as the next steps of a patrol.
  const inSight: AnyView = { ...before, ...(before.unseen && { unseen: [] }) };
  const foreseen = apply(imagine(inSight, 'learning'), command);
  return foreseen.ok ? without(news, viewFor(foreseen.state, before.side)) : news;
}
