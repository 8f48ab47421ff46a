// Whether a character's side answers with a card, and with which.
import { FOOT_DECK } from '../../rules/machina-obscura/cards/using.ts';
import type { MachinaCommand } from '../../rules/machina-obscura/commands.ts';
import { figureById, type MachinaView } from '../../rules/machina-obscura/field.ts';
import { answerAbove, type Answerer } from './core/answering.ts';
import { stakeIn } from './harm.ts';
import { heldPrice } from './situation.ts';
import { CARD, KEPT_FOR_LATER, WORTH_CANCELLING } from './weights.ts';

const ON_FOOT: Answerer<MachinaView> = {
  deck: FOOT_DECK,
  brace: 'brace',
  worthCancelling: WORTH_CANCELLING,
  stakeIn: (view, figure) => stakeIn(view, view.side, figureById(view, figure)!),
};

export function answerAtOnce(view: MachinaView): MachinaCommand {
  return answerAbove(ON_FOOT, view, () => 0);
}

export function answerWithCare(view: MachinaView): MachinaCommand {
  const roomMade = CARD.held - heldPrice(view);
  return answerAbove(ON_FOOT, view, (card) => (KEPT_FOR_LATER[card] ?? CARD.held) - roomMade);
}
