// The flow of an Engagement from one choice to the next.
import type { Scene } from './actions/action.ts';
import { ACTIONS } from './actions/catalogue.ts';
import { apOf, fullStamina } from './attributes.ts';
import { save } from './check.ts';
import type { TurnCommand } from './commands.ts';
import { partyHasRetreated, partyIsInTheClear, returnToRoving } from './engagement.ts';
import { actorOf } from './field.ts';
import { type Figure, has, isStanding } from './figure.ts';
import { setCondition, sufferSpecialDamage } from './harm.ts';
import type { Play } from './play.ts';
import { decide, endRound } from './rounds.ts';
import { liftClouds } from './smoke.ts';
import { lookAround } from './spotting.ts';

/** A figure's place in the order has come up. It may have no turn to take. */
function beginTurn(play: Play, figure: Figure): void {
  const { field } = play;
  figure.active = false;
  liftClouds(play, ({ thrower, until }) => thrower === figure.id && until <= field.round);
  if (figure.condition === 'downed' && --figure.turnsToLive === 0) setCondition(play, figure, 'dead');
  if (!isStanding(figure) || !figure.engaged) return;
  figure.active = true;
  play.dropStatuses(figure, 'fixed', 'overwatch');
  field.turn = { figure: figure.id, ap: apOf(figure), done: [] };
  play.tell(figure.knownTo, { type: 'turn', rule: 'crimson/initiative', figure: figure.id, ap: field.turn.ap });
  sufferSpecialDamage(play, figure);
}

function finishTurn(play: Play, figure: Figure, apLeft: number): void {
  play.field.turn = null;
  figure.active = false;
  if (!isStanding(figure)) return;
  // crimson/stamina
  figure.stamina = Math.min(fullStamina(figure.creature), figure.stamina + apLeft);
  play.dropStatuses(figure, 'suppressed');
  for (const status of ['burning', 'bleeding'] as const) {
    if (
      has(figure, status) &&
      play.test(figure, save(figure.creature, 'fortitude'), 'recover', 'crimson/other-saves')
    ) {
      play.setStatus(figure, status, false, 'crimson/special-damage');
    }
  }
}

/** Plays on until somebody has a choice to make, or the battle is over. */
export function playOn(play: Play): void {
  const { field } = play;
  for (lookAround(play); !decide(play, false) && field.engagement; lookAround(play)) {
    const actor = actorOf(field);
    const next = field.engagement.order.map((id) => play.figure(id)).find((figure) => figure.active);
    if (partyIsInTheClear(play)) {
      returnToRoving(play, 'cleared');
      endRound(play);
    } else if (actor && field.turn) {
      if (isStanding(actor) && field.turn.ap > 0 && field.turn.done.at(-1) !== 'end-turn') return;
      finishTurn(play, actor, field.turn.ap);
    } else if (next) {
      beginTurn(play, next);
    } else {
      if (field.engagement.surprise) field.engagement = { ...field.engagement, surprise: null };
      if (partyIsInTheClear(play)) continue;
      if (partyHasRetreated(play)) returnToRoving(play, 'retreated');
      endRound(play);
    }
  }
}

export function takeAction(play: Play, scene: Scene, command: TurnCommand): void {
  const action = ACTIONS[command.type];
  const { turn } = scene;
  play.field.turn = { ...turn, ap: turn.ap - action.ap, done: [...turn.done, command.type] };
  play.figure(turn.figure).stamina -= action.stamina ?? 0;
  action.perform(play, scene, command);
}
