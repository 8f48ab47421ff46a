import type { CommandOf, CyborgCommand } from '../../rules/cyborg-commando/commands.ts';
import { isDeed } from '../../rules/cyborg-commando/content.ts';
import type { Walk } from '../../rules/cyborg-commando/events.ts';
import {
  armOf,
  boardFor,
  type CyborgView,
  type Fighter,
  isFleeing,
  piecesOf,
} from '../../rules/cyborg-commando/field.ts';
import { shotForecast } from '../../rules/cyborg-commando/forecast.ts';
import { foreseeWalks, routeTo, walkRoutes } from '../../rules/cyborg-commando/movement.ts';
import { withOrder, withoutSecondCycle } from '../../rules/cyborg-commando/orders.ts';
import { hitChance, targetsOf, testOf, usefulDamage } from '../../rules/cyborg-commando/shot.ts';
import { forecast } from '../../rules/engine.ts';
import { figureById, ownCopy, withFigure } from '../../rules/match/figures.ts';
import { bestOf } from '../best.ts';
import type { Act, Explainer, Line, Reason } from './explainer.ts';
import { gainingGround, improves, moving, plainly, striking } from './reasons.ts';
import { counted, listed, percent, possessive } from './words.ts';

type CyborgAct = Act<CyborgView, CyborgCommand>;
type CyborgLine = Line<CyborgView, CyborgCommand>;

const PLANNING: ReadonlySet<string> = new Set(['announce', 'revise', 'route']);

const actionName = (fighter: Fighter, action: string): string =>
  isDeed(action) ? action : armOf(fighter, action)!.weapon.name.toLowerCase();

/** The first walk of this phase. Unlike the route that it is part of, everyone sees it. */
function leadingWalk(view: CyborgView): Walk | undefined {
  return walkRoutes(ownCopy(view), view.side).walks.find(({ figure }) => !isFleeing(view, figureById(view, figure)!));
}

function actor({ view, command }: CyborgAct): Fighter | undefined {
  if (command.type === 'ready') return undefined;
  return figureById(view, command.type === 'end-phase' ? leadingWalk(view)?.figure : command.figure);
}

function deedOf(act: CyborgAct): string {
  const { view, command } = act;
  const fighter = actor(act)!;
  switch (command.type) {
    case 'announce':
      return actionName(fighter, command.action);
    case 'route':
      return moving('heads', fighter.at, command.to);
    case 'attack': {
      const pad = command.pad > 0 ? ` and ${command.pad} PAD` : '';
      return `attacks ${figureById(view, command.target)!.name} with the ${actionName(fighter, command.weapon)}${pad}`;
    }
    case 'repair':
      return `repairs ${command.target === fighter.id ? 'itself' : figureById(view, command.target)!.name}`;
    case 'forgo':
      return `forgoes ${actionName(fighter, command.action)} in phase ${command.phase}`;
    default:
      return {
        revise: 'strikes out its second cycle',
        ready: 'lets the turn run as it is planned',
        hack: 'hacks the terminal',
        force: 'forces the blast door',
        'end-phase': 'walks on',
      }[command.type];
  }
}

function deeds(line: CyborgLine): string[] {
  const announced = line.filter(({ command }) => command.type === 'announce').map(deedOf);
  const tally = [...new Set(announced)].map((name) => {
    const times = announced.filter((other) => other === name).length;
    return times > 1 ? `${name} ×${times}` : name;
  });
  const others = line.filter(({ command }) => command.type !== 'announce').map(deedOf);
  return tally.length > 0 ? [...others, `announces ${listed(tally)}`] : others;
}

function asPlanned(line: CyborgLine): Fighter {
  const { view } = line[0]!;
  const fighter = { ...actor(line[0]!)! };
  for (const { command } of line) {
    if (command.type === 'route') fighter.route = routeTo(view, fighter, command.to);
    if (command.type === 'revise') fighter.orders = withoutSecondCycle(fighter);
    if (command.type === 'announce') fighter.orders = withOrder(fighter, command.action, command.cycle);
  }
  return fighter;
}

/** The best of its attacks from where the route leads, if the enemy stood still and it spent no PAD. */
function whyPlan(view: CyborgView, fighter: Fighter): Reason | null {
  const walks = foreseeWalks(withFigure(view, fighter), view.side).filter(({ figure }) => figure === fighter.id);
  const shots = fighter.orders.flatMap(({ action, phase, fate }) => {
    const weapon = fate === 'due' && armOf(fighter, action)?.weapon;
    const attacker = { ...fighter, at: walks.findLast((walk) => walk.phase < phase)?.path.at(-1) ?? fighter.at };
    const then = withFigure(view, attacker);
    return (weapon ? targetsOf(then, attacker, weapon) : []).map((target) => {
      const { chance, victims } = shotForecast(then, {
        attacker,
        weapon: armOf(fighter, action)!.weapon,
        target,
        pad: 0,
      });
      return { target, chance, phase, action, harm: usefulDamage(victims[0]!.distribution, target.ip) };
    });
  });
  const shot = bestOf(shots, ({ harm }) => harm);
  if (shot && shot.harm > 0)
    return striking(
      `lines up the ${actionName(fighter, shot.action)} on ${shot.target.name} for phase ${shot.phase}`,
      shot,
    );
  const to = walks.at(-1)?.path.at(-1) ?? fighter.at;
  return gainingGround({ view, board: boardFor(view), pieces: piecesOf(view), figure: fighter.id, to });
}

function whyAttack(view: CyborgView, { figure, weapon: id, target: aimsAt, pad }: CommandOf<'attack'>): Reason {
  const [attacker, target] = [figureById(view, figure)!, figureById(view, aimsAt)!];
  const { weapon } = armOf(attacker, id)!;
  const shot = { attacker, weapon, target, pad };
  const { chance, victims } = shotForecast(view, shot);
  const strike = { target, chance, otherwise: hitChance(testOf(view, { ...shot, pad: 0 })), fells: victims[0]!.falls };
  if (improves(strike)) return striking(`spends ${pad} PAD on ${target.name}`, strike);
  const caught = victims.filter(({ friendly }) => !friendly).length - 1;
  if (caught > 0) return striking(`catches ${target.name} and ${counted(caught, 'other')} in one burst`, strike);
  const defences = Object.values(target.profile.defences);
  const weakest = defences.filter((value) => value <= target.profile.defences[weapon.form]).length === 1;
  return striking(
    weakest ? `goes for ${possessive(target.name)} weakest defence, ${weapon.form}` : `attacks ${target.name}`,
    strike,
  );
}

function reason(line: CyborgLine): Reason | null {
  const { view, command } = line[0]!;
  if (PLANNING.has(command.type)) return whyPlan(view, asPlanned(line));
  if (command.type === 'attack') return whyAttack(view, command);
  const walk = command.type === 'end-phase' && leadingWalk(view);
  if (walk)
    return gainingGround({
      view,
      board: boardFor(view),
      pieces: piecesOf(view),
      figure: walk.figure,
      to: walk.path.at(-1)!,
    });
  const odds = forecast(view, command);
  return odds && plainly(`${deedOf(line[0]!)}: ${percent(odds.chance)}`, command.type);
}

export const cyborgExplainer: Explainer<CyborgView, CyborgCommand> = {
  actor,
  runsOn: (act, next) => PLANNING.has(act.command.type) && PLANNING.has(next.command.type),
  isSecret: ({ command }) => PLANNING.has(command.type) || command.type === 'ready',
  deeds: (line) => (line[0]!.command.type === 'end-phase' && !actor(line[0]!) ? ['plays on'] : deeds(line)),
  reason,
  marks(line) {
    const { command } = line[0]!;
    const fighter = line.some((act) => act.command.type === 'route') ? asPlanned(line) : null;
    return {
      path: fighter ? [fighter.at, ...fighter.route] : undefined,
      target: 'target' in command ? command.target : undefined,
    };
  },
};
