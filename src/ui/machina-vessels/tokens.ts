import type { FigureLook, Tableau, Token } from '../../game/stage.ts';
import { isStanding } from '../../rules/machina-obscura/core/card-play.ts';
import { textOf } from '../../rules/machina-obscura/core/card.ts';
import type { Level } from '../../rules/machina-vessels/content.ts';
import type { Contact, Pose, Speed, Vessel, VesselView } from '../../rules/machina-vessels/field.ts';
import { FIRE_DAMAGE } from '../../rules/machina-vessels/flow.ts';
import { distanceAt } from '../../rules/machina-vessels/speed.ts';
import { isNamedByObjective } from '../../rules/match/objectives.ts';
import { drawnAs } from '../../rules/match/own.ts';
import { counted } from '../format.ts';
import { seatOf } from '../hud/seats.ts';
import type { Sign } from '../hud/signs.tsx';
import { staged } from './charting.ts';
import { mountName } from './words.ts';

type Known = Vessel | Contact;

export function lookOf(view: VesselView, { design, side, name }: Known): FigureLook {
  return { body: `vessel/${drawnAs(design)}`, weapon: null, seat: seatOf(view, side), name };
}

/** From −1 at Full aback to 1 at Full ahead. */
export function wakeOf(vessel: Known, speed: Speed): number {
  const distance = distanceAt(vessel, speed);
  return distance / Math.abs(distanceAt(vessel, distance < 0 ? 'full-aback' : 'full-ahead'));
}

export function signsOf(view: VesselView, vessel: Vessel): Sign[] {
  if (!isStanding(vessel)) return [];
  const { id, burning, engineHits, rudderHits, level, air, mounts } = vessel;
  const boosts = view.turn?.figure === id ? view.turn.boosts.map((card) => view.cards.kinds[card]!) : [];
  const signs: (Sign | false)[] = [
    isNamedByObjective(view, id) && {
      badge: 'objective',
      name: 'Objective',
      meaning: 'The battle turns on this vessel.',
    },
    burning && {
      badge: 'burning',
      name: 'On fire',
      meaning: `${FIRE_DAMAGE} damage each time it acts, until repaired.`,
    },
    engineHits > 0 && {
      badge: 'jammed',
      name: 'Engine hit',
      meaning: `It has lost its ${counted(engineHits, 'top Speed Card')}.`,
    },
    rudderHits > 0 && { badge: 'jammed', name: 'Rudder hit', meaning: `It turns ${15 * rudderHits}° less.` },
    level === 'under' && {
      badge: 'hidden',
      name: `Submerged, air for ${air}`,
      meaning: `It can begin ${counted(air, 'more turn')} under water.`,
    },
    ...mounts.map(({ id: mount, damaged, loaded }): Sign | false =>
      damaged
        ? { badge: 'jammed', name: `${mountName(mount)} hit`, meaning: 'Repair it before it can fire.' }
        : loaded === 0 && {
            badge: 'empty',
            name: `${mountName(mount)} empty`,
            meaning: 'Reloading costs half of full AP.',
          },
    ),
    ...boosts.map((card): Sign => ({ badge: 'primed', name: card.name, meaning: textOf(card) })),
  ];
  return signs.filter((sign) => sign !== false);
}

/** For a vessel that may be hidden again by the time the view is made. */
export function tokenAt(view: VesselView, vessel: Known, pose: Pose, level: Level): Token {
  const { at, heading } = staged(pose);
  const { length, beam, hull } = vessel.design;
  const seen = 'mounts' in vessel ? vessel : null;
  return {
    id: vessel.id,
    at,
    facing: at,
    look: lookOf(view, vessel),
    hull: {
      heading,
      length,
      beam,
      level,
      speed: seen && isStanding(seen) ? wakeOf(seen, seen.speed) : 0,
      burning: seen?.burning ?? false,
    },
    posture: isStanding(vessel) ? 'standing' : 'dead',
    bars: [vessel.vitality / hull],
    badges: seen ? [...new Set(signsOf(view, seen).map(({ badge }) => badge))] : [],
    selected: false,
  };
}

export function tableauOf(view: VesselView, selected = view.turn?.figure): Tableau {
  const tokens = view.figures
    .filter(({ retreated }) => !retreated)
    .map((vessel) => Object.assign(tokenAt(view, vessel, vessel, vessel.level), { selected: vessel.id === selected }));
  return { theme: 'machina', chart: view.chart, round: view.round, tokens };
}
