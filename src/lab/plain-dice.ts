import { distributionOf, mean } from '../rules/dice/distribution.ts';
import { amount, benchOf, chance, type Lab } from './bench.ts';
import { dice, grouped, whole } from './inputs.ts';

const total = benchOf({
  name: 'Any dice',
  inputs: grouped('Dice', {
    dice: { ...dice('Dice', '3d6', Infinity), hint: 'As in 3d10+1d6, 3W10+W6, d% or 2d6−1' },
    reach: whole('Must reach', 0, [0, 100, 200_000], { hint: '0 asks for no chance' }),
  }),
  axis: null,
  read({ dice: notation, reach }) {
    const distribution = distributionOf(notation);
    const average = mean(distribution);
    const variance = distribution.reduce((sum, share, value) => sum + share * (value - average) ** 2, 0);
    const reaches = distribution.slice(reach).reduce((a, b) => a + b, 0);
    return {
      results: [
        ...(reach > 0 ? [chance('reach', `Chance of ${reach} or more`, reaches)] : []),
        amount('mean', 'Mean total', average),
        amount('deviation', 'Standard deviation', Math.sqrt(variance)),
      ],
      working: [],
      quantity: 'Total',
      distribution,
      ...(reach > 0 && { marked: { from: reach, to: Infinity, label: `${reach} or more` } }),
      command: { words: ['dice', notation.replaceAll(/\s/g, '').replace(/^-/, '0-')] },
      roll(cup) {
        const value = cup.roll(notation).total;
        return { value, success: reach > 0 ? value >= reach : null };
      },
    };
  },
});

export const diceLab: Lab = { id: 'dice', name: 'Any dice', benches: { total } };
