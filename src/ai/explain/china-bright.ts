import { awarenessChoices, declaringOrder } from '../../rules/china-bright/awareness.ts';
import { type Body, tierOf, woundPenalty } from '../../rules/china-bright/body.ts';
import { type ChinaCommand, type CommandOf, isClause } from '../../rules/china-bright/commands.ts';
import { amended } from '../../rules/china-bright/declaring.ts';
import {
  actorOf,
  armOf,
  boardFor,
  type Character,
  type ChinaView,
  enemiesOf,
  piecesOf,
} from '../../rules/china-bright/field.ts';
import { type ActionOdds, declarationForecast } from '../../rules/china-bright/forecast.ts';
import { landName, landsIn } from '../../rules/china-bright/land.ts';
import { rangeOf } from '../../rules/china-bright/pool.ts';
import { placeAimedAt, reachRefusal, wayTo } from '../../rules/china-bright/reach.ts';
import { facesShown, withMastersSet } from '../../rules/china-bright/rolling.ts';
import { afterTrauma } from '../../rules/china-bright/trauma.ts';
import { plightOf, woundChoices, wounded } from '../../rules/china-bright/wounding.ts';
import { figureById, withFigure } from '../../rules/match/figures.ts';
import { bestOf } from '../best.ts';
import type { Act, Explainer, Line, Reason } from './explainer.ts';
import { closingIn, gainingGround, improves, moving, plainly, sheltering, striking } from './reasons.ts';
import { counted, listed, percent } from './words.ts';

type ChinaAct = Act<ChinaView, ChinaCommand>;
type ChinaLine = Line<ChinaView, ChinaCommand>;

const VERBS = { attack: 'attacks', shove: 'shoves', 'first-aid': 'gives first aid to', douse: 'douses' } as const;

function actor({ view, command }: ChinaAct): Character | undefined {
  return 'figure' in command ? figureById(view, command.figure) : actorOf(view);
}

function deedOf(act: ChinaAct): string {
  const { view, command } = act;
  const target = 'target' in command ? figureById(view, command.target)!.name : '';
  const weapon = 'weapon' in command ? `with the ${armOf(actor(act)!, command.weapon)!.weapon.name.toLowerCase()}` : '';
  switch (command.type) {
    case 'move':
    case 'sprint':
      return moving(`${command.type}s`, actor(act)!.at, command.to);
    case 'attack':
    case 'shove':
    case 'first-aid':
    case 'douse':
      return `${VERBS[command.type]} ${target} ${weapon}`.trim();
    case 'called-shot':
      return `calls a shot on ${target} ${weapon} (${command.part}, box ${command.box})`;
    case 'attack-armour':
      return `attacks the armour of ${target} ${weapon}`;
    case 'alternative':
      return `keeps ${target} as its alternative`;
    case 'set-target-dice':
      return `sets its Target Dice to ${listed(command.faces.map(String))}`;
    case 'flex':
      return `flexes its Awareness to Height ${command.height}`;
    case 'rest':
      return `rests, with its Health at Height ${command.height}`;
    case 'take-wound':
      return `takes the wound in box ${command.box} (${tierOf(command.box)})`;
    case 'trauma':
      return `turns the wound in box ${command.box} into a trauma (${command.part})`;
    case 'settle': {
      const masters = command.masters.length > 0 && `sets its Master Dice to ${listed(command.masters.map(String))}`;
      const again = command.again.length > 0 && `rolls ${command.again.length} of its dice again`;
      return listed([masters, again].filter((part) => part !== false)) || 'keeps its dice';
    }
    case 'declare':
      return actor(act)!.declaration!.actions.length > 0 ? 'adds nothing to its declaration' : 'declares no action';
    case 'ready':
      return view.step === 'flex' ? 'starts the round' : 'keeps its wounds';
    default:
      return {
        guard: 'guards',
        'stay-active': 'stays active',
        roll: 'rolls',
        act: 'acts',
      }[command.type];
  }
}

function asDeclared(line: ChinaLine): Character {
  const character = actor(line[0]!)!;
  const clauses = line.map(({ command }) => command).filter(isClause);
  return { ...character, declaration: clauses.reduce(amended, character.declaration!) };
}

/** Of each action, with null for one that does not reach. */
function oddsOf(view: ChinaView, character: Character): (ActionOdds | null)[] {
  const from = character.declaration!.to ?? character.at;
  return (declarationForecast(view, character)?.actions ?? []).map((odds) => {
    const range = rangeOf(character, odds.action);
    const to = placeAimedAt(view, character, range, figureById(view, odds.action.target)!);
    return reachRefusal(view, from, range, to) ? null : odds;
  });
}

function whyAct(view: ChinaView, character: Character): Reason | null {
  const all = oddsOf(view, character);
  const odds = bestOf(all, (each) => (each ? each.works + each.fells : -1));
  if (!odds) return null;
  const { action, works, fells } = odds;
  const target = figureById(view, action.target)!;
  if (action.do !== 'attack') return plainly(`${VERBS[action.do]} ${target.name}: ${percent(works)}`, 'act', target);
  const unmoved = { ...character, declaration: { ...character.declaration!, to: null } };
  const strike = { target, chance: works, fells, otherwise: oddsOf(view, unmoved)[all.indexOf(odds)]?.works ?? 0 };
  if (improves(strike)) return striking(closingIn(strike, rangeOf(character, action) > 1), strike);
  const deed = action.call === 'armour' ? 'goes for the armour of' : action.call ? 'calls a shot on' : 'attacks';
  return striking(`${character.declaration!.guard ? 'guards, and ' : ''}${deed} ${target.name}`, strike);
}

/** Against the attacks that have been declared on it. */
function whyGuard(view: ChinaView, character: Character): Reason | null {
  const withDeclaration = (guard: boolean): ChinaView =>
    withFigure(view, { ...character, declaration: { ...character.declaration!, guard } });
  const chanceOf = (enemy: Character, guard: boolean): number =>
    declarationForecast(withDeclaration(guard), enemy)?.actions.find(({ action }) => action.target === character.id)
      ?.works ?? 0;
  const threats = enemiesOf(view, character.side).map((enemy) => ({
    enemy,
    before: chanceOf(enemy, false),
    after: chanceOf(enemy, true),
  }));
  return sheltering('guards', threats);
}

function reason(line: ChinaLine): Reason | null {
  const { view, command } = line[0]!;
  if (command.type === 'trauma') return plainly(deedOf(line[0]!), 'trauma');
  if (!isClause(command) && command.type !== 'declare') return null;
  const character = asDeclared(line);
  const { to, guard } = character.declaration!;
  const walk = { view, board: boardFor(view), pieces: piecesOf(view), figure: character.id, to: to ?? character.at };
  return whyAct(view, character) ?? (guard ? whyGuard(view, character) : null) ?? gainingGround(walk);
}

function whyFlex(view: ChinaView, character: Character, command: CommandOf<'flex'>): string {
  const { flex, width } = awarenessChoices(view, character).find(({ height }) => height === command.height)!;
  const order = declaringOrder(withFigure(view, { ...character, flex }));
  const slower = order
    .slice(
      0,
      order.findIndex(({ id }) => id === command.figure),
    )
    .filter(({ side }) => side !== view.side);
  return `as things stand it then declares after ${counted(slower.length, 'enemy', 'enemies')}, with a Width of ${width}`;
}

function whySettle({ dice }: Character, { masters, again }: CommandOf<'settle'>): string | null {
  const kept = withMastersSet(dice, masters).filter((_, i) => !again.includes(i));
  const lands = listed(landsIn(facesShown(kept)).map(landName));
  if (again.length === 0) return lands ? `that makes ${lands}` : null;
  return lands ? `it keeps ${lands}, and tries for more` : 'it tries for a land';
}

function conditionOf(body: Body): string {
  const [plight, penalty] = [plightOf(body), woundPenalty(body)];
  if (plight) return `it is then ${plight}`;
  return `it stays on its feet, and its wounds then cost it ${penalty > 0 ? counted(penalty, 'die', 'dice') : 'no dice'}`;
}

function aside(act: ChinaAct): string | null {
  const { view, command } = act;
  const character = actor(act)!;
  switch (command.type) {
    case 'flex':
      return whyFlex(view, character, command);
    case 'settle':
      return whySettle(character, command);
    case 'take-wound': {
      const wound = woundChoices(character, view.hits[0]!).find(({ height }) => height === command.box)!;
      return conditionOf(wounded(character, wound));
    }
    case 'trauma':
      return `that empties the box; ${conditionOf({ ...character, ...afterTrauma(character, command) })}`;
    default:
      return null;
  }
}

export const chinaExplainer: Explainer<ChinaView, ChinaCommand> = {
  actor,
  runsOn: ({ command }) => isClause(command),
  isSecret: () => false,
  deeds: (line) => line.filter(({ command }, i) => i === 0 || command.type !== 'declare').map(deedOf),
  reason,
  aside,
  marks(line) {
    const [{ view, command }, from] = [line[0]!, actor(line[0]!)];
    return {
      target: line.flatMap((act) => ('target' in act.command ? act.command.target : []))[0],
      path: 'to' in command ? [from!.at, ...wayTo(view, from!, command.to, command.type === 'sprint')] : undefined,
    };
  },
};
