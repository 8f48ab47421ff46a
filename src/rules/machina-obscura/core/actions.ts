// The actions that are the same on foot and in vessels.
import type { SideId } from '../../match/table.ts';
import type { CardField, CardPlay, Fighter } from './card-play.ts';
import { cardNamed } from './card-table.ts';
import type { MachinaForecast } from './forecast.ts';
import { buyCard, buyingRefusal, CARD_PRICE, type CardCommand, cardCommands, cardRefusal, type Deck } from './using.ts';

/** One thing that a fighter can do when it acts. */
export interface FighterAction<Scene, Play, Command> {
  ap(scene: Scene, command: Command): number;
  /** At least all the commands that `refusal` lets through. */
  candidates(scene: Scene): Command[];
  refusal?(scene: Scene, command: Command): string | null;
  forecast?(scene: Scene, command: Command): MachinaForecast | null;
  /** The scene is of the play's own field, before the AP were paid. */
  perform(play: Play, scene: Scene, command: Command): void;
}

interface CardScene<F> {
  readonly field: F;
  readonly actor: Fighter;
}

/** All of turning a card over or playing it, but for what it then does. */
export function usingCards<F extends CardField<unknown>, Command extends CardCommand>(
  deck: Deck<F>,
  type: Command['type'],
): Omit<FighterAction<CardScene<F>, unknown, Command>, 'forecast' | 'perform'> {
  return {
    ap: ({ field }, { card }) => cardNamed(field.cards, card)?.ap ?? 0,
    candidates: ({ field, actor }) => cardCommands(deck, field, actor.side, type) as Command[],
    refusal: ({ field, actor }, command) => cardRefusal(deck, field, actor.side, command),
  };
}

export function buyingCards<F extends CardField<unknown>, Play extends CardPlay>(
  handLimit: (field: F, side: SideId) => number,
): FighterAction<CardScene<F>, Play, { type: 'buy-card' }> {
  return {
    ap: () => CARD_PRICE,
    candidates: () => [{ type: 'buy-card' }],
    refusal: ({ field, actor }) => buyingRefusal(field, actor.side, handLimit(field, actor.side)),
    perform: (play, { actor }) => buyCard(play, actor.side),
  };
}

export const endTurn: FighterAction<CardScene<CardField<unknown>>, unknown, { type: 'end-turn' }> = {
  ap: () => 0,
  candidates: () => [{ type: 'end-turn' }],
  perform({ field }, { actor }) {
    actor.active = false;
    field.turn = null;
  },
};
