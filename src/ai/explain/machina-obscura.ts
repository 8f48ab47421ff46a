import { routeOut } from '../../rules/board/flood.ts';
import type { Square } from '../../rules/board/square.ts';
import { attackOf, isRanged, reachRefusal } from '../../rules/machina-obscura/aiming.ts';
import type { MachinaCommand } from '../../rules/machina-obscura/commands.ts';
import { landingChance } from '../../rules/machina-obscura/core/attack.ts';
import { isChoice } from '../../rules/machina-obscura/core/choices.ts';
import {
  actorOf,
  boardFor,
  type Character,
  figureById,
  inHand,
  type MachinaView,
  piecesOf,
  standingEnemies,
} from '../../rules/machina-obscura/field.ts';
import { reachOf } from '../../rules/machina-obscura/reach.ts';
import { bestOf } from '../best.ts';
import { aside, boostsOf, cardDeed, effectOf, oddsOf, passesWithoutRemark, runsOn, strikeOf } from './cards.ts';
import type { Act, Explainer, Line, Reason } from './explainer.ts';
import { closingIn, gainingGround, improves, moving, plainly, sheltering, striking } from './reasons.ts';

type MachinaAct = Act<MachinaView, MachinaCommand>;
type MachinaLine = Line<MachinaView, MachinaCommand>;

const CHORES = {
  reload: 'reloads',
  'pull-lever': 'pulls the lever',
  'open-valve': 'opens the valve',
  'push-barrel': 'rolls the barrel',
} as const;

function deedOf({ view, command }: MachinaAct): string {
  const actor = actorOf(view)!;
  switch (command.type) {
    case 'move':
      return moving('moves', actor.at, command.to);
    case 'attack':
      return `${isRanged(inHand(actor).weapon) ? 'shoots at' : 'strikes'} ${figureById(view, command.target)!.name}`;
    case 'change-weapon':
      return `takes up the ${actor.arms.find(({ weapon }) => weapon.id === command.weapon)!.weapon.name.toLowerCase()}`;
    case 'reload':
    case 'pull-lever':
    case 'open-valve':
    case 'push-barrel':
      return CHORES[command.type];
    default: {
      const target = 'target' in command && figureById(view, command.target);
      return cardDeed(view, command) + (target && target !== actor ? ` on ${target.name}` : '');
    }
  }
}

function chanceToHit(view: MachinaView, attacker: Character, target: Character): number {
  return reachRefusal(boardFor(view), attacker, target)
    ? 0
    : landingChance(attackOf(view, attacker, target, boostsOf(view, attacker)));
}

/** Of the square where the line ends, with the weapon that is by then in hand and the cards that it has shown. */
function whyMove(line: MachinaLine, aimsAt: string | undefined): Reason | null {
  const [{ view }, { view: then }] = [line[0]!, line.at(-1)!];
  const [here, to] = [actorOf(view)!, stopsOf(line).at(-1)!];
  const there = { ...actorOf(then)!, at: to };
  const enemies = standingEnemies(view, here.side);
  const strikes = enemies
    .map((target) => ({
      target,
      chance: chanceToHit(then, there, target),
      otherwise: chanceToHit(then, { ...there, at: here.at }, target),
      pastDefence: true,
    }))
    .filter(({ chance }) => chance > 0);
  const strike = strikes.find(({ target }) => target.id === aimsAt) ?? bestOf(strikes, ({ chance }) => chance);
  if (strike && improves(strike)) return striking(closingIn(strike, isRanged(inHand(there).weapon)), strike);
  const threats = enemies.map((enemy) => ({
    enemy,
    before: chanceToHit(view, enemy, here),
    after: chanceToHit(view, enemy, there),
  }));
  return (
    sheltering('finds a safer place', threats) ??
    gainingGround({ view, board: boardFor(view), pieces: piecesOf(view), figure: here.id, to })
  );
}

const stopsOf = (line: MachinaLine): Square[] => line.flatMap(({ command }) => ('to' in command ? command.to : []));

function stepsOf({ view, command }: MachinaAct): Square[] {
  return command.type === 'move'
    ? routeOut(boardFor(view), reachOf(view, actorOf(view)!, view.turn!.movement), command.to)
    : [];
}

function reason(line: MachinaLine): Reason | null {
  const [first, last] = [line[0]!, line.at(-1)!];
  const { view, command } = first;
  const aimsAt = last.command.type === 'attack' ? last.command.target : undefined;
  if (command.type === 'move') return whyMove(line, aimsAt);
  if (passesWithoutRemark(first)) return null;
  const [deed, attack] = [deedOf(first), aimsAt && oddsOf(last)?.attack];
  if (!attack || line.length > 2) return effectOf(deed, first) ?? plainly(deed, 'ground');
  const target = figureById(view, aimsAt)!;
  if (first === last) return striking(deed, strikeOf(attack, target));
  const otherwise = chanceToHit(view, actorOf(view)!, target);
  return striking(`${deed} to attack ${target.name}`, { ...strikeOf(attack, target), otherwise });
}

export const machinaExplainer: Explainer<MachinaView, MachinaCommand> = {
  actor: ({ view, command }) => (isChoice(command) ? undefined : actorOf(view)),
  runsOn,
  isSecret: ({ command }) => command.type === 'place' || command.type === 'pass',
  deeds: (line) => line.map(deedOf),
  reason,
  aside,
  marks(line) {
    const [steps, { command }] = [line.flatMap(stepsOf), line.at(-1)!];
    const target = ('target' in command ? command.target : undefined) ?? ('at' in command ? command.at : undefined);
    return { target, path: steps.length > 0 ? [actorOf(line[0]!.view)!.at, ...steps] : undefined };
  },
};
