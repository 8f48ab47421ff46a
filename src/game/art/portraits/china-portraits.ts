// The people of China Bright, seen from the front.
import { box, disc, INK, shade, shape, times } from '../brush.ts';
import { CHROME, chrome, drawDiode, drawHazardStripes, GRAPHITE, LASER_RED, neon } from '../circuitry.ts';
import {
  BLEACHED,
  CARAPACE,
  ERMINE,
  FEDORA,
  gangStyleOf,
  LACQUER,
  RIOT_BLUE,
  SCRUBS,
  STRAW,
} from '../figures/china-outfits.ts';
import { drawCross, GOLD } from '../figures/outfit-parts.ts';
import { NEON_AMBER, NEON_CYAN, NEON_LIME, NEON_PINK, NIGHT } from '../nightlife.ts';
import { seatColour } from '../palette.ts';
import { bothSides } from './cyborg-portraits.ts';
import { lit } from './headgear.ts';
import { type Dress, type Portrait, wearing } from './person.ts';

const CROWN_OF_HEAD = 'M30 41Q28 17 50 17Q72 17 70 41Q50 29 30 41Z';
const MASK = 'M33 55L50 53L67 55L64 68L50 77L36 68Z';

const fang: Dress = (c) => {
  shape(c, 'M33 70Q50 82 67 70L70 80L58 87L64 102H50L48 88L30 80Z', lit(c, LACQUER), INK);
  shape(
    c,
    'M30 47L20 33L28 32L21 16L35 21L37 5L48 16L59 3L62 17L78 12L72 28L82 31L70 46L65 35L56 39L52 33L41 44L39 35Z',
    lit(c, BLEACHED),
    INK,
  );
  shape(c, 'M53 46H68V54L58 57L53 53Z', CHROME, INK, 1);
  drawDiode(c, 59, 50.5, 3, LASER_RED);
  shape(c, 'M45 65l1.6 4.4l1.6 -4.2z', '#ffffff', INK, 0.6);
};

const king: Dress = (c, { hair }) => {
  bothSides(c, () => times(5, (i) => disc(c, 27 - i * i * 0.7, 67 + i * 8, 9.5 - i * 0.5, ERMINE, '#786888', 1)));
  shape(c, 'M41 78Q50 98 59 78', null, GOLD, 2.6);
  disc(c, 50, 92, 5, GOLD, INK, 1);
  shape(c, CROWN_OF_HEAD, hair, INK);
  shape(c, 'M31 33L26 10L39 20L50 4L61 20L74 10L69 33Q50 28 31 33Z', lit(c, GOLD), INK);
  drawDiode(c, 50, 22, 3.2, NEON_PINK);
  bothSides(c, () => shape(c, 'M0 47L19 44L16 55H5L2 49', '#c02888', GOLD, 1.6));
  shape(c, 'M38 52l4 -4M57 52l4 -4', null, '#ffffffaa', 1.2);
};

const fixer: Dress = (c, { cloth }) => {
  bothSides(c, () => shape(c, 'M23 61L8 78L3 100L28 80Z', shade(cloth, 0.25), INK));
  shape(c, 'M31 35L34 13Q50 19 66 13L69 35Z', lit(c, FEDORA), INK);
  neon(c, 'M33 30H67', NEON_CYAN, 3);
  shape(c, 'M13 39Q50 27 87 36Q54 49 13 39Z', lit(c, FEDORA), INK);
  bothSides(c, () => disc(c, 8, 51, 5.4, NIGHT, NEON_CYAN, 1.3));
  shape(c, 'M69 54Q68 66 58 66', null, CHROME, 1.5);
};

const samurai: Dress = (c, { trim }) => {
  bothSides(c, () =>
    times(3, (i) => shape(c, `M${21 + i * 2} ${91 - i * 8}l26 6v9l-26 -6z`, i === 1 ? trim : LACQUER, INK)),
  );
  shape(c, MASK, lit(c, LACQUER), INK);
  shape(c, 'M40 63H60L56 69H44Z', INK);
  bothSides(c, () => shape(c, 'M9 62L6 71L4 62Z', BLEACHED));
  bothSides(c, () => neon(c, 'M4 50.5L12 49', NEON_PINK, 2.2));
  shape(c, 'M4 41L50 9L96 41Q50 48 4 41Z', lit(c, STRAW), INK);
  times(5, (i) => shape(c, `M50 10L${20 + i * 15} 43`, null, '#58381877', 0.9));
};

const medic: Dress = (c) => {
  shape(c, CROWN_OF_HEAD, lit(c, '#30b888'), INK);
  shape(c, 'M30 38Q50 28 70 38', null, SCRUBS, 4);
  disc(c, 61, 34, 5.5, GRAPHITE, INK);
  drawDiode(c, 61, 34, 3.2, NEON_LIME);
  shape(c, MASK, lit(c, SCRUBS), INK);
  drawCross(c, 50, 64, 6);
};

const riotOfficer: Dress = (c) => {
  shape(
    c,
    'M25 62Q19 11 50 11Q81 11 75 62L62 77H38L25 62L35 60L42 69H58L65 60L67 40H33L35 60Z',
    lit(c, RIOT_BLUE),
    INK,
  );
  box(c, 46, 12, 8, 24, 1, BLEACHED);
  shape(c, 'M26 37H74L72 58Q50 64 28 58Z', '#8cc8f488', INK, 1.6);
  shape(c, 'M33 54l9 -13M39 55l5 -7', null, '#ffffffbb', 1.6);
  neon(c, 'M17 80l8 -3', LASER_RED, 4.4);
  neon(c, 'M83 80l-8 -3', '#4c84ff', 4.4);
};

const carapace: Portrait = (c, { seat }) => {
  shape(c, 'M14 102V40Q50 4 86 40V102Z', lit(c, shade(CARAPACE, -0.45)), INK);
  shape(c, 'M31 34L40 24H60L69 34V62L59 76H41L31 62Z', chrome(c, 36, 20, 62, 82, CARAPACE), INK, 1.6);
  shape(c, 'M34 40H66V49L54 52V60H46V52L34 49Z', INK);
  neon(c, 'M38 45H62M50 46V56', LASER_RED, 3.2);
  drawHazardStripes(c, 22, 80, 56, 7);
  drawDiode(c, 50, 95, 5, NEON_AMBER);
  bothSides(c, () => {
    shape(c, 'M23 62L34 48H52V102H27Z', chrome(c, 26, 46, 44, 104, CARAPACE), INK, 1.6);
    shape(c, 'M28 78H52', null, seatColour(seat), 6);
  });
};

const stripped: Dress = (c, { skin }) => {
  shape(c, 'M31 40Q29 19 50 19Q71 19 69 40Q50 33 31 40Z', lit(c, shade(skin, -0.15)));
  bothSides(c, () => {
    shape(c, 'M17 35Q36 44 25 78', null, '#f07038', 2.2);
    disc(c, 16, 35, 3, CHROME, INK, 1);
    shape(c, 'M24 102L22 88L30 91L33 76L39 84L46 70L52 80V102Z', chrome(c, 26, 70, 44, 104, CARAPACE), INK);
  });
  shape(c, 'M42 30l3 9l-2 5', null, '#a02028', 1.8);
  drawDiode(c, 83, 77, 2.2, NEON_AMBER);
};

const ganger: Dress = (c, { name, cloth, skin }) => {
  const { head, dye } = gangStyleOf(name);
  if (head === 'hood') {
    shape(c, 'M50 9Q80 16 77 62L62 82L66 44Q50 26 34 44L38 82L23 62Q20 16 50 9Z', lit(c, shade(cloth, 0.25)), INK);
    shape(c, MASK, NIGHT, INK);
    neon(c, 'M40 62l4 5l4 -5l4 5l4 -5l4 5', dye, 1.6);
    return;
  }
  shape(c, CROWN_OF_HEAD, lit(c, head === 'cap' ? dye : skin), INK);
  if (head === 'mohawk') shape(c, 'M45 35L39 10L46 14L50 1L54 14L61 10L55 35Z', lit(c, dye), INK);
  else if (head === 'cap') shape(c, 'M29 36Q50 28 71 36L86 42H29Z', shade(dye, -0.3), INK);
  else
    times(5, (i) =>
      shape(
        c,
        `M${29 + i * 8.4} ${26 + (i - 2) ** 2 * 2}L${20 + i * 15} ${5 + (i - 2) ** 2 * 3}L${37.4 + i * 8.4} ${26 + (i - 2) ** 2 * 2}Z`,
        dye,
        INK,
        1.2,
      ),
    );
  shape(c, 'M37 56h6M37 59h5', null, dye, 1.4);
};

export const CHINA_PORTRAITS: Readonly<Record<string, Portrait>> = {
  fang: wearing(fang),
  king: wearing(king),
  fixer: wearing(fixer),
  'street-samurai': wearing(samurai),
  'street-medic': wearing(medic),
  'riot-officer': wearing(riotOfficer),
  'carapace-trooper': carapace,
  'stripped-trooper': wearing(stripped),
  ganger: wearing(ganger),
};
