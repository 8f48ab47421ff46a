// What each card does on foot. The numbers come from the card.
import { withoutSmoke } from '../../board/board.ts';
import { routeOut } from '../../board/flood.ts';
import { sees, squaresInSight } from '../../board/sight.ts';
import { distance, type Square } from '../../board/square.ts';
import { distributionOf } from '../../dice/distribution.ts';
import { boostFits, isRanged } from '../aiming.ts';
import type { CardUse } from '../core/agenda.ts';
import type { Card } from '../core/card.ts';
import { COMMON_EFFECTS, type Effect } from '../core/common-cards.ts';
import { boardFor, type Character, type Field, figureById, inHand, isStanding, occupantOf } from '../field.ts';
import { declareAttack } from '../fighting.ts';
import { healingForecast, type MachinaForecast } from '../core/forecast.ts';
import { type Hazard, hazardForecast } from '../hazard.ts';
import type { Play } from '../play.ts';
import { diveSquare, reachOf } from '../reach.ts';

interface FootEffect extends Effect<Field, Play> {
  forecast?(field: Field, use: CardUse, card: Card): MachinaForecast;
}

function user(field: Field, use: CardUse): Character {
  return figureById(field, use.figure)!;
}

export function reloadRefusal(character: Character): string | null {
  const { weapon, loaded } = inHand(character);
  if (loaded === null) return `A ${weapon.name.toLowerCase()} needs no loading.`;
  return loaded === weapon.shots ? 'It is fully loaded.' : null;
}

/** A card that waits for the character's next shot or blow. */
const boost: FootEffect = {
  refusal(field, use) {
    const { weapon } = inHand(user(field, use));
    if (!boostFits(use.card, weapon)) return `Needs a ${isRanged(weapon) ? 'close-combat weapon' : 'gun'} in hand.`;
    return field.turn!.boosts.includes(use.card) ? 'One is already in effect.' : null;
  },
  apply: (play, { card }) => play.changeTurn({ boosts: [...play.field.turn!.boosts, card] }),
};

const healing: FootEffect = {
  aim: 'ally',
  refusal(field, use) {
    const [healer, patient] = [user(field, use), figureById(field, use.target)];
    if (patient?.side !== use.side || !isStanding(patient)) return 'It heals a standing character of your side.';
    if (distance(healer.at, patient.at) > 1 || !sees(boardFor(field), healer.at, patient.at))
      return `${patient.name} is not adjacent.`;
    return patient.vitality < patient.profile.vitality ? null : `${patient.name} is unhurt.`;
  },
  forecast(field, { target }, { dice }) {
    const { vitality, profile } = figureById(field, target)!;
    return healingForecast(dice, profile.vitality - vitality);
  },
  apply(play, { target }, { dice, timing }) {
    play.heal(
      target!,
      dice,
      play.fighter(target).profile.vitality,
      timing === 'item' ? 'machina/special-cards' : 'machina/instants',
    );
  },
};

function throwRefusal(field: Field, use: CardUse, { reach }: Card): string | null {
  const from = user(field, use).at;
  if (distance(from, use.at!) > reach) return `That square is more than ${reach} away.`;
  return sees(boardFor(field), from, use.at!) ? null : 'No line of sight to that square.';
}

/** What a cloud or a bomb fills: a square, and its neighbours that are not walled off. */
export function burstSquares(field: Field, at: Square): readonly Square[] {
  return squaresInSight(withoutSmoke(boardFor(field)), at, 1);
}

export function bombBlast(field: Field, { at }: CardUse, { dice }: Card): Hazard {
  return { dice, harm: 'fire', caught: burstSquares(field, at!).flatMap((square) => occupantOf(field, square) ?? []) };
}

const strikeBack: FootEffect = {
  apply: (play, { figure, target }) => declareAttack(play, play.fighter(figure), play.fighter(target), [], false),
};

export const EFFECTS: Readonly<Record<string, FootEffect>> = {
  ...COMMON_EFFECTS,
  'steady-aim': boost,
  feint: boost,
  flourish: boost,
  'field-dressing': healing,
  'healing-draught': healing,
  ambush: strikeBack,
  riposte: strikeBack,
  sprint: {
    refusal: ({ turn }) => (turn!.hasSpentAp ? 'Only before spending AP.' : null),
    apply: (play, _, { amount }) => play.changeTurn({ movement: play.field.turn!.movement + amount }),
  },
  'hit-and-run': {
    refusal: ({ turn }) => (turn!.hasSpentAp ? null : 'Only after spending AP.'),
    apply: (play, _, { amount }) => play.changeTurn({ movement: play.field.turn!.movement + amount }),
  },
  overclock: {
    refusal: (field, use, { dice }) =>
      user(field, use).vitality < distributionOf(dice).length ? 'It would be fatal.' : null,
    apply(play, { figure }, { amount, dice }) {
      play.changeTurn({ ap: play.field.turn!.ap + amount });
      play.harmBy(figure!, dice, 0, 'machina/placing');
    },
  },
  'speed-loader': {
    refusal: (field, use) => reloadRefusal(user(field, use)),
    apply: (play, { figure }) => play.reload(play.fighter(figure), 'machina/placing'),
  },
  'quick-change': {
    refusal: (field, use) => (user(field, use).arms.length > 1 ? null : 'There is no other weapon.'),
    apply: (play, { figure }) =>
      play.takeInHand(play.fighter(figure), play.fighter(figure).arms[1]!.weapon.id, 'machina/placing'),
  },
  tripwire: {
    apply(play, { target }, { amount }) {
      const apLost = Math.min(amount, play.field.turn!.ap);
      // The rest of the walk is next on the agenda.
      play.takeTask();
      play.changeTurn({ movement: 0, ap: play.field.turn!.ap - apLost });
      play.tell({ type: 'tripped', rule: 'machina/placing', figure: target!, apLost });
    },
  },
  dive: {
    apply(play, { figure, target }) {
      const diver = play.fighter(figure);
      // One who dives from an Ambush has left its route.
      play.field.agenda = play.field.agenda.filter((task) => task.do !== 'walk');
      const to = diveSquare(play.field, play.fighter(target), diver)!;
      for (const square of routeOut(play.board, reachOf(play.field, diver, 2), to)) play.step(diver, square);
    },
  },
  'steam-cloud': {
    aim: 'square',
    refusal: throwRefusal,
    apply(play, { figure, at }) {
      const squares = burstSquares(play.field, at!);
      play.setClouds([...play.field.clouds, { squares, maker: figure! }]);
      play.tell({ type: 'cloud', rule: 'machina/instants', figure: figure!, at: at!, squares });
    },
  },
  'clockwork-bomb': {
    aim: 'square',
    refusal: throwRefusal,
    forecast: (field, use, card) => hazardForecast(use.side, bombBlast(field, use, card)),
    apply(play, use, card) {
      play.tell({ type: 'bomb', rule: 'machina/special-cards', figure: use.figure!, at: use.at! });
      play.unleash(bombBlast(play.field, use, card), 'machina/special-cards');
    },
  },
};
