import { mapSize } from '../board/grid-map.ts';
import { concede } from '../match/referee.ts';
import type { RuleSystem } from '../match/rule-system.ts';
import type { Transition } from '../match/table.ts';
import { actionCommands, actionRefusal, ACTIONS, sceneOf, takeAction } from './actions.ts';
import { cardCommands, cardRefusal, useCard } from './cards/using.ts';
import { COMMAND_SCHEMAS, type MachinaCommand } from './commands.ts';
import { subjectOf } from './core/agenda.ts';
import { chanceOf } from './core/attack.ts';
import { placingRefusal, showsSecretCards, tableFor, waysToPlace } from './core/card-table.ts';
import { choosePlacing, openTurn } from './core/placing.ts';
import type { MachinaEvent } from './events.ts';
import { figureById, type MachinaState, type MachinaView } from './field.ts';
import { heed, playOn } from './flow.ts';
import { attackForecast, type MachinaForecast, NOTHING_AT_STAKE } from './forecast.ts';
import { ODDS } from './odds.ts';
import { Play } from './play.ts';
import { MACHINA_RULES } from './rulebook.ts';
import { type MachinaScenario, scenarioSchema } from './scenario.ts';
import { fieldOf } from './set-up.ts';
import { imagine, phaseOf, sideToAct, viewFor } from './view.ts';

export interface MachinaShapes {
  scenario: MachinaScenario;
  state: MachinaState;
  view: MachinaView;
  command: MachinaCommand;
  event: MachinaEvent;
  forecast: MachinaForecast;
}

const NOT_NOW = {
  placing: 'First lay your face-down cards, or none.',
  answering: 'First answer with a card, or pass.',
  acting: 'That is not asked for now: a character is acting.',
} as const;

function toNextChoice(play: Play<MachinaState>): Transition<MachinaState, MachinaEvent> {
  playOn(play);
  return { state: play.field, events: play.events };
}

/** Second Chance is the only answer that rolls. */
function rerollForecast(view: MachinaView): MachinaForecast | null {
  const subject = subjectOf(view.agenda);
  if (subject?.do === 'missed') return attackForecast(subject.attack, figureById(view, subject.attack.target)!);
  const defence = subject?.do === 'harm' ? subject.attack.defence : null;
  return defence && { ...NOTHING_AT_STAKE, chance: chanceOf(defence), modifiers: defence.parts };
}

export const machinaObscura: RuleSystem<MachinaShapes> = {
  id: 'machina-obscura',
  name: 'Machina Obscura',
  rulebook: MACHINA_RULES,
  odds: ODDS,
  scenarioSchema,
  commandSchemas: COMMAND_SCHEMAS,
  sizeOf: ({ map }) => mapSize(map),
  sideToAct,
  viewFor,
  imagine,
  holdsSecrets: ({ cards }) => showsSecretCards(cards),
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

  legalCommands(view) {
    const phase = phaseOf(view);
    if (phase === 'placing') return waysToPlace(view.cards, view.side).map((cards) => ({ type: 'place', cards }));
    return phase === 'answering'
      ? [{ type: 'pass' }, ...cardCommands(view, view.side, 'answer')]
      : actionCommands(sceneOf(view)!);
  },

  refusal(view, command) {
    const phase = phaseOf(view);
    switch (command.type) {
      case 'place':
        return phase === 'placing' ? placingRefusal(view.cards, view.side, command.cards) : NOT_NOW[phase];
      case 'pass':
        return phase === 'answering' ? null : NOT_NOW[phase];
      case 'answer':
        return phase === 'answering' ? cardRefusal(view, view.side, command) : NOT_NOW[phase];
      default:
        return phase === 'acting' ? actionRefusal(sceneOf(view)!, command) : NOT_NOW[phase];
    }
  },

  forecast(view, command) {
    if (command.type === 'place' || command.type === 'pass') return null;
    if (command.type === 'answer') return command.card === 'second-chance' ? rerollForecast(view) : null;
    return ACTIONS[command.type].forecast?.(sceneOf(view)!, command) ?? null;
  },

  resolve(state, command, cup) {
    const play = new Play(state, cup);
    const side = sideToAct(state);
    if (command.type === 'place') choosePlacing(play, side, command.cards);
    else if (command.type === 'pass' || command.type === 'answer') play.takeTask();
    else takeAction(play, command);
    if (command.type === 'answer') useCard(play, side, command);
    return toNextChoice(play);
  },

  concede(state, side, cup) {
    const play = new Play(state, cup);
    heed(play, concede(play.field, side));
    return toNextChoice(play);
  },
};
