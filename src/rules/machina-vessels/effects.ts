// What each card of the vessels' deck does. The numbers come from the card.
import type { Card } from '../machina-obscura/core/card.ts';
import { COMMON_EFFECTS, type Effect } from '../machina-obscura/core/common-cards.ts';
import { healingForecast, type MachinaForecast } from '../machina-obscura/core/forecast.ts';
import type { Deck } from '../machina-obscura/core/using.ts';
import { LENGTH } from '../open-field/chart.ts';
import { actorOf, type Field, type Vessel, type VesselTask } from './field.ts';
import { faultsOf, type Play } from './play.ts';
import { declareShot, heldFire } from './sailing.ts';
import { shiftedCard } from './speed.ts';

interface VesselEffect extends Effect<Field, Play> {
  forecast?(actor: Vessel, card: Card): MachinaForecast;
}

export const MOVE_FIRST = 'It must move before it spends AP.';
const ALREADY_MOVED = 'Only before moving.';

const boost: VesselEffect = {
  refusal: ({ turn }, { card }) => (turn!.boosts.includes(card) ? 'One is already in effect.' : null),
  apply: (play, { card }) => play.changeTurn({ boosts: [...play.field.turn!.boosts, card] }),
};

const telegraph: VesselEffect = {
  refusal(field, _, { amount }) {
    const vessel = actorOf(field)!;
    if (field.turn!.moved) return ALREADY_MOVED;
    return shiftedCard(vessel, vessel.speed, amount) === vessel.speed ? 'It has no card further that way.' : null;
  },
  apply(play, { figure }, { amount }) {
    const vessel = play.fighter(figure);
    vessel.speed = shiftedCard(vessel, vessel.speed, amount);
    play.report(vessel, {
      type: 'speed',
      rule: 'machina/placing',
      figure: vessel.id,
      speed: vessel.speed,
      submerged: vessel.level === 'under',
    });
  },
};

export const EFFECTS: Readonly<Record<string, VesselEffect>> = {
  ...COMMON_EFFECTS,
  'brace-for-impact': COMMON_EFFECTS.brace,
  'steady-aim': boost,
  'double-shot': boost,
  'stoke-the-boilers': telegraph,
  'all-back': telegraph,
  'hard-over': {
    ...boost,
    refusal: (field, use, card) => (field.turn!.moved ? ALREADY_MOVED : boost.refusal!(field, use, card)),
  },
  'powder-monkeys': {
    apply: (play, _, { amount }) => play.changeTurn({ ap: play.field.turn!.ap + amount }),
  },
  'hold-fire': {
    apply(play, { figure, target }) {
      const [watcher, mover] = [play.fighter(figure), play.fighter(target)];
      const mount = heldFire(play.field, watcher, mover);
      if (mount) declareShot(play, watcher, mount, mover, [], false);
    },
  },
  'evasive-action': {
    apply(play, { card }) {
      // The shot is next on the agenda.
      const shot = play.takeTask() as Extract<VesselTask, { do: 'aim' }>;
      play.doNext({ ...shot, boosts: [...shot.boosts, card] });
    },
  },
  'smoke-screen': {
    refusal(field) {
      if (!field.turn!.moved) return MOVE_FIRST;
      return actorOf(field)!.level === 'under' ? 'Not under water.' : null;
    },
    apply(play, { figure }, { reach }) {
      play.field.smoke = [...play.field.smoke, { at: play.fighter(figure).at, radius: reach * LENGTH, maker: figure! }];
      play.tell({ type: 'smoke', rule: 'vessels/terrain', figure: figure! });
    },
  },
  'damage-control': {
    refusal(field) {
      const vessel = actorOf(field)!;
      if (!field.turn!.moved) return MOVE_FIRST;
      return vessel.vitality < vessel.design.hull || faultsOf(vessel).length > 0 ? null : 'There is nothing to repair.';
    },
    forecast: ({ design, vitality }, { dice }) => healingForecast(dice, design.hull - vitality),
    apply(play, { figure }, { dice }) {
      const vessel = play.fighter(figure);
      for (let [fault] = faultsOf(vessel); fault; [fault] = faultsOf(vessel)) play.repair(vessel, fault);
      play.heal(vessel.id, dice, vessel.design.hull, 'machina/instants');
    },
  },
};

/** No card of this deck is aimed, and vessels have no Special Cards. */
export const VESSEL_DECK: Deck<Field> = { effects: EFFECTS, specialsOf: () => [], aimsOf: () => [] };
