import {
  choiceForecast,
  choiceRefusal,
  choicesOf,
  isChoice,
  makeChoice,
  NOT_NOW,
} from '../machina-obscura/core/choices.ts';
import { revealsCards } from '../machina-obscura/core/events.ts';
import { heed } from '../machina-obscura/core/flow.ts';
import type { MachinaForecast } from '../machina-obscura/core/forecast.ts';
import { concede } from '../match/referee.ts';
import type { RuleSystem } from '../match/rule-system.ts';
import type { Transition } from '../match/table.ts';
import { actionCommands, actionRefusal, ACTIONS, sceneOf, takeAction } from './actions.ts';
import { COMMAND_SCHEMAS, type CommandOf, type VesselCommand } from './commands.ts';
import { VESSEL_DECK } from './effects.ts';
import type { VesselEvent } from './events.ts';
import { piecesOf, type VesselState, type VesselView } from './field.ts';
import { openTurn, playOn, unrung } from './flow.ts';
import { Play } from './play.ts';
import { VESSEL_OPTIONS, VESSEL_RULES } from './rulebook.ts';
import { scenarioSchema, type VesselScenario } from './scenario.ts';
import { fieldOf } from './set-up.ts';
import { playableCards, speedRefusal } from './speed.ts';
import { holdsSecrets, imagine, needsPrivacy, phaseOf, sideToAct, veil, viewFor } from './view.ts';

export interface VesselShapes {
  scenario: VesselScenario;
  state: VesselState;
  view: VesselView;
  command: VesselCommand;
  event: VesselEvent;
  forecast: MachinaForecast;
}

function toNextChoice(play: Play<VesselState>): Transition<VesselState, VesselEvent> {
  playOn(play);
  return { state: play.field, events: play.events };
}

function ringRefusal(view: VesselView, { vessel: id, speed }: CommandOf<'ring'>): string | null {
  const vessel = unrung(view, view.side).find((candidate) => candidate.id === id);
  return vessel
    ? speedRefusal(vessel, speed)
    : `No vessel of yours called ${JSON.stringify(id)} waits for a Speed Card.`;
}

export const machinaVessels: RuleSystem<VesselShapes> = {
  id: 'machina-vessels',
  name: 'Machina Vessels',
  rulebook: VESSEL_RULES,
  optionalRules: VESSEL_OPTIONS,
  // Its attack rolls are Machina Obscura's.
  odds: {},
  scenarioSchema,
  commandSchemas: COMMAND_SCHEMAS,
  sizeOf: ({ chart: { width, height } }) => ({ width, height }),
  sideToAct,
  pieces: piecesOf,
  viewFor,
  imagine,
  holdsSecrets,
  reveals: (event, view) => event.type === 'speed' || event.type === 'sighting' || revealsCards(event, view),
  answers: { isAsked: (view) => phaseOf(view) === 'answering', pass: { type: 'pass' }, veil, needsPrivacy },

  setUp(scenario, common, cup) {
    const play = new Play(fieldOf(scenario, common, cup), cup);
    play.lookingOut(() => openTurn(play));
    return toNextChoice(play);
  },

  legalCommands(view) {
    const phase = phaseOf(view);
    if (phase === 'acting') return actionCommands(sceneOf(view)!);
    if (phase !== 'ringing') return choicesOf(VESSEL_DECK, view, view.side);
    return unrung(view, view.side).flatMap((vessel) =>
      playableCards(vessel).map((speed) => ({ type: 'ring', vessel: vessel.id, speed })),
    );
  },

  refusal(view, command) {
    const phase = phaseOf(view);
    if (phase === 'ringing')
      return command.type === 'ring' ? ringRefusal(view, command) : 'First play a Speed Card for each vessel.';
    if (isChoice(command)) return choiceRefusal(VESSEL_DECK, view, view.side, command);
    return phase === 'acting' && command.type !== 'ring' ? actionRefusal(sceneOf(view)!, command) : NOT_NOW[phase];
  },

  forecast(view, command) {
    if (command.type === 'ring') return null;
    return isChoice(command)
      ? choiceForecast(view, command)
      : (ACTIONS[command.type].forecast?.(sceneOf(view)!, command) ?? null);
  },

  resolve(state, command, cup) {
    const play = new Play(state, cup);
    if (command.type === 'ring') play.fighter(command.vessel).card = command.speed;
    else if (isChoice(command)) makeChoice(play, sideToAct(state), command);
    else takeAction(play, command);
    return toNextChoice(play);
  },

  concede(state, side, cup) {
    const play = new Play(state, cup);
    heed(play, concede(play.field, side));
    return toNextChoice(play);
  },
};
