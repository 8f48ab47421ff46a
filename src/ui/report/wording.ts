// The report's findings, in sentences.
import type { Account } from '../../battle/report/entry.ts';
import type { DieTally } from '../../battle/report/faces.ts';
import { type Attack, inAnyOf, isUnusual, type Report, type SideTally } from '../../battle/report/report.ts';
import { counted, percent } from '../format.ts';

export function tenths(value: number): string {
  return value.toLocaleString('en', { maximumFractionDigits: 1 });
}

export function howOften(chance: number): string {
  if (chance > 0.6) return 'most battles';
  if (chance < 1e-6) return 'fewer than one battle in a million';
  return `about one battle in ${Math.round(1 / chance).toLocaleString('en', { maximumSignificantDigits: 2 })}`;
}

/** The answer, and the reason for it. */
export function verdictOn({ verdict, chance, loaded }: Report): readonly [string, string] {
  if (loaded) return ['Some of these dice were set by hand.', 'The figures below say nothing about fair dice.'];
  return (
    {
      'no-dice': ['No dice were rolled, so there is nothing to judge.', ''],
      'too-few': ['Too few dice were rolled to tell whether they are fair.', 'Nothing in them stands out.'],
      ordinary: [
        'Nothing here suggests that the dice were rigged.',
        `Taking hits and faces together, fair dice give something this odd in ${howOften(chance)}.`,
      ],
      unusual: [
        'These dice were unusual.',
        `Fair dice give something this odd in ${howOften(chance)}. That alone does not prove them rigged.`,
      ],
    } as const
  )[verdict];
}

export function luckOf({ hits, expectedHits, chance }: SideTally, { hit }: Account): string {
  if (chance > 0.3 || (Math.abs(hits - expectedHits) < 1 && chance > 0.25)) return `About as many ${hit}s as expected.`;
  const [more, better] = hits > expectedHits ? ['More', 'better'] : ['Fewer', 'worse'];
  return `${more} ${hit}s than expected: luck like this or ${better} comes in ${howOften(chance)}.`;
}

/** Hits alone can look ordinary when a few heavy rolls have decided the battle. */
export function damageLuckOf({ damage, averted, expectedDamage }: SideTally): string {
  const share = (damage + averted) / expectedDamage - 1;
  if (!Number.isFinite(share) || Math.abs(share) < 0.2) return '';
  const [side, rolls] = share > 0 ? ['above', 'heavy'] : ['below', 'poor'];
  return `Its damage was ${Math.round(100 * Math.abs(share))}% ${side} the average. One or two ${rolls} rolls can do that.`;
}

export function evennessOf({ chance, needed }: DieTally, tests: number): string {
  if (chance === null) return `Too few to tell: it takes ${needed}.`;
  const overall = inAnyOf(tests, chance);
  return isUnusual(overall)
    ? `Uneven: fair dice do this in ${howOften(overall)}.`
    : 'No more uneven than fair dice can be.';
}

export function storyOf(
  { attacker, target, chance, hit, dice, damage, averted, expected }: Attack,
  account: Account,
): string {
  const result = hit ? `a ${account.hit}` : `no ${account.hit}`;
  const stopped = averted >= 0.05 ? ` (a card stopped about ${tenths(averted)})` : '';
  return (
    `${attacker} attacked ${target ?? 'a square'} at ${percent(chance)} and rolled ${dice.join(account.between ?? ', ') || 'no dice'}: ` +
    `${result}, ${hit && damage === 0 ? 'but' : 'and'} ${tenths(damage)} damage${stopped} where ${tenths(expected)} was expected.`
  );
}

export function cautionsOf({ practice, unread }: Report): string[] {
  return [
    practice && 'This was a practice battle, which could be rewound: rolls that were taken back are not counted.',
    unread > 0 && `Left out, because the record does not tell enough: ${counted(unread, 'attack')}.`,
  ].filter((caution) => caution !== false);
}
