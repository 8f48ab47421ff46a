import { mapSize } from '../board/grid-map.ts';
import { concede } from '../match/referee.ts';
import type { RuleSystem } from '../match/rule-system.ts';
import type { Transition } from '../match/table.ts';
import { sceneOf } from './actions/action.ts';
import { ACTIONS, commandsFor, repertoireOf, turnRefusal } from './actions/catalogue.ts';
import { COMMAND_SCHEMAS, type CrimsonCommand, isRovingCommand } from './commands.ts';
import type { CrimsonEvent } from './events.ts';
import { type CrimsonState, type CrimsonView, piecesOf } from './field.ts';
import type { CrimsonForecast } from './forecast.ts';
import { imagine } from './imagine.ts';
import { ODDS } from './odds.ts';
import { Play } from './play.ts';
import { heed } from './rounds.ts';
import { obey, rovingCommands, rovingForecast, rovingRefusal } from './roving/orders.ts';
import { CRIMSON_OPTIONS, CRIMSON_RULES } from './rulebook.ts';
import { type CrimsonScenario, scenarioSchema } from './scenario.ts';
import { setUp } from './set-up.ts';
import { playOn, takeAction } from './turns.ts';
import { holdsSecrets, reveals, sideToAct, viewFor } from './view.ts';

export interface CrimsonShapes {
  scenario: CrimsonScenario;
  state: CrimsonState;
  view: CrimsonView;
  command: CrimsonCommand;
  event: CrimsonEvent;
  forecast: CrimsonForecast;
}

function toNextChoice(play: Play<CrimsonState>): Transition<CrimsonState, CrimsonEvent> {
  playOn(play);
  return { state: play.field, events: play.events };
}

export const crimsonBlues: RuleSystem<CrimsonShapes> = {
  id: 'crimson-blues',
  name: 'Crimson Blues',
  rulebook: CRIMSON_RULES,
  optionalRules: CRIMSON_OPTIONS,
  odds: ODDS,
  scenarioSchema,
  commandSchemas: COMMAND_SCHEMAS,
  sizeOf: ({ map }) => mapSize(map),
  setUp: (scenario, common, cup) => toNextChoice(setUp(scenario, common, cup)),
  sideToAct,
  pieces: piecesOf,
  viewFor,
  imagine,
  holdsSecrets,
  reveals,

  legalCommands(view) {
    const scene = sceneOf(view);
    if (!scene) return rovingCommands(view);
    // `concat` copies long lists many times as fast as `flatMap` does.
    return ([] as CrimsonCommand[]).concat(...repertoireOf(scene.actor).map((option) => commandsFor(scene, option)));
  },

  refusal(view, command) {
    const scene = sceneOf(view);
    if (isRovingCommand(command)) return scene ? 'The party is not Roving.' : rovingRefusal(view, command);
    return scene ? turnRefusal(scene, command) : 'Not while Roving: open combat first.';
  },

  forecast(view, command) {
    if (isRovingCommand(command)) return rovingForecast(view, command);
    return ACTIONS[command.type].forecast?.(sceneOf(view)!, command) ?? null;
  },

  resolve(state, command, cup, view) {
    const play = new Play(state, cup);
    if (isRovingCommand(command)) obey(play, view, command);
    else takeAction(play, sceneOf(view)!, command);
    return toNextChoice(play);
  },

  concede(state, id, cup) {
    const play = new Play(state, cup);
    heed(play, concede(play.field, id));
    return toNextChoice(play);
  },
};
