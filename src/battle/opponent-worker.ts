import { expose } from 'comlink';
import { decide } from '../ai/decide.ts';
import type { AiLevel } from '../ai/levels.ts';
import type { Command, SideId, View } from '../rules/match/table.ts';
import { type Counsel, counsel } from './counsel.ts';

/** The last view of each side. Each arrives as the fields that have changed, so the map is sent only once. */
const views = new Map<SideId, View>();

function updated(side: SideId, changed: Partial<View>): View {
  const view = { ...views.get(side), ...changed } as View;
  views.set(side, view);
  return view;
}

const thinker = {
  decide(side: SideId, changed: Partial<View>, level: AiLevel, seed: string): Command {
    return decide(updated(side, changed), level, seed);
  },
  counsel(side: SideId, changed: Partial<View>, seed: string): Counsel {
    return counsel(updated(side, changed), seed);
  },
};

export type Thinker = typeof thinker;

expose(thinker);
