import { cased, INK, raised, shape, times } from '../brush.ts';
import { BRASS, drawRifle, ONE_HANDED, SHOULDERED, UNARMED, type Weapon } from './weapon-parts.ts';

export const BLADES: Readonly<Record<string, Weapon>> = {
  knife: {
    arms: ONE_HANDED,
    muzzle: [34, 5],
    draw(c) {
      raised(c, 2.5, () => shape(c, 'M22 5L35 4Q31 9.5 22.5 9.5Z', '#f4f8fa', INK, 1.1));
      cased(
        c,
        [
          [21.6, 3.5],
          [22.4, 11],
        ],
        BRASS,
        1.3,
      );
    },
  },
  bayonet: {
    arms: SHOULDERED,
    muzzle: [36, 5.5],
    draw(c) {
      shape(c, 'M31 6.5H43L50 8.5L43 10.5H31Z', '#ffffff', INK, 1);
      drawRifle(c, 35);
    },
  },
  claws: {
    ...UNARMED,
    draw(c) {
      for (const y of [-10, 10])
        times(3, (i) =>
          cased(
            c,
            [
              [16, y + i * 2 - 2],
              [25, y + i * 3.6 - 3.6],
            ],
            '#fff4dc',
            1.1,
          ),
        );
    },
  },
};
