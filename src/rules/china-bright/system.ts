import { mapSize } from '../board/grid-map.ts';
import { concede } from '../match/referee.ts';
import type { RuleSystem } from '../match/rule-system.ts';
import type { Transition } from '../match/table.ts';
import { awarenessChoices, awarenessOf } from './awareness.ts';
import { legalCommands, refusal } from './choices.ts';
import { type ChinaCommand, COMMAND_SCHEMAS, type CommandOf, isClause } from './commands.ts';
import { amended } from './declaring.ts';
import type { ChinaEvent } from './events.ts';
import { actorOf, type ChinaState, type ChinaView, piecesOf } from './field.ts';
import { act, beginBattle, playOn } from './flow.ts';
import { type ChinaForecast, declarationForecast } from './forecast.ts';
import { takeHit } from './harm.ts';
import { recover } from './healing.ts';
import { ODDS } from './odds.ts';
import { Play } from './play.ts';
import { rollPool, settleDice } from './rolling.ts';
import { CHINA_OPTIONS, CHINA_RULES } from './rulebook.ts';
import { type ChinaScenario, scenarioSchema } from './scenario.ts';
import { fieldOf } from './set-up.ts';
import { takeTrauma } from './trauma.ts';
import { imagine, sideToAct, viewFor } from './view.ts';
import { woundChoices } from './wounding.ts';

export interface ChinaShapes {
  scenario: ChinaScenario;
  state: ChinaState;
  view: ChinaView;
  command: ChinaCommand;
  event: ChinaEvent;
  forecast: ChinaForecast;
}

function flex(play: Play, { figure, height }: CommandOf<'flex'>): void {
  const character = play.character(figure);
  const from = awarenessOf(play.field, character);
  character.flex = awarenessChoices(play.field, character).find((choice) => choice.height === height)!.flex;
  character.chosen = true;
  play.tell({ type: 'flexed', rule: 'china/flex', figure, from, to: awarenessOf(play.field, character) });
}

function carryOut(play: Play, command: ChinaCommand): void {
  const actor = actorOf(play.field)!;
  switch (command.type) {
    case 'rest':
    case 'stay-active':
      recover(play, actor, command);
      return play.next();
    case 'flex':
      return flex(play, command);
    case 'ready':
      return play.next();
    case 'declare':
      play.tell({ type: 'declared', rule: 'china/declare', figure: actor.id, declaration: actor.declaration! });
      return play.next();
    case 'roll':
      return rollPool(play, actor);
    case 'settle':
      return settleDice(play, actor, command);
    case 'act':
      return act(play);
    case 'take-wound':
      return takeHit(
        play,
        woundChoices(actor, play.field.hits[0]!).find(({ height }) => height === command.box),
      );
    case 'trauma':
      return takeTrauma(play, command);
    default:
      actor.declaration = amended(actor.declaration!, command);
  }
}

function toNextCommand(play: Play): Transition<ChinaState, ChinaEvent> {
  playOn(play);
  return { state: play.field, events: play.events };
}

export const chinaBright: RuleSystem<ChinaShapes> = {
  id: 'china-bright',
  name: 'China Bright',
  rulebook: CHINA_RULES,
  optionalRules: CHINA_OPTIONS,
  odds: ODDS,
  scenarioSchema,
  commandSchemas: COMMAND_SCHEMAS,
  formalities: ['roll', 'act'],
  sizeOf: ({ map }) => mapSize(map),
  sideToAct,
  pieces: piecesOf,
  viewFor,
  imagine,
  holdsSecrets: () => false,
  reveals: () => false,
  legalCommands: (view) => legalCommands(view, view.side),
  refusal: (view, command) => refusal(view, view.side, command),

  setUp(scenario, common, cup) {
    const play = new Play(fieldOf(scenario, common), cup);
    beginBattle(play, scenario);
    return toNextCommand(play);
  },

  /** A part of a declaration is forecast as the whole declaration's roll, were it to end there. */
  forecast(view, command) {
    const actor = actorOf(view)!;
    if (isClause(command))
      return declarationForecast(view, { ...actor, declaration: amended(actor.declaration!, command) });
    return command.type === 'declare' || command.type === 'roll' ? declarationForecast(view, actor) : null;
  },

  resolve(state, command, cup) {
    const play = new Play(state, cup);
    carryOut(play, command);
    return toNextCommand(play);
  },

  concede(state, side, cup) {
    const play = new Play(state, cup);
    play.heed(concede(play.field, side));
    return toNextCommand(play);
  },
};
