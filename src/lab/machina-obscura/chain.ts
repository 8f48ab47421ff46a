// The reading of an attack whose numbers are fixed, which is the same on foot and at sea.
import type { DiceCup } from '../../rules/dice/dice-cup.ts';
import type { CoreTask } from '../../rules/machina-obscura/core/agenda.ts';
import { defend, harm, rollToHit } from '../../rules/machina-obscura/core/attack-chain.ts';
import {
  type Attack,
  attackOdds,
  chanceOf,
  criticalChance,
  landingChance,
  needs,
  TEST_DICE,
} from '../../rules/machina-obscura/core/attack.ts';
import { marksmanshipOf } from '../../rules/machina-obscura/core/marksmanship.ts';
import { Play } from '../../rules/machina-obscura/play.ts';
import { machinaObscura } from '../../rules/machina-obscura/system.ts';
import { amount, chance, commandWords, type Line, otherModifier, type Reading, type Trial } from '../bench.ts';
import { duel, OPEN_GROUND } from '../firing-range.ts';
import { flag, signedWhole, type ValuesOf, whole } from '../inputs.ts';

export const table = duel(machinaObscura, OPEN_GROUND, { character: 'duellist' });

export const ATTACKER = {
  attack: whole('Attack', 8, [0, 20, 30]),
  talent: whole('Talent', 4, [0, 10, 30]),
  marksmanship: whole('Marksmanship %', 55, [0, 160, 300]),
  modifier: signedWhole('Other modifier', 10, { rare: true }),
  'as-printed': flag('Marksmanship table as printed', { rare: true }),
};

/** A command being carried out against a target with so much Vitality. */
export function playAgainst(vitality: number, cup: DiceCup): Play {
  const play = new Play(table(), cup);
  play.field.agenda = [];
  play.fighter('target').vitality = vitality;
  return play;
}

export function damageDone({ events }: Play): number {
  return events.reduce((sum, event) => sum + (event.type === 'wound' ? event.damage : 0), 0);
}

/** Nobody plays a card, so every moment for an answer is passed over. */
function rollChain(attack: Attack, vitality: number, cup: DiceCup): Trial {
  const play = playAgainst(vitality, cup);
  rollToHit(play, { do: 'attack', attack, direct: true, again: false });
  while (play.field.agenda.length > 0) {
    const task = play.takeTask() as CoreTask;
    if (task.do === 'defend') defend(play, task);
    else if (task.do === 'harm') harm(play, task.attack);
  }
  return { success: play.events.some((event) => event.type === 'damage'), value: damageDone(play) };
}

function workingOf({ roll, defence, ranged, share, damage, armour, criticalChances, luck }: Attack): Line[] {
  const sum = (name: string, test: NonNullable<Attack['defence']>, rule: string): Line[] => [
    ...test.parts,
    { name, reason: `On ${TEST_DICE[test.kind]}`, rule, shown: `≤${needs(test)}` },
  ];
  return [
    ...sum('To hit', roll, ranged ? 'machina/ranged-combat' : 'machina/close-combat'),
    ...(defence ? sum(`To ${defence.kind}`, defence, `machina/${defence.kind}`) : []),
    {
      name: 'Share of the damage',
      reason: `Of ${damage}, less ${armour} armour`,
      rule: 'machina/damage',
      shown: `${share}%`,
    },
    { name: 'Critical chances', reason: 'A W20 for each', rule: 'machina/critical', shown: `${criticalChances}` },
    ...(luck === null
      ? []
      : [{ name: 'Luck', reason: 'Against a shot that would kill', rule: 'machina/luck', shown: `≤${luck}` }]),
  ];
}

/** The command line knows only the corrected table of Marksmanship, and no card that changes the critical chances. */
function commandFor(made: Attack, { attack, talent, marksmanship }: ValuesOf<typeof ATTACKER>): Reading['command'] {
  const { share, criticalChances, bonus } = marksmanshipOf(marksmanship, false);
  const rest = needs(made.roll) - attack - talent - bonus;
  const cover = made.ranged ? Math.max(0, -rest) : 0;
  const keys = { attack: attack + rest + cover, talent, marksmanship, damage: made.damage, armour: made.armour };
  const plain = share === made.share && criticalChances === made.criticalChances;
  if (!plain || keys.attack < 0 || Math.max(keys.attack, cover) > 100) return undefined;
  const defence = Math.max(0, made.defence ? needs(made.defence) : 0);
  const words = made.ranged
    ? commandWords(machinaObscura.id, 'ranged', { ...keys, reflex: defence, cover })
    : commandWords(machinaObscura.id, 'melee', { ...keys, parry: defence });
  return { words, caveat: made.luck === null ? undefined : 'Its damage is before Luck.' };
}

export function chainReading(given: Attack, vitality: number, values: ValuesOf<typeof ATTACKER>): Reading {
  const rule = given.ranged ? 'machina/ranged-combat' : 'machina/close-combat';
  const attack = {
    ...given,
    roll: { ...given.roll, parts: [...given.roll.parts, ...otherModifier(values.modifier, rule)] },
  };
  const { distribution, mean, out } = attackOdds(attack, vitality);
  return {
    results: [
      chance('land', `Chance to hit and not be ${attack.ranged ? 'dodged' : 'parried'}`, landingChance(attack)),
      chance('hit', 'Chance of the roll to hit', chanceOf(attack.roll)),
      amount('mean', 'Mean damage', mean),
      chance('critical', 'Chance of a critical, if it lands', criticalChance(attack.criticalChances)),
      chance('out', 'Chance to put it out', out),
    ],
    working: workingOf(attack),
    quantity: 'Damage',
    distribution,
    marked: { from: vitality, to: Infinity, label: 'Puts it out' },
    command: commandFor(attack, values),
    roll: (cup) => rollChain(attack, vitality, cup),
  };
}
