// Dice in words.
import type { ArmourRow } from '../../../rules/crimson-blues/armour.ts';
import type { Check, Natural, Roll } from '../../../rules/crimson-blues/check.ts';
import type { EventOf } from '../../../rules/crimson-blues/events.ts';
import { totalOf } from '../../../rules/match/rule.ts';
import { diceOf, type LogLine, type Phrase } from '../../battle/log.tsx';
import { signed } from '../../format.ts';
import type { DieFace } from '../../parts/gauges.tsx';
import { lowestFaceOf } from './cast.ts';

const NATURALS: Readonly<Record<Natural, string>> = {
  miraculous: 'A Miraculous Success.',
  cursed: 'A Cursed Failure.',
  carried: 'A natural 18 or 19 succeeds anyway.',
  spoiled: 'A natural 2 or 3 fails anyway.',
  averted: 'Too hard to succeed, but disaster is averted.',
  invited: 'Too easy to fail, but it invites disaster.',
};

export function d20({ face, success }: Roll): DieFace {
  return { face, sides: 20, tone: success ? 'lit' : undefined };
}

/** Why the lowest face that succeeds is not the one that the sum asks for, or null if it is. */
export function naturalsNote(check: Check): string | null {
  const needed = check.level - totalOf(check.modifiers);
  if (needed === check.lowestFace || check.lowestFace === 1 || check.lowestFace > 20) return null;
  if (needed > 20) return 'Too hard: only a natural 20 succeeds.';
  if (needed <= 1) return 'Too easy: only a natural 1 fails.';
  return needed > check.lowestFace ? 'A natural 18 or 19 succeeds anyway.' : 'A natural 2 or 3 fails anyway.';
}

export function sumOf(roll: Roll, rule: string): LogLine[] {
  // A number stays on the line of its name.
  const parts = roll.modifiers.map(({ name, value }) => `${name}\u00a0${signed(value)}`).join(', ');
  const sum = { text: [`Needed ${lowestFaceOf(roll)}: level ${roll.level}${parts && `, rolled with ${parts}`}`], rule };
  const note = roll.natural ? NATURALS[roll.natural] : naturalsNote(roll);
  return note ? [sum, { text: [note], rule: 'crimson/naturals' }] : [sum];
}

export function savesOn({ savesOn: face }: ArmourRow): string {
  if (face === 1) return 'always saves';
  return face === 7 ? 'never saves' : `saves on ${face}${face < 6 ? '+' : ''}`;
}

type Hit = EventOf<'hit'>;

function damageOf({ thrown, armour, hpLost, chpLost, result }: Hit): Phrase {
  const dice = thrown ? diceOf(thrown) : [];
  const lost = hpLost + chpLost;
  const critical = result === 'critical' ? [' (Critical)'] : [];
  if (dice.length === 1 && dice[0]!.face === lost) return [...dice, ...critical];
  const sign = dice.length === 0 ? '' : armour.halfDamage ? ' halved = ' : ' = ';
  return [...dice, `${sign}${lost}`, ...critical];
}

/** A run of hits of one kind on one figure: every save, then every damage roll. */
export function hitLines(hits: readonly Hit[]): LogLine[] {
  const { armour, source } = hits[0]!;
  const saves = hits.map(({ face, result }): DieFace => ({
    face,
    sides: 6,
    tone: ({ saved: 'lit', wound: 'plain', critical: 'hot' } as const)[result],
  }));
  const wounds = hits.filter(({ result }) => result !== 'saved');
  const what = source === 'blast' ? 'Blast: armour ' : source === 'fragment' ? 'Fragments: armour ' : 'Armour ';
  const lines: LogLine[] = [{ text: [what, `${savesOn(armour)} `, ...saves], rule: 'crimson/armour-save' }];
  if (wounds.length === 0) return lines;
  const damage = wounds.flatMap((hit, i) => [i > 0 ? ', ' : 'Damage ', ...damageOf(hit)]);
  return [
    ...lines,
    {
      text: damage,
      rule: wounds.some(({ result }) => result === 'critical') ? 'crimson/critical-hit' : 'crimson/armour-save',
    },
  ];
}
