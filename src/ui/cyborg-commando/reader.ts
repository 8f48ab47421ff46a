import type { Square } from '../../rules/board/square.ts';
import { checkChance } from '../../rules/cyborg-commando/d10x.ts';
import { DEED_NEEDS } from '../../rules/cyborg-commando/deeds.ts';
import {
  boardFor,
  type CyborgView,
  type Fighter,
  isFleeing,
  isStanding,
  occupantOf,
  standingEnemies,
} from '../../rules/cyborg-commando/field.ts';
import { reachOf } from '../../rules/cyborg-commando/movement.ts';
import { allowanceLeft, repertoire } from '../../rules/cyborg-commando/orders.ts';
import { hitChance, reachRefusal, testOf } from '../../rules/cyborg-commando/shot.ts';
import { figureById } from '../../rules/match/figures.ts';
import { stepsAway } from '../access/bearings.ts';
import { type Aiming, GridReader } from '../access/grid-reader.ts';
import { describeOutlook, type Outlook, type Risk } from '../access/places.ts';
import type { Known, Offer, Reader } from '../access/reader.ts';
import { listed, sentences, spokenModifiers, spokenStakes, type Words } from '../access/spoken.ts';
import { percent } from '../format.ts';
import type { Controls } from './controls.ts';
import { landmarks } from './overlays.ts';
import { type Aim, aimsAhead, foremostAim, futileDeeds, usableWeapons, walksAhead } from './planning/aiming.ts';
import { asIntended, mayAnnounce, routeEnd, UNDECIDED } from './planning/intentions.ts';
import { settledAim } from './planning/standing-orders.ts';
import { lookOf, signsOf } from './tokens.ts';
import { actionName, DEED_WORDS } from './words.ts';

function dueOrders(fighter: Fighter): string {
  const due = fighter.orders.filter(({ fate }) => fate === 'due');
  return listed(...due.map(({ action, phase }) => `${actionName(fighter, action)} in phase ${phase}`));
}

function known(view: CyborgView, fighter: Fighter): Known {
  const { id, name, side, at, status, ip, pu, profile, arrives } = fighter;
  const signs = signsOf(view, fighter).map((sign) => sign.name);
  const state = {
    out: 'out',
    awaited: `due here in turn ${arrives}`,
    standing: listed(`${ip} of ${profile.ip} IP`, profile.pu > 0 && `${pu} PU`, ...signs, dueOrders(fighter)),
  }[status];
  return { id, name, side, at, look: lookOf(view, fighter), standing: isStanding(fighter), state };
}

function bestRisk(view: CyborgView, attacker: Fighter, target: Fighter, name: string, later = false): Risk[] {
  return usableWeapons(attacker)
    .filter((weapon) => !reachRefusal(view, attacker.at, weapon, target.at))
    .map((weapon) => ({
      name,
      later,
      how: weapon.name,
      chance: hitChance(testOf(view, { attacker, weapon, target, pad: 0 })),
    }))
    .toSorted((a, b) => b.chance - a.chance)
    .slice(0, 1);
}

/** With no PAD, and if the enemy stood still. */
function outlookFrom(view: CyborgView, fighter: Fighter, at: Square): Outlook {
  const [there, enemies] = [{ ...fighter, at }, standingEnemies(view, view.side)];
  const later = reachOf(view, fighter).costAt(at) > allowanceLeft(fighter);
  return {
    shots: enemies.flatMap((enemy) => bestRisk(view, there, enemy, enemy.name, later)),
    threats: enemies.flatMap((enemy) => bestRisk(view, enemy, there, enemy.name)),
  };
}

/** When the route that the view gives it would end. */
function arrivalOf(view: CyborgView, id: string): string {
  const { route } = figureById(view, id)!;
  const walks = walksAhead(view).filter(({ figure }) => figure === id);
  const walked = walks.reduce((steps, { path }) => steps + path.length, 0);
  return walks.length > 0 && walked >= route.length
    ? `there in phase ${walks.at(-1)!.phase}`
    : 'not there in this turn';
}

function aimingOf(view: CyborgView, { shot, phase, refusal, forecast }: Aim): Aiming {
  const weapon = listed(`${shot.weapon.name} in phase ${phase}`, shot.pad > 0 && `PAD ${shot.pad}`);
  if (refusal) return { words: `${weapon}: ${refusal}` };
  const stakes = forecast.victims.map((victim) => ({ ...victim, name: figureById(view, victim.figure)!.name }));
  return { chance: forecast.chance, words: sentences(weapon, spokenStakes(stakes)) };
}

function asked(controls: Controls): string {
  const { view, notebook } = controls;
  const [actor, choice] = [controls.actor.value!, controls.choice.value];
  if (choice) {
    const settled = choice.aims.length > 0 && settledAim(view, choice, notebook.page);
    const due = `Phase ${view.phase}: ${actor.name}, ${actionName(actor, choice.action)}`;
    return sentences(due, typeof settled === 'string' && settled, 'G forgoes it');
  }
  const actions = repertoire(view, actor).map((action, i) => `${i + 1} ${actionName(actor, action)}`);
  const step =
    view.step === 'move'
      ? `Paused in phase ${view.phase}`
      : view.step === 'revise'
        ? 'Revise phases 6 to 10?'
        : 'Plan the turn';
  return sentences(
    step,
    `${actor.name} is selected, and N selects the next`,
    mayAnnounce(view, actor) && listed(...actions),
  );
}

function planOf(controls: Controls, actor: Fighter): Words[] {
  const view = controls.intended.value;
  const { targets, pads } = controls.notebook.page;
  const [end, target, [futile]] = [
    actor.route.at(-1),
    figureById(view, targets.get(actor.id)),
    futileDeeds(view, actor),
  ];
  const plan = listed(
    dueOrders(actor) || 'no action',
    end && `goes ${stepsAway(actor.at, end)}`,
    target && `target ${target.name}`,
    pads.has(actor.id) && `PAD up to ${pads.get(actor.id)}`,
  );
  return [`${actor.name}: ${plan}`, futile && `Not in place in phase ${futile.phase}. ${DEED_NEEDS[futile.action]}`];
}

function routeOffer(controls: Controls, actor: Fighter, to: Square): Offer {
  const { view } = controls;
  const end = routeEnd(view, actor, to);
  if (typeof end === 'string') return { about: [end], enter: null };
  const cost = reachOf(view, actor).costAt(end);
  return {
    about: [describeOutlook(outlookFrom(view, actor, end))],
    enter: listed(
      end === to ? 'go there' : 'go towards it',
      `${cost} m`,
      arrivalOf(controls.previewed.value, actor.id),
    ),
  };
}

function offerOf(controls: Controls): Offer {
  const { view, errand } = controls;
  const [actor, aim, deed] = [controls.actor.value!, controls.aim.value, controls.deed.value];
  const odds = aim ? [aimingOf(view, aim).words, !aim.refusal && spokenModifiers(aim.forecast.modifiers)] : [];
  const chance = aim && !aim.refusal && percent(aim.forecast.chance);
  switch (errand) {
    case 'route':
      return routeOffer(controls, actor, controls.pinned.value!);
    case 'target':
      return { about: odds, enter: listed(`make ${controls.pointed.value!.name} the target`, chance) };
    case 'attack':
      return { about: odds, enter: listed(`attack ${aim!.shot.target.name}`, chance) };
    case 'deed': {
      const patient = deed!.type === 'repair' && figureById(view, deed!.target)!.name;
      return {
        about: [],
        enter: listed(DEED_WORDS[deed!.type].name, patient, percent(checkChance(actor.profile.skills[deed!.type]))),
      };
    }
    default:
      return { about: planOf(controls, actor), enter: errand === 'play' ? 'play on' : 'announce for the whole side' };
  }
}

function aimAt(controls: Controls, id: string): Aiming {
  const view = controls.intended.value;
  const [actor, choice] = [controls.actor.value!, controls.choice.value];
  const aim = choice
    ? choice.aims.find(({ shot }) => shot.target.id === id)
    : foremostAim(view, aimsAhead(view, actor, figureById(view, id)!, controls.notebook.page.pads.get(actor.id) ?? 0));
  return aim ? aimingOf(view, aim) : { words: 'Not within reach of this action' };
}

export function readerOf(controls: Controls): Reader {
  const actor = (): Fighter => controls.actor.value!;
  return new GridReader(controls, {
    board: () => boardFor(controls.view),
    landmarks: () => landmarks(controls.view),
    figures: () => controls.view.figures.map((fighter) => known(controls.view, fighter)),
    asked: () => asked(controls),
    offer: () => offerOf(controls),
    aimAt: ({ id }) => aimAt(controls, id),
    reach() {
      const { view } = controls;
      if (controls.choice.value || isFleeing(view, actor())) return [];
      return reachOf(view, actor()).squares.filter((square) => !occupantOf(view, square));
    },
    priceOf(square) {
      const { id } = actor();
      const routed = asIntended(controls.intended.value, { ...UNDECIDED, destinations: new Map([[id, square]]) });
      return `${square.cost} m, ${arrivalOf(routed, id)}`;
    },
    outlookFrom: (square) => outlookFrom(controls.view, actor(), square),
  });
}
