import type { Attack } from '../../rules/machina-obscura/core/attack.ts';
import type { VesselCommand } from '../../rules/machina-vessels/commands.ts';
import { collisionDice } from '../../rules/machina-vessels/course.ts';
import { actorOf, figureById, SPEEDS, type VesselView } from '../../rules/machina-vessels/field.ts';
import { lengthsBetween, rakes } from '../../rules/machina-vessels/gunnery.ts';
import { SPEED_NAMES } from '../../rules/machina-vessels/speed.ts';
import { machinaVessels } from '../../rules/machina-vessels/system.ts';
import { type Lab, type Sample, sample } from '../bench.ts';
import { attackAnswered, counts } from '../machina-obscura/cards.ts';
import { otherRolls } from '../machina-obscura/other-rolls.ts';
import { gunfire, gunnerValues, weaponValues } from './gunfire.ts';

const others = otherRolls();

function ofAttack(view: VesselView, attack: Attack): Sample {
  const [attacker, target] = [figureById(view, attack.attacker)!, figureById(view, attack.target)!];
  const mount = attacker.mounts.find(({ id }) => id === attack.weapon)!;
  const suffers = (rule: string): boolean => attack.roll.parts.some((part) => part.rule === rule);
  // A speed that adds nothing to the dodge is not among its parts.
  const dodgesAt = SPEEDS.find((speed) => attack.defence!.parts.some(({ name }) => name === SPEED_NAMES[speed]));
  return sample(target.name, gunfire, {
    // Rounded up, it stays on the same side of half the reach.
    range: mount.weapon.kind === 'bomb' ? 0 : Math.ceil(10 * lengthsBetween(attacker, target) - 1e-9) / 10,
    speed: dodgesAt ?? (target.level === 'under' ? 'half-ahead' : target.speed),
    fog: suffers('vessels/terrain'),
    high: suffers('vessels/altitude'),
    raking: rakes(attacker, mount, target),
    'steady-aim': counts(view, attack, 'steady-aim'),
    'double-shot': attack.damage !== mount.weapon.damage,
    evasive: counts(view, attack, 'evasive-action'),
    'as-printed': view.options.marksmanshipAsPrinted,
    ...gunnerValues(attacker.design),
    ...weaponValues(mount.weapon),
    reflex: target.design.reflex,
    armour: target.design.armour,
    hull: target.vitality,
  });
}

function samples(view: VesselView, command: VesselCommand): Sample[] {
  const forecast = machinaVessels.forecast(view, command);
  if (!forecast) return [];
  if (forecast.attack) return [ofAttack(view, forecast.attack)];
  if (command.type === 'answer') return [others.ofDefence('Second Chance', attackAnswered(view).defence!)];
  const actor = actorOf(view)!;
  if ('card' in command) return [others.ofHealing(actor, view.cards.kinds[command.card]!.dice, actor.design.hull)];
  const { taken, dealt } = collisionDice(actor, actor.speed)!;
  return forecast.victims.map(({ figure }) =>
    others.ofHazard(figureById(view, figure)!, figure === actor.id ? taken : dealt, 0),
  );
}

export const vesselLab: Lab = {
  id: machinaVessels.id,
  name: machinaVessels.name,
  benches: { gunfire, ...others.benches },
  samples,
};
