import { landingChance } from '../../rules/machina-obscura/core/attack.ts';
import {
  boardFor,
  type Character,
  figureById,
  inHand,
  isStanding,
  type MachinaView,
} from '../../rules/machina-obscura/field.ts';
import { reachOf, stoppingPlaces } from '../../rules/machina-obscura/reach.ts';
import { GridReader } from '../access/grid-reader.ts';
import { describeOutlook, type Outlook } from '../access/places.ts';
import type { Known, Offer, Reader } from '../access/reader.ts';
import { listed, sentences } from '../access/spoken.ts';
import { counted, percent, possessive } from '../format.ts';
import type { Controls } from './controls.ts';
import { askedOfCards, chanceIn, chosenCards, spokenForecast, stakesIn, usableCards } from './core/card-reading.ts';
import { landmarks } from './overlays.ts';
import { planOf } from './plan.ts';
import { prospectsOf } from './prospects.ts';
import { lookOf, signsOf } from './tokens.ts';

function known(view: MachinaView, character: Character): Known {
  const { id, name, side, at, vitality, profile } = character;
  const standing = isStanding(character);
  const signs = signsOf(view, character).map((sign) => sign.name);
  const state = standing
    ? listed(`${vitality} of ${profile.vitality} Vitality`, inHand(character).weapon.name, ...signs)
    : 'out';
  return { id, name, side, at, look: lookOf(view, character), standing, state };
}

function outlookIn(view: MachinaView): Outlook {
  const risks = (way: 'attack' | 'threat'): Outlook['shots'] =>
    prospectsOf(view).flatMap(({ enemy: { name }, [way]: attack }) =>
      attack ? { name, chance: landingChance(attack) } : [],
    );
  return { shots: risks('attack'), threats: risks('threat') };
}

function asked(controls: Controls): string {
  const { turn } = controls.view;
  const actor = controls.actor.value!;
  const { weapon, loaded } = inHand(actor);
  return sentences(
    listed(`${possessive(actor.name)} turn`, `${turn!.ap} AP`, turn!.movement > 0 && `${turn!.movement} to move`),
    listed(weapon.name, loaded !== null && `${loaded} loaded`),
    usableCards(controls),
    turn!.movement === 0 && 'E ends the turn',
  );
}

function offerOf(controls: Controls): Offer {
  const { view } = controls;
  const { title, command, refusal, ready, ap, forecast, journey } = controls.plan.value!;
  const movement = view.turn?.movement ?? 0;
  const chance = chanceIn(forecast);
  const target = command && 'target' in command && figureById(view, command.target);
  const deed = listed(
    target ? `${title} ${target.name}` : title,
    journey && `costs ${movement - journey.arrival.turn!.movement} of ${movement}`,
    ap > 0 && `${ap} AP`,
    chance !== undefined && `${percent(chance)} to land`,
  );
  return {
    about: [
      ...chosenCards(controls),
      refusal,
      !command && controls.aim && 'Choose a square',
      ready && ap > 0 && movement > 0 && `Spending AP ends your move: ${counted(movement, 'point')} unused`,
      journey && describeOutlook(outlookIn(journey.arrival)),
      forecast && spokenForecast(view, forecast),
    ],
    enter: ready ? deed : null,
  };
}

export function readerOf(controls: Controls): Reader {
  return new GridReader(controls, {
    board: () => boardFor(controls.view),
    landmarks: () => landmarks(controls.view),
    figures: () => controls.view.figures.map((character) => known(controls.view, character)),
    asked: () => askedOfCards(controls) ?? asked(controls),
    offer: () => offerOf(controls),
    aimAt({ at }) {
      const { view } = controls;
      if (controls.phase.value !== 'acting') return { words: null };
      const { title, refusal, ap, forecast } = planOf(view, controls.aim ? controls.wish.value : null, at);
      return {
        chance: chanceIn(forecast),
        words: refusal ?? sentences(`${title}, ${ap} AP`, forecast && stakesIn(view, forecast)),
      };
    },
    reach() {
      const { view } = controls;
      const movement = controls.phase.value === 'acting' ? view.turn!.movement : 0;
      return movement > 0 ? stoppingPlaces(view, reachOf(view, controls.actor.value!, movement)) : [];
    },
    priceOf: ({ cost }) => `costs ${cost} of ${controls.view.turn!.movement}`,
    outlookFrom: (square) => outlookIn(planOf(controls.view, null, square).journey?.arrival ?? controls.view),
    forgetAction: () => void controls.cancel(),
  });
}
