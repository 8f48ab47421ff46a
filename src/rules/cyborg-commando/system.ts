import { mapSize } from '../board/grid-map.ts';
import { figureById } from '../match/figures.ts';
import { concede } from '../match/referee.ts';
import type { RuleSystem } from '../match/rule-system.ts';
import type { Transition } from '../match/table.ts';
import { makeAttack, shotOf } from './attacks.ts';
import { legalCommands, refusal } from './choices.ts';
import { COMMAND_SCHEMAS, type CyborgCommand } from './commands.ts';
import { isDeed } from './content.ts';
import { doDeed } from './deeds.ts';
import type { CyborgEvent } from './events.ts';
import { type CyborgState, type CyborgView, isStanding, piecesOf } from './field.ts';
import { beginTurn, finishPart, playOn } from './flow.ts';
import { checkForecast, type CyborgForecast, shotForecast } from './forecast.ts';
import { routeTo } from './movement.ts';
import { ODDS } from './odds.ts';
import { withFate, withOrder, withoutSecondCycle } from './orders.ts';
import { Play } from './play.ts';
import { CYBORG_OPTIONS, CYBORG_RULES } from './rulebook.ts';
import { type CyborgScenario, scenarioSchema } from './scenario.ts';
import { fieldOf } from './set-up.ts';
import { imagine, sideToAct, viewFor } from './view.ts';

export interface CyborgShapes {
  scenario: CyborgScenario;
  state: CyborgState;
  view: CyborgView;
  command: CyborgCommand;
  event: CyborgEvent;
  forecast: CyborgForecast;
}

function carryOut(play: Play, command: CyborgCommand): void {
  if (!('figure' in command)) return finishPart(play);
  const fighter = play.fighter(command.figure);
  switch (command.type) {
    case 'announce':
      fighter.orders = withOrder(fighter, command.action, command.cycle);
      return;
    case 'revise':
      Object.assign(fighter, { orders: withoutSecondCycle(fighter), mayRevise: false, announcing: true });
      return;
    case 'route':
      Object.assign(fighter, { route: routeTo(play.field, fighter, command.to), redrawn: true });
      return;
    case 'forgo':
      return play.drop(fighter, command, 'chosen');
    case 'attack':
      fighter.orders = withFate(fighter, command.weapon, play.field.phase, 'done');
      return makeAttack(play, command);
    default:
      fighter.orders = withFate(fighter, command.type, play.field.phase, 'done');
      return doDeed(play, command);
  }
}

function toNextChoice(play: Play): Transition<CyborgState, CyborgEvent> {
  playOn(play);
  return { state: play.field, events: play.events };
}

export const cyborgCommando: RuleSystem<CyborgShapes> = {
  id: 'cyborg-commando',
  name: 'Cyborg Commando',
  rulebook: CYBORG_RULES,
  optionalRules: CYBORG_OPTIONS,
  odds: ODDS,
  scenarioSchema,
  commandSchemas: COMMAND_SCHEMAS,
  sizeOf: ({ map }) => mapSize(map),
  sideToAct,
  pieces: piecesOf,
  viewFor,
  imagine,
  // Routes and unfinished revisions are secret too, but people who share a screen watch the phases together.
  holdsSecrets: ({ step, outcome }) => step === 'announce' && !outcome,
  // Another side's figures walk routes that were secret.
  reveals: ({ type }) => type === 'announcements' || type === 'move',
  choosesInSecret: ({ step, waiting, figures }) =>
    step === 'announce' ||
    (step === 'revise' &&
      figures.some((other) => waiting.indexOf(other.side) > 0 && other.mayRevise && isStanding(other))),
  legalCommands: (view) => legalCommands(view, view.side),
  refusal: (view, command) => refusal(view, view.side, command),

  setUp(scenario, common, cup) {
    const play = new Play(fieldOf(scenario, common), cup);
    beginTurn(play);
    return toNextChoice(play);
  },

  forecast(view, command) {
    if (command.type === 'attack') return shotForecast(view, shotOf(view, command));
    if (!('figure' in command) || !isDeed(command.type)) return null;
    return checkForecast(figureById(view, command.figure)!.profile.skills[command.type]);
  },

  resolve(state, command, cup) {
    const play = new Play(state, cup);
    carryOut(play, command);
    return toNextChoice(play);
  },

  concede(state, side, cup) {
    const play = new Play(state, cup);
    play.heed(concede(play.field, side));
    return toNextChoice(play);
  },
};
