// From a command in a battle to the benches' numbers.
import { isLit } from '../../rules/board/light.ts';
import { sees, type Sight, sightOf } from '../../rules/board/sight.ts';
import { distance } from '../../rules/board/square.ts';
import { TERRAIN } from '../../rules/board/terrain.ts';
import { chosenArm, sceneOf } from '../../rules/crimson-blues/actions/action.ts';
import { type MeleeCommand, plannedStrike } from '../../rules/crimson-blues/actions/melee.ts';
import { plannedShot } from '../../rules/crimson-blues/actions/shooting.ts';
import { aimOf } from '../../rules/crimson-blues/attributes.ts';
import type { CommandOf, CrimsonCommand } from '../../rules/crimson-blues/commands.ts';
import { isFixed } from '../../rules/crimson-blues/cover.ts';
import { boardFor, type CrimsonView, figureById } from '../../rules/crimson-blues/field.ts';
import { type Figure, has } from '../../rules/crimson-blues/figure.ts';
import type { CrimsonForecast, SideRoll } from '../../rules/crimson-blues/forecast.ts';
import { crimsonBlues } from '../../rules/crimson-blues/system.ts';
import { totalOf } from '../../rules/match/rule.ts';
import { type Sample, sample } from '../bench.ts';
import { coverLike } from '../firing-range.ts';
import { CLEAR, ringAround, ringsOfMisses } from './blasts.ts';
import { attackerValues, FURTHEST, reflexOf, scoreOf, victimValues } from './cast.ts';
import { check, longContest, several, suppression } from './checks.ts';
import { lob, shellValues } from './lob.ts';
import { melee } from './melee.ts';
import { gunValues, shot } from './shot.ts';

function inShrubbery({ objects }: Sight): boolean {
  return objects.some(({ terrain }) => terrain === TERRAIN.s);
}

/** The target first, and then those who stand to lose most. */
function victimsIn(view: CrimsonView, { victims }: CrimsonForecast, target?: string): Figure[] {
  return victims
    .toSorted((a, b) => Number(b.figure === target) - Number(a.figure === target) || b.mean - a.mean)
    .map(({ figure }) => figureById(view, figure)!);
}

function ofShot(view: CrimsonView, command: Parameters<typeof plannedShot>[1], forecast: CrimsonForecast): Sample[] {
  const {
    firer,
    weapon,
    target,
    sight,
    cover,
    targetLit,
    earlierShots,
    distance: range,
  } = plannedShot(sceneOf(view)!, command);
  return victimsIn(view, forecast, target.id).map((victim) =>
    sample(victim.name, shot, {
      range: Math.min(range, FURTHEST),
      mode: command.type,
      earlier: command.type === 'reaction-fire' ? earlierShots! : 0,
      cover: inShrubbery(sight) && cover !== 'full' ? 'shrubbery' : coverLike(sight),
      stance: isFixed(target) ? 'fixed' : has(target, 'cover') ? 'cover' : 'standing',
      dark: !targetLit,
      aim: aimOf(firer.creature),
      ...attackerValues(firer, 'firearms'),
      ...gunValues(weapon),
      ...victimValues(victim, view.options.criticalsAllToChp),
      reflex: reflexOf(victim.creature),
      ring: weapon.burst ? ringAround(view, weapon, target.at, victim.at) : 0,
    }),
  );
}

function ofLob(view: CrimsonView, command: CommandOf<'throw' | 'indirect-fire'>, forecast: CrimsonForecast): Sample[] {
  const scene = sceneOf(view)!;
  const { actor, board } = scene;
  const { weapon } = chosenArm(scene, command);
  const thrown = {
    range: Math.min(distance(actor.at, command.at), FURTHEST),
    dark: !isLit(board, command.at),
    blind: !sees(board, actor.at, command.at),
    aim: aimOf(actor.creature),
    ...attackerValues(actor, weapon.kind === 'thrown' ? 'throwing' : 'firearms'),
    ...shellValues(weapon),
  };
  if (forecast.victims.length === 0) return [sample(weapon.name, lob, { ...thrown, ring: CLEAR })];
  return victimsIn(view, forecast).map((victim) => {
    const near = ringsOfMisses(view, weapon, command.at, victim.at).filter((ring) => ring < CLEAR);
    return sample(victim.name, lob, {
      ...thrown,
      ...victimValues(victim, view.options.criticalsAllToChp),
      reflex: reflexOf(victim.creature),
      ring: ringAround(view, weapon, command.at, victim.at),
      misses: near.join() || `${CLEAR}`,
    });
  });
}

function ofStrike(view: CrimsonView, command: MeleeCommand): Sample {
  const { attacker, target, weapon, attribute } = plannedStrike(sceneOf(view)!, command);
  return sample(target.name, melee, {
    mode: command.type,
    attribute,
    score: attacker.creature.attributes[attribute],
    against: target.creature.attributes[attribute],
    damage: weapon.damage,
    penetration: weapon.penetration,
    ...attackerValues(attacker, 'melee'),
    ...victimValues(target, view.options.criticalsAllToChp),
  });
}

function ofContest(view: CrimsonView, { type, figure, target }: CommandOf<'slip-past' | 'force-door'>): Sample {
  const [own, guard, board] = [figureById(view, figure)!, figureById(view, target)!, boardFor(view)];
  return sample(guard.name, longContest, {
    type,
    score: own.creature.attributes[type === 'slip-past' ? 'dex' : 'str'],
    against: guard.creature.attributes[type === 'slip-past' ? 'per' : 'str'],
    range: distance(own.at, guard.at),
    shrubbery: inShrubbery(sightOf(board, guard.at, own.at)),
    dark: !isLit(board, own.at),
  });
}

function ofRoll(view: CrimsonView, { figure, check: made }: SideRoll): Sample {
  const modifier = totalOf(made.modifiers);
  return sample(`${figureById(view, figure)!.name}’s own roll`, check, {
    attribute: scoreOf(made) - modifier,
    modifier,
  });
}

export function crimsonSamples(view: CrimsonView, command: CrimsonCommand): Sample[] {
  const forecast = crimsonBlues.forecast(view, command);
  if (!forecast) return [];
  const { others } = forecast;
  const scores = others.map((roll) => scoreOf(roll.check)).join();
  switch (command.type) {
    case 'aimed-fire':
    case 'reaction-fire':
    case 'run-and-gun':
      return [...ofShot(view, command, forecast), ...others.map((roll) => ofRoll(view, roll))];
    case 'melee':
    case 'frenzy':
    case 'charge':
    case 'pounce':
      return [ofStrike(view, command), ...others.map((roll) => ofRoll(view, roll))];
    case 'throw':
    case 'indirect-fire':
      return ofLob(view, command, forecast);
    case 'suppressive-fire': {
      const det = others.map(({ figure }) => figureById(view, figure)!.creature.attributes.det).join();
      return [
        sample('Everyone under fire', suppression, {
          det,
          weight: chosenArm(sceneOf(view)!, command).weapon.suppression!,
        }),
      ];
    }
    case 'slip-past':
    case 'force-door':
      return [ofContest(view, command)];
    case 'rove':
    case 'wait':
      return [sample('The sentries', several, { scores, asks: 'none' })];
    case 'dread':
      return [sample('Everyone daunted', several, { scores, asks: 'one-fails' })];
    default:
      return forecast.check ? [ofRoll(view, { figure: view.turn!.figure, check: forecast.check })] : [];
  }
}
