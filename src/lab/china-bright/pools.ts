// Dice that are aimed at nobody.
import { masterLand } from '../../rules/china-bright/fall.ts';
import { TOP } from '../../rules/china-bright/land.ts';
import { fallOdds } from '../../rules/china-bright/odds.ts';
import { handfulOf, LEAST_DICE } from '../../rules/china-bright/pool.ts';
import { chinaBright } from '../../rules/china-bright/system.ts';
import { chanceAsThrown, landOdds } from '../../rules/china-bright/throws/best-play.ts';
import { wantOf } from '../../rules/china-bright/throws/sharing.ts';
import { mean } from '../../rules/dice/distribution.ts';
import { amount, benchOf, chance, commandWords } from '../bench.ts';
import { grouped, numbersIn, whole } from '../inputs.ts';
import { distributionBy, MEASURE, MEASURE_NAMES, rollLands, SPECIAL_DICE } from './lands.ts';

const ANY_LAND = [wantOf(() => true)];

export const pool = benchOf({
  name: 'Pool',
  inputs: grouped('Pool', { dice: whole('Dice', 6, [LEAST_DICE, TOP]), ...SPECIAL_DICE, measure: MEASURE }),
  axis: 'dice',
  read({ dice, targets, masters, wrangles, measure }) {
    const faces = numbersIn(targets);
    const handful = handfulOf(dice, faces, masters, wrangles);
    const highest = landOdds(handful, ANY_LAND)[0]!;
    const distribution = distributionBy(measure, highest);
    const keys = { dice, ...(faces.length > 0 && { target: faces[0]! }) };
    return {
      results: [
        chance('land', 'Chance of a land', 1 - distribution[0]!),
        chance('thrown', 'Chance of a land as thrown', chanceAsThrown(handful)),
        amount('height', 'Mean Height, 0 for none', mean(distributionBy('height', highest))),
        amount('width', 'Mean Width, 0 for none', mean(distributionBy('width', highest))),
      ],
      working: [
        { name: 'Dice thrown', reason: 'The others are set', rule: 'china/special-dice', shown: `${handful.plain}` },
      ],
      quantity: `${MEASURE_NAMES[measure]} of the highest land (0: none)`,
      distribution,
      command:
        faces.length > 1 || masters + wrangles > 0 ? undefined : { words: commandWords(chinaBright.id, 'pool', keys) },
      roll(cup) {
        const [land] = rollLands(handful, ANY_LAND, cup);
        return { value: land?.[measure] ?? 0, success: land !== null };
      },
    };
  },
});

export const fall = benchOf({
  name: 'Fall',
  inputs: grouped('Fall', {
    solidity: whole('Solidity', 5, [1, TOP]),
    height: whole('Height, in dice', 7, [1, TOP]),
    measure: MEASURE,
  }),
  axis: 'height',
  read({ solidity, height, measure }) {
    const masters = fallOdds(solidity, height);
    return {
      results: [
        amount('height', 'Mean Height', mean(distributionBy('height', masters))),
        amount('width', 'Mean Width', mean(distributionBy('width', masters))),
      ],
      working: [
        { name: 'The fall', reason: 'Solidity by dice', rule: 'china/falling', shown: `${solidity}x${height}` },
      ],
      quantity: `${MEASURE_NAMES[measure]} of the master land`,
      distribution: distributionBy(measure, masters),
      command: { words: commandWords(chinaBright.id, 'fall', { solidity, height }) },
      roll(cup) {
        const faces = Array.from({ length: height }, () => cup.die(TOP));
        return { value: masterLand(faces, solidity)[measure], success: null };
      },
    };
  },
});
