import { sightOf } from '../../rules/board/sight.ts';
import { distance } from '../../rules/board/square.ts';
import { shotOf } from '../../rules/cyborg-commando/attacks.ts';
import type { CyborgCommand } from '../../rules/cyborg-commando/commands.ts';
import { isDeed } from '../../rules/cyborg-commando/content.ts';
import { checkChance, distributionOver, passes, rollD10x } from '../../rules/cyborg-commando/d10x.ts';
import { boardFor, type CyborgView } from '../../rules/cyborg-commando/field.ts';
import { hitChance, victimsOf } from '../../rules/cyborg-commando/shot.ts';
import { cyborgCommando } from '../../rules/cyborg-commando/system.ts';
import { figureById } from '../../rules/match/figures.ts';
import { benchOf, chance, commandWords, type Lab, type Sample, sample } from '../bench.ts';
import { coverLike } from '../firing-range.ts';
import { grouped, whole } from '../inputs.ts';
import { attack, weaponValues } from './attack.ts';

const check = benchOf({
  name: 'Check',
  inputs: grouped('Check', { score: whole('Skill or stat', 24, [0, 100]) }),
  axis: 'score',
  read: ({ score }) => ({
    results: [chance('success', 'Chance to succeed', checkChance(score))],
    working: [{ name: 'The d10x needs', reason: 'The score or less', rule: 'cyborg/check', shown: `≤${score}` }],
    quantity: 'Two d10, multiplied',
    distribution: distributionOver(({ roll }) => roll),
    marked: { from: 0, to: score, label: 'Succeeds' },
    command: { words: commandWords(cyborgCommando.id, 'check', { score }) },
    roll(cup) {
      const fall = rollD10x(cup);
      return { value: fall.roll, success: passes(fall, score) };
    },
  }),
});

function samples(view: CyborgView, command: CyborgCommand): Sample[] {
  if (command.type !== 'attack') {
    if (!('figure' in command) || !isDeed(command.type)) return [];
    const { name, profile } = figureById(view, command.figure)!;
    return [sample(name, check, { score: profile.skills[command.type] })];
  }
  const shot = shotOf(view, command);
  const { attacker, weapon, target, pad } = shot;
  return victimsOf(view, shot).map(({ name, profile, ip, marks }) =>
    sample(name, attack, {
      range: distance(attacker.at, target.at),
      cover: coverLike(sightOf(boardFor(view), attacker.at, target.at)),
      pad,
      specials: view.options.specialEffects,
      rating: attacker.profile.cr,
      dazzled: attacker.marks.dazzledIn.includes(view.round),
      ...weaponValues(weapon),
      defence: profile.defences[weapon.form],
      ip,
      cracks: marks.cracks,
    }),
  );
}

export const cyborgLab: Lab = {
  id: cyborgCommando.id,
  name: cyborgCommando.name,
  benches: { attack, check },
  mechanic: {
    name: 'Two d10, multiplied',
    axis: 'Bonus less the Defense Value',
    scores: [-70, -1],
    remark: 'Many numbers are the product of no two faces, so a +1 often buys nothing at all.',
    rule: 'cyborg/d10x',
    chance: (bonus) => hitChance({ rating: 0, bonus, defence: 0, damage: 'standard', damageModifier: 0 }),
  },
  samples,
};
