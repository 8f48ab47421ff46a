import { drawGear } from '../brasswork.ts';
import { box, raised, styled, type Context } from '../brush.ts';
import { ANSWER_CARDS } from './answer-cards.ts';
import { drawSunburst, type Illustration, type Illustrations } from './backdrop.ts';
import { INSTANT_CARDS } from './instant-cards.ts';
import { SPECIAL_CARDS } from './special-cards.ts';
import { TRAP_CARDS } from './trap-cards.ts';
import { TURNED_CARDS } from './turned-cards.ts';
import { VESSEL_ANSWER_CARDS, VESSEL_INSTANT_CARDS, VESSEL_TRAP_CARDS, VESSEL_TURNED_CARDS } from './vessel-cards.ts';

export { drawCardBack } from './card-back.ts';

export interface CardArt {
  /** The background's colour, which tells when the card is played. */
  readonly hue: string;
  readonly draw: Illustration;
}

function onHue(hue: string, illustrations: Illustrations): [string, CardArt][] {
  return Object.entries(illustrations).map(([id, draw]) => [id, { hue, draw }]);
}

const CARD_ART = new Map([
  ...onHue('#259aa0', { ...TURNED_CARDS, ...VESSEL_TURNED_CARDS }),
  ...onHue('#d0482e', { ...TRAP_CARDS, ...VESSEL_TRAP_CARDS }),
  ...onHue('#4a68c4', { ...ANSWER_CARDS, ...VESSEL_ANSWER_CARDS }),
  ...onHue('#5a9e34', { ...INSTANT_CARDS, ...VESSEL_INSTANT_CARDS }),
  ...onHue('#8a4cb8', SPECIAL_CARDS),
]);

const EMBLEM: CardArt = { hue: '#8a7458', draw: (c) => raised(c, 3, () => drawGear(c, 80, 58, 40, 14)) };

export function cardArtOf(cardId: string): CardArt {
  return CARD_ART.get(cardId) ?? EMBLEM;
}

/** Fills 160 × 120 units from the origin. */
export function drawCardArt(c: Context, cardId: string): void {
  const { hue, draw } = cardArtOf(cardId);
  styled(c, {}, () => {
    c.clip(box(c, 0, 0, 160, 120, 0));
    drawSunburst(c, hue);
    draw(c, hue);
  });
}
