import { DiceCup, seededRng } from '../dice/dice-cup.ts';
import { isStanding } from '../machina-obscura/core/card-play.ts';
import { imagineTable, showsSecretCards, tableFor } from '../machina-obscura/core/card-table.ts';
import { phaseOf as cardPhaseOf } from '../machina-obscura/core/choices.ts';
import { asState, commonView } from '../match/common-view.ts';
import type { SideId } from '../match/table.ts';
import { LENGTH } from '../open-field/chart.ts';
import { HEADINGS } from '../open-field/geometry.ts';
import {
  activationOf,
  actorOf,
  type Contact,
  type Field,
  type Vessel,
  type VesselState,
  type VesselView,
} from './field.ts';
import { isKnownTo, sidesThatKnow } from './hiding.ts';
import { groundUnder } from './hulls.ts';
import { blockerOn } from './sailing.ts';
import { launch } from './set-up.ts';
import { playableCards } from './speed.ts';

export function phaseOf(field: Field): ReturnType<typeof cardPhaseOf> | 'ringing' {
  return field.agenda[0]?.do === 'ring' ? 'ringing' : cardPhaseOf(field);
}

export function sideToAct(field: Field): SideId {
  const [task] = field.agenda;
  return task?.do === 'ring' || task?.do === 'place' || task?.do === 'moment' ? task.side : actorOf(field)!.side;
}

/** The field as a side knows it; with side null, as an onlooker does, who knows only what every side does. */
function known(field: Field, side: SideId | null): Pick<Field, 'figures' | 'unseen' | 'turn' | 'cards'> {
  const shown = (vessel: Vessel): boolean =>
    side === null ? sidesThatKnow(field, vessel).length === field.sides.length : isKnownTo(field, vessel, side);
  const sightingFor = ({ sightings }: Vessel): Contact['lastSeen'] =>
    // A side may have an id such as "constructor".
    side !== null && Object.hasOwn(sightings, side) ? sightings[side]! : null;
  const censored = (vessel: Vessel): Vessel => {
    const seen = sightingFor(vessel);
    // Its own side is not told who has found it, which could give a hidden enemy away.
    return {
      ...vessel,
      card: vessel.side === side ? vessel.card : null,
      sightings: seen && side ? { [side]: seen } : {},
    };
  };
  const figures = field.figures.filter(shown).map(censored);
  const hidden = field.figures.filter((vessel) => !shown(vessel));
  return {
    figures,
    unseen: [
      ...field.unseen,
      ...hidden.map((vessel) => ({
        id: vessel.id,
        name: vessel.name,
        side: vessel.side,
        design: vessel.design,
        vitality: vessel.vitality,
        lastSeen: sightingFor(vessel),
      })),
    ],
    turn: figures.some(({ id }) => id === field.turn?.figure) ? field.turn : null,
    cards: tableFor(field.cards, side),
  };
}

/** Built key by key, so that nothing added to the state reaches a view by accident. */
export function viewFor(state: VesselState, side: SideId): VesselView {
  return Object.assign(
    commonView(state, side, sideToAct),
    {
      chart: state.chart,
      options: state.options,
      smoke: state.smoke,
      order: state.order,
      haste: state.haste,
      agenda: state.agenda,
    },
    known(state, side),
  );
}

export function veil(view: VesselView): VesselView {
  // With two sides, a submarine's owner knows who came near enough to see it. A third side does not.
  const unseen = view.sides.length > 2 ? view.unseen.map((contact) => ({ ...contact, lastSeen: null })) : view.unseen;
  return { ...view, ...known({ ...view, unseen }, null) };
}

/** Choosing a Speed Card, or acting with a submarine that an onlooker could not see. */
export function needsPrivacy(view: VesselView): boolean {
  const phase = view.toAct === view.side ? phaseOf(view) : null;
  return phase === 'ringing' || (phase === 'acting' && veil(view).turn === null);
}

/** While Speed Cards are being played, there is always one to keep secret. */
export function holdsSecrets(view: VesselView): boolean {
  const secret = (vessel: Vessel): boolean =>
    isStanding(vessel) && (vessel.card !== null || sidesThatKnow(view, vessel).length < view.sides.length);
  return phaseOf(view) === 'ringing' || showsSecretCards(view.cards) || view.figures.some(secret);
}

const TRIES_TO_HIDE = 2000;

/** Somewhere in open water where the viewer would not have found it. */
function hide(view: VesselView, placed: readonly Vessel[], contact: Contact, cup: DiceCup): Vessel {
  const { chart } = view;
  let vessel!: Vessel;
  for (let tries = 0; tries < TRIES_TO_HIDE; tries++) {
    const pose = {
      at: { x: cup.die(chart.width * LENGTH), y: cup.die(chart.height * LENGTH) },
      heading: cup.die(HEADINGS) - 1,
    };
    const sightings = contact.lastSeen ? { [view.side]: contact.lastSeen } : {};
    vessel = { ...launch(contact, pose, 'under', 'half-ahead'), vitality: contact.vitality, sightings };
    if (
      !groundUnder(chart, contact.design, pose) &&
      !isKnownTo(view, vessel, view.side) &&
      !blockerOn({ ...view, figures: placed }, vessel, 'under')
    )
      break;
  }
  return vessel;
}

/** A state of which this is the view. Each enemy that is still to move has some Speed Card that it could have. */
export function imagine(view: VesselView, seed: string): VesselState {
  const { side, toAct } = view;
  const cup = new DiceCup(seededRng(seed));
  const all = view.unseen.reduce<readonly Vessel[]>(
    (placed, contact) => [...placed, hide(view, placed, contact, cup)],
    view.figures,
  );
  const starting = view.order.length === 0;
  const unseenActor =
    starting || view.turn
      ? undefined
      : all.find((vessel) => !view.figures.includes(vessel) && (phaseOf(view) !== 'acting' || vessel.side === toAct));
  // The order is no secret, so it tells which hidden submarines have yet to act.
  const now = view.order.indexOf(view.turn?.figure ?? unseenActor?.id ?? '');
  const inOrder = all.map((vessel) =>
    view.figures.includes(vessel) ? vessel : { ...vessel, active: now >= 0 && view.order.indexOf(vessel.id) >= now },
  );
  const hasRung = (vessel: Vessel): boolean =>
    starting
      ? !view.agenda.some((task) => task.do === 'ring' && task.side === vessel.side)
      : vessel.active && vessel.id !== view.order[now];
  const figures = inOrder.map((vessel) =>
    vessel.side !== side && isStanding(vessel) && hasRung(vessel)
      ? { ...vessel, card: cup.pick(playableCards(vessel)) }
      : vessel,
  );
  const turn = unseenActor ? { ...activationOf(unseenActor), moved: true } : view.turn;
  const cards = imagineTable(view.cards, cup);
  return { ...asState(view, cup.rng()), figures, unseen: [], turn, cards };
}
