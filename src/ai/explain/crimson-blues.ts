import type { Square } from '../../rules/board/square.ts';
import { ACTIONS } from '../../rules/crimson-blues/actions/catalogue.ts';
import { armourRow } from '../../rules/crimson-blues/armour.ts';
import type { CrimsonCommand } from '../../rules/crimson-blues/commands.ts';
import {
  actorOf,
  boardFor,
  type CrimsonView,
  figureById,
  piecesOf,
  standingEnemies,
} from '../../rules/crimson-blues/field.ts';
import { armOf, type Figure } from '../../rules/crimson-blues/figure.ts';
import type { CrimsonForecast } from '../../rules/crimson-blues/forecast.ts';
import { afterWalking, routeWithin } from '../../rules/crimson-blues/reach.ts';
import { lineUp, shotCheck, shotRefusal } from '../../rules/crimson-blues/shot.ts';
import { forecast } from '../../rules/engine.ts';
import { bestOf } from '../best.ts';
import type { Act, Explainer, Line, Reason } from './explainer.ts';
import { closingIn, gainingGround, improves, moving, plainly, sheltering, striking } from './reasons.ts';
import { counted, listed, percent, possessive } from './words.ts';

type CrimsonAct = Act<CrimsonView, CrimsonCommand>;
type CrimsonLine = Line<CrimsonView, CrimsonCommand>;

/** Of the damage expected to its worst victim. A figure with less is reached only by a stray throw or a far fragment. */
const LEAST_SHARE_OF_A_BLAST = 0.25;

const VERBS: Readonly<Record<CrimsonCommand['type'], string>> = {
  move: 'moves',
  sprint: 'sprints',
  rove: 'moves',
  'take-cover': 'takes cover',
  'aimed-fire': 'shoots at',
  'reaction-fire': 'snaps a shot at',
  'run-and-gun': 'fires on the run at',
  'suppressive-fire': 'lays suppressive fire',
  'indirect-fire': 'lobs a shell',
  throw: 'throws a grenade',
  melee: 'strikes',
  frenzy: 'tears into',
  charge: 'charges',
  pounce: 'pounces on',
  reload: 'reloads',
  'clear-jam': 'clears the jam',
  overwatch: 'goes on Overwatch',
  rally: 'rallies the others',
  dread: 'spreads dread',
  smoke: 'throws smoke',
  'first-aid': 'gives first aid to',
  stabilise: 'stabilises',
  'end-turn': 'ends the turn',
  wait: 'waits',
  engage: 'opens the Engagement',
  'slip-past': 'slips past',
  'force-door': 'forces the door on',
};

/** The firer's best chance with Aimed Fire. */
export function chanceToBeHit(view: CrimsonView, firer: Figure, target: Figure): number {
  const shots = firer.arms
    .filter(({ weapon }) => weapon.kind === 'gun' && armourRow(target.creature.armour, weapon.penetration).savesOn > 1)
    .map(({ weapon }) => lineUp(boardFor(view), { firer, weapon, target, mode: 'aimed-fire' }));
  return Math.max(0, ...shots.filter((shot) => !shotRefusal(shot)).map((shot) => shotCheck(shot).chance));
}

const actor = ({ view, command }: CrimsonAct): Figure | undefined =>
  'figure' in command ? figureById(view, command.figure) : actorOf(view);
const oddsOf = ({ view, command }: CrimsonAct): CrimsonForecast | null =>
  forecast(view, command) as CrimsonForecast | null;
const stopsOf = (line: CrimsonLine): Square[] => line.flatMap(({ command }) => ('to' in command ? command.to : []));

function stepsOf(act: CrimsonAct): Square[] {
  return 'to' in act.command ? routeWithin(act.view, actor(act)!, Infinity, act.command.to) : [];
}

function deedOf(act: CrimsonAct): string {
  const { view, command } = act;
  const verb = VERBS[command.type];
  if ('to' in command) return moving(verb, actor(act)!.at, command.to);
  if (!('target' in command)) return verb;
  const target = figureById(view, command.target)!;
  if (!('weapon' in command)) return `${verb} ${target.id === actor(act)!.id ? 'itself' : target.name}`;
  return `${verb} ${target.name} (${ACTIONS[command.type].name}, ${armOf(actor(act)!, command.weapon)!.weapon.name})`;
}

/** Moves that follow one another are told as one. */
function deeds(line: CrimsonLine): string[] {
  return line.flatMap((act, i) => {
    if (!('to' in act.command)) return deedOf(act);
    if (line[i + 1] && 'to' in line[i + 1]!.command) return [];
    const first = line.findLastIndex(({ command }, j) => j < i && !('to' in command)) + 1;
    return deedOf({ ...act, view: line[first]!.view });
  });
}

function aimedAttack(line: CrimsonLine): { reason: Reason; prepared: boolean } | null {
  const { view, command } = line.at(-1)!;
  const odds = oddsOf({ view, command });
  if (!odds || !('weapon' in command && 'target' in command)) return null;
  const target = figureById(view, command.target)!;
  const unmoved = afterWalking(view, actorOf(view)!, [actor(line[0]!)!.at]);
  const moved = stopsOf(line).length > 0;
  const otherwise = moved ? (oddsOf({ view: unmoved, command })?.chance ?? 0) : odds.chance;
  const strike = { target, chance: odds.chance, otherwise, fells: odds.victims[0]?.down };
  const flanks = odds.modifiers.some(({ rule }) => rule === 'crimson/flanking');
  const prepared = improves(strike) && !('attribute' in command);
  const flanking = moved ? `flanks ${target.name}` : `${VERBS[command.type]} ${possessive(target.name)} open flank`;
  const deed = flanks ? flanking : prepared ? closingIn(strike) : `${VERBS[command.type]} ${target.name}`;
  return { reason: striking(deed, strike), prepared: flanks || improves(strike) };
}

function otherDeed(act: CrimsonAct): Reason | null {
  const { view, command } = act;
  const [verb, odds] = [VERBS[command.type], oddsOf(act)];
  if (odds && odds.expectedDamage > 0) {
    const enemies = odds.victims.filter(({ friendly }) => !friendly);
    const worst = bestOf(enemies, ({ mean }) => mean)!;
    const caught = enemies.filter(({ mean }) => mean >= LEAST_SHARE_OF_A_BLAST * worst.mean);
    const target = figureById(view, worst.figure)!;
    const others = caught.length > 1 ? ` and ${counted(caught.length - 1, 'other')}` : '';
    const text = `${verb} at ${target.name}${others}: ${percent(odds.chance)} to land it`;
    return { text, topic: command.type, about: caught.map(({ figure }) => figure) };
  }
  if (odds && odds.others.length > 0 && (command.type === 'suppressive-fire' || command.type === 'dread')) {
    const shaken = odds.others.map(({ figure }) => figureById(view, figure)!);
    const names =
      shaken.length > 3 ? counted(shaken.length, 'enemy', 'enemies') : listed(shaken.map(({ name }) => name));
    const text = `${verb} on ${names}: ${percent(odds.chance)} to shake${shaken.length > 1 ? ' one or more' : ''}`;
    return plainly(text, command.type, ...shaken);
  }
  if (!('target' in command)) return null;
  const chance = odds && odds.chance < 1 ? `: ${percent(odds.chance)}` : '';
  return plainly(deedOf(act) + chance, command.type, figureById(view, command.target)!);
}

function shelter(line: CrimsonLine): Reason | null {
  const { view } = line[0]!;
  const start = actor(line[0]!)!;
  const open = figureById(afterWalking(view, start, stopsOf(line).slice(-1)), start.id)!;
  const covers = line.findLast(({ command }) => 'to' in command || command.type === 'take-cover')?.command.type;
  const against = (before: Figure, after: Figure): Parameters<typeof sheltering>[1] =>
    standingEnemies(view, start.side).map((enemy) => ({
      enemy,
      before: chanceToBeHit(view, enemy, before),
      after: chanceToBeHit(line.at(-1)!.view, enemy, after),
    }));
  if (covers !== 'take-cover') return sheltering('gets out of the line of fire', against(start, open));
  const covered: Figure = { ...open, statuses: [...open.statuses, 'cover'] };
  return sheltering('takes cover', against(start, covered)) ?? sheltering('takes cover', against(open, covered));
}

function reason(line: CrimsonLine): Reason | null {
  const { view } = line[0]!;
  const figure = actor(line[0]!);
  if (!figure) return null;
  const attack = aimedAttack(line);
  if (attack?.prepared) return attack.reason;
  const to = stopsOf(line).at(-1) ?? figure.at;
  const chore = line.find(({ command }) => !('to' in command) && command.type !== 'end-turn');
  return (
    (attack ? null : otherDeed(line.at(-1)!)) ??
    shelter(line) ??
    attack?.reason ??
    (chore && stopsOf(line).length === 0 ? plainly(deedOf(chore), 'ground') : null) ??
    gainingGround({ view, board: boardFor(view), pieces: piecesOf(view), figure: figure.id, to })
  );
}

function aside({ command }: CrimsonAct): string | null {
  return command.type === 'overwatch' ? 'it will fire at the first enemy who moves in its sight and range' : null;
}

export const crimsonExplainer: Explainer<CrimsonView, CrimsonCommand> = {
  actor,
  runsOn: (act) => act.view.engagement !== null && act.command.type !== 'end-turn' && !oddsOf(act),
  isSecret: ({ view }) => view.engagement === null,
  deeds,
  reason,
  aside,
  marks(line) {
    const [steps, { command }] = [line.flatMap(stepsOf), line.at(-1)!];
    const target = 'target' in command ? command.target : 'at' in command ? command.at : undefined;
    return { target, path: steps.length > 0 ? [actor(line[0]!)!.at, ...steps] : undefined };
  },
};
