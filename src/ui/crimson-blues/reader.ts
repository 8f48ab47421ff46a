import { sameSquare, type Square } from '../../rules/board/square.ts';
import { fullChp, fullHp } from '../../rules/crimson-blues/attributes.ts';
import { coverAtHand } from '../../rules/crimson-blues/cover.ts';
import { actorOf, boardFor, type CrimsonView, figureById } from '../../rules/crimson-blues/field.ts';
import { type Figure, isStanding, isVehicle } from '../../rules/crimson-blues/figure.ts';
import type { CrimsonForecast } from '../../rules/crimson-blues/forecast.ts';
import { reachOf, stoppingPlaces } from '../../rules/crimson-blues/reach.ts';
import { shotCheck } from '../../rules/crimson-blues/shot.ts';
import { type Aiming, GridReader } from '../access/grid-reader.ts';
import { describeOutlook, type Outlook } from '../access/places.ts';
import type { Known, Offer, Reader } from '../access/reader.ts';
import { listed, sentences, spokenModifiers, spokenStakes, type Words } from '../access/spoken.ts';
import { counted, percent, possessive } from '../format.ts';
import type { Controls } from './controls.ts';
import { landmarks, sentryWatch } from './overlays/areas.ts';
import { destinationsWithin } from './planning/journeys.ts';
import { isHarmless, type Plan, planOf } from './planning/plan.ts';
import { prospectsOf, shotsDrawnBy } from './planning/prospects.ts';
import { lookOf, signsOf } from './tokens.ts';

/** A Roving party may go any distance. The lists offer this much at a time, so that it can look about in between. */
const ROVING_STRIDE = 12;

function known(view: CrimsonView, figure: Figure): Known {
  const { id, name, side, at, hp, chp, creature, condition } = figure;
  const health = isStanding(figure)
    ? listed(`${hp} of ${fullHp(creature)} HP`, chp < fullChp(creature) && `${chp} of ${fullChp(creature)} CHP`)
    : condition;
  const state = listed(health, ...signsOf(view, figure).map((sign) => sign.name));
  return { id, name, side, at, look: lookOf(view, figure), standing: isStanding(figure), state };
}

function outlookIn(view: CrimsonView): Outlook {
  const prospects = prospectsOf(view);
  return {
    shots: prospects.flatMap(({ enemy: { name }, attack, later }) =>
      attack?.forecast && !isHarmless(attack.forecast)
        ? { name, chance: attack.forecast.chance, how: attack.choice.name, later }
        : [],
    ),
    threats: prospects.flatMap(({ enemy: { name }, threat }) => (threat ? { name, chance: threat.open } : [])),
  };
}

function stakesOf(view: CrimsonView, { victims }: CrimsonForecast, named?: boolean): string {
  return spokenStakes(
    victims.map(({ figure, friendly, mean, down }) => ({
      name: figureById(view, figure)!.name,
      friendly,
      mean,
      falls: down,
    })),
    named,
  );
}

function deedOf({ choice, commands, ap }: Plan): string {
  const [command] = commands;
  const weapon = choice.arm?.weapon.name;
  return listed(
    choice.name,
    weapon,
    command && 'attribute' in command && `by ${command.attribute.toUpperCase()}`,
    ap > 0 && `${ap} AP`,
  );
}

function watchOn(view: CrimsonView, square: Square): Words {
  const styles = sentryWatch(view).flatMap((overlay) =>
    overlay.kind === 'area' && overlay.squares.some((other) => sameSquare(other, square)) ? overlay.style : [],
  );
  return styles.includes('hatched') ? 'easily noticed' : styles.length > 0 && 'watched, but dark';
}

function perilsOf(view: CrimsonView, { actor, journey }: Plan): Words[] {
  if (!journey) return [];
  if (!view.engagement) return [watchOn(view, journey.path.at(-1) ?? actor.at)];
  return shotsDrawnBy(view, actor, journey.path).map(
    (shot) => `${shot.firer.name} is on Overwatch: ${percent(shotCheck(shot).chance)} to hit on the way`,
  );
}

function offerOf(view: CrimsonView, plan: Plan): Offer {
  const { group, choice, commands, refusal, forecast, journey, target } = plan;
  if (commands.length === 0) {
    const lacking = { route: null, none: null, square: 'a square', enemy: 'a target', ally: 'an ally' }[group.aim];
    const onOwnSquare = group.aim === 'route' && target !== null;
    return {
      about: [!onOwnSquare && refusal, !refusal && lacking && `${choice.name}: choose ${lacking}`],
      enter: null,
    };
  }
  const there = view.engagement && journey?.arrival;
  const shelters = there && !isVehicle(plan.actor) && coverAtHand(boardFor(there), actorOf(there)!.at);
  const aimed = group.aim === 'enemy' || group.aim === 'ally';
  return {
    about: [
      ...perilsOf(view, plan),
      there && describeOutlook(outlookIn(there)),
      shelters && 'You could Take Cover there',
      forecast && spokenModifiers(forecast.modifiers),
      forecast && stakesOf(view, forecast, !aimed),
    ],
    enter: listed(
      deedOf(plan),
      aimed && target && `at ${target.name}`,
      forecast && `${percent(forecast.chance)}${journey ? ' to go unnoticed' : ''}`,
    ),
  };
}

function aimingOf(view: CrimsonView, plan: Plan): Aiming {
  const { forecast, commands, refusal } = plan;
  if (commands.length === 0) return { words: refusal };
  const chance = forecast && !isHarmless(forecast) ? forecast.chance : undefined;
  return { chance, words: sentences(deedOf(plan), forecast && stakesOf(view, forecast)) };
}

export function readerOf(controls: Controls): Reader {
  const actor = (): Figure => controls.actor.value!;
  const moveTo = (square: Square): Plan => planOf(controls.view, actor().id, {}, square)!;
  return new GridReader(controls, {
    board: () => boardFor(controls.view),
    landmarks: () => landmarks(controls.view),
    figures() {
      const { view } = controls;
      return view.figures.filter(({ condition }) => condition !== 'gone').map((figure) => known(view, figure));
    },
    asked() {
      const { turn, engagement } = controls.view;
      const actions = controls.groups.value.filter(({ barred }) => !barred).map(({ key, name }) => `${key} ${name}`);
      const whose =
        engagement && turn ? `${possessive(actor().name)} turn, ${turn.ap} AP` : `Roving, led by ${actor().name}`;
      return sentences(whose, listed(...actions));
    },
    offer: () => offerOf(controls.view, controls.plan.value!),
    aimAt({ at }) {
      const wish = controls.plan.value?.group.aim === 'none' ? {} : controls.wish.value;
      return aimingOf(controls.view, planOf(controls.view, actor().id, wish, at)!);
    },
    reach() {
      const { view } = controls;
      if (!view.engagement) return stoppingPlaces(view, reachOf(view, actor(), ROVING_STRIDE));
      return destinationsWithin(view, 1);
    },
    priceOf(square) {
      const { view } = controls;
      const plan = moveTo(square);
      const price = view.engagement ? `${plan.choice.name}, ${plan.ap} AP` : counted(square.cost, 'step');
      return listed(price, ...perilsOf(view, plan));
    },
    outlookFrom: (square) => outlookIn((controls.view.engagement && moveTo(square).journey?.arrival) || controls.view),
    forgetAction() {
      if (controls.plan.value?.group.id !== 'alone') controls.wish.value = {};
    },
  });
}
