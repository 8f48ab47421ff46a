import { FOOT_DECK } from '../../rules/machina-obscura/cards/using.ts';
import { phaseOf } from '../../rules/machina-obscura/core/choices.ts';
import type { MachinaView } from '../../rules/machina-obscura/field.ts';
import { perObject } from '../../rules/memo.ts';
import { type Holding, holdingsIn } from './core/holdings.ts';

export const holdingsOf = perObject((view: MachinaView): Holding[] =>
  holdingsIn<MachinaView>(FOOT_DECK, view, phaseOf(view)),
);
