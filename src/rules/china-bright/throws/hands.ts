// Every way for so many d10 to fall, with their order ignored.
import { Memo } from '../../memo.ts';
import { TOP } from '../land.ts';

interface Hands {
  readonly count: number;
  /** At `hand × 10 + face − 1`: how many of its dice show that face. */
  readonly tallies: Uint8Array;
  readonly chances: Float64Array;
  /** At `smaller × 10 + face − 1`: the hand that this face makes of a hand with one die fewer. */
  readonly grown: Int32Array;
}

const NO_DICE: Hands = { count: 1, tallies: new Uint8Array(TOP), chances: Float64Array.of(1), grown: new Int32Array() };
const known = new Memo<number, Hands>(TOP + 1);

function withOneMoreDie(smaller: Hands): Hands {
  const grown = new Int32Array(smaller.count * TOP);
  const indices = new Map<number, number>();
  const tallies: number[] = [];
  const chances: number[] = [];
  for (let hand = 0; hand < smaller.count; hand++) {
    const tally = smaller.tallies.subarray(hand * TOP, (hand + 1) * TOP);
    // The tally, read as a number in base 11.
    const code = tally.reduceRight((sum, dice) => sum * (TOP + 1) + dice, 0);
    for (let face = 0, digit = 1; face < TOP; face++, digit *= TOP + 1) {
      let index = indices.get(code + digit);
      if (index === undefined) {
        indices.set(code + digit, (index = chances.push(0) - 1));
        for (let other = 0; other < TOP; other++) tallies.push(tally[other]! + Number(other === face));
      }
      grown[hand * TOP + face] = index;
      chances[index]! += smaller.chances[hand]! / TOP;
    }
  }
  return { count: chances.length, tallies: Uint8Array.from(tallies), chances: Float64Array.from(chances), grown };
}

export function handsOf(dice: number): Hands {
  return dice === 0 ? NO_DICE : known.get(dice, () => withOneMoreDie(handsOf(dice - 1)));
}

export function indexOfHand(faces: readonly number[]): number {
  return faces.reduce((hand, face, i) => handsOf(i + 1).grown[hand * TOP + face - 1]!, 0);
}

export function facesOf(dice: number, hand: number): number[] {
  const tally = handsOf(dice).tallies.subarray(hand * TOP, (hand + 1) * TOP);
  return Array.from(tally).flatMap((count, i) => Array.from({ length: count }, () => i + 1));
}
