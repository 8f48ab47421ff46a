import { sightOf } from '../../rules/board/sight.ts';
import { distance } from '../../rules/board/square.ts';
import { bombBlast } from '../../rules/machina-obscura/cards/effects.ts';
import { useOf } from '../../rules/machina-obscura/core/using.ts';
import type { MachinaCommand } from '../../rules/machina-obscura/commands.ts';
import { type Attack, chanceOfAtMost, TEST_DICE } from '../../rules/machina-obscura/core/attack.ts';
import { actorOf, boardFor, figureById, inHand, type MachinaView } from '../../rules/machina-obscura/field.ts';
import type { Hazard } from '../../rules/machina-obscura/hazard.ts';
import { barrelRoll, steamOf, valveAt } from '../../rules/machina-obscura/objects.ts';
import { machinaObscura } from '../../rules/machina-obscura/system.ts';
import { type Lab, type Sample, sample } from '../bench.ts';
import { coverLike } from '../firing-range.ts';
import { attackerValues, blow, parryValues, shot } from './attacks.ts';
import { attackAnswered, counts } from './cards.ts';
import { otherRolls } from './other-rolls.ts';

const others = otherRolls();

function ofAttack(view: MachinaView, attack: Attack): Sample {
  const [attacker, target] = [figureById(view, attack.attacker)!, figureById(view, attack.target)!];
  const { damage, kind, harm, reach } = inHand(attacker).weapon;
  const common = {
    ...attackerValues(attacker.profile, kind, attack.ranged),
    'as-printed': view.options.marksmanshipAsPrinted,
    damage,
    kind,
    harm,
    armour: attack.armour,
    vitality: target.vitality,
  };
  if (!attack.ranged) {
    const cards = { feint: counts(view, attack, 'feint'), flourish: counts(view, attack, 'flourish') };
    return sample(target.name, blow, { ...common, ...cards, ...parryValues(target.profile, inHand(target).weapon) });
  }
  return sample(target.name, shot, {
    ...common,
    reach,
    range: distance(attacker.at, target.at),
    cover: coverLike(sightOf(boardFor(view), attacker.at, target.at)),
    'steady-aim': counts(view, attack, 'steady-aim'),
    goggles: attacker.specials.includes('rangefinder-goggles'),
    reflex: target.profile.reflex,
    lucky: attack.luck !== null,
    luck: target.profile.luck,
  });
}

function ofHazard({ dice, harm, caught }: Hazard): Sample[] {
  return caught.map((victim) => others.ofHazard(victim, dice, victim.profile.armour[harm]));
}

function samples(view: MachinaView, command: MachinaCommand): Sample[] {
  const forecast = machinaObscura.forecast(view, command);
  if (!forecast) return [];
  if (forecast.attack) return [ofAttack(view, forecast.attack)];
  if (command.type === 'answer') return [others.ofDefence('Second Chance', attackAnswered(view).defence!)];
  if (command.type === 'open-valve') return ofHazard(steamOf(view, valveAt(view, command.at)!));
  if (command.type === 'push-barrel') return ofHazard(barrelRoll(view, actorOf(view)!.at, command.at));
  if (command.type !== 'play-card' && command.type !== 'turn-card') return [];
  const [use, card] = [useOf(view, view.side, command), view.cards.kinds[command.card]!];
  if (!forecast.healing) return ofHazard(bombBlast(view, use, card));
  const patient = figureById(view, use.target)!;
  return [others.ofHealing(patient, card.dice, patient.profile.vitality)];
}

export const machinaLab: Lab = {
  id: machinaObscura.id,
  name: machinaObscura.name,
  benches: { shot, blow, ...others.benches },
  mechanic: {
    name: 'A W20, rolled low',
    axis: 'Attack with its modifiers',
    scores: [-2, 21],
    remark: 'Each +1 is one more face, all the way from no chance to certainty.',
    rule: 'machina/close-combat',
    chance: (score) => chanceOfAtMost(TEST_DICE.attack, score),
  },
  samples,
};
