import { mapSize } from '../board/grid-map.ts';
import { concede } from '../match/referee.ts';
import type { RuleSystem } from '../match/rule-system.ts';
import type { Transition } from '../match/table.ts';
import { actionCommands, actionRefusal, ACTIONS, sceneOf, takeAction } from './actions.ts';
import { FOOT_DECK } from './cards/using.ts';
import { COMMAND_SCHEMAS, type MachinaCommand } from './commands.ts';
import { showsSecretCards, tableFor } from './core/card-table.ts';
import { choiceForecast, choiceRefusal, choicesOf, isChoice, makeChoice, NOT_NOW, phaseOf } from './core/choices.ts';
import { revealsCards } from './core/events.ts';
import { heed } from './core/flow.ts';
import type { MachinaForecast } from './core/forecast.ts';
import { openTurn } from './core/placing.ts';
import type { MachinaEvent } from './events.ts';
import { type MachinaState, type MachinaView, piecesOf } from './field.ts';
import { playOn } from './flow.ts';
import { ODDS } from './odds.ts';
import { Play } from './play.ts';
import { MACHINA_OPTIONS, MACHINA_RULES } from './rulebook.ts';
import { type MachinaScenario, scenarioSchema } from './scenario.ts';
import { fieldOf } from './set-up.ts';
import { imagine, sideToAct, viewFor } from './view.ts';

export interface MachinaShapes {
  scenario: MachinaScenario;
  state: MachinaState;
  view: MachinaView;
  command: MachinaCommand;
  event: MachinaEvent;
  forecast: MachinaForecast;
}

function toNextChoice(play: Play<MachinaState>): Transition<MachinaState, MachinaEvent> {
  playOn(play);
  return { state: play.field, events: play.events };
}

export const machinaObscura: RuleSystem<MachinaShapes> = {
  id: 'machina-obscura',
  name: 'Machina Obscura',
  rulebook: MACHINA_RULES,
  optionalRules: MACHINA_OPTIONS,
  odds: ODDS,
  scenarioSchema,
  commandSchemas: COMMAND_SCHEMAS,
  sizeOf: ({ map }) => mapSize(map),
  sideToAct,
  pieces: piecesOf,
  viewFor,
  imagine,
  holdsSecrets: ({ cards }) => showsSecretCards(cards),
  reveals: revealsCards,
  answers: {
    isAsked: (view) => phaseOf(view) === 'answering',
    pass: { type: 'pass' },
    veil: (view) => ({ ...view, cards: tableFor(view.cards, null) }),
  },

  setUp(scenario, common, cup) {
    const play = new Play(fieldOf(scenario, common, cup), cup);
    openTurn(play);
    return toNextChoice(play);
  },

  legalCommands: (view) =>
    phaseOf(view) === 'acting' ? actionCommands(sceneOf(view)!) : choicesOf(FOOT_DECK, view, view.side),

  refusal(view, command) {
    if (isChoice(command)) return choiceRefusal(FOOT_DECK, view, view.side, command);
    return phaseOf(view) === 'acting' ? actionRefusal(sceneOf(view)!, command) : NOT_NOW[phaseOf(view)];
  },

  forecast(view, command) {
    return isChoice(command)
      ? choiceForecast(view, command)
      : (ACTIONS[command.type].forecast?.(sceneOf(view)!, command) ?? null);
  },

  resolve(state, command, cup) {
    const play = new Play(state, cup);
    if (isChoice(command)) makeChoice(play, sideToAct(state), command);
    else takeAction(play, command);
    return toNextChoice(play);
  },

  concede(state, side, cup) {
    const play = new Play(state, cup);
    heed(play, concede(play.field, side));
    return toNextChoice(play);
  },
};
