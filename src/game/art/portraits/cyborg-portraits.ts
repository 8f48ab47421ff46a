// Cyborgs, the soldiers beside them and the invaders, seen from the front.
import { at, box, clipped, type Context, disc, INK, oval, shade, shape, TAU, text, times } from '../brush.ts';
import { ACID, ALIEN_GLOW, CHROME, chrome, drawDiode, GRAPHITE, LASER_RED, neon, PHOSPHOR } from '../circuitry.ts';
import { complexionOf } from '../complexion.ts';
import { CHITIN, SHELL } from '../figures/aliens.ts';
import { BONE } from '../figures/beasts.ts';
import { CAMOUFLAGE, VETERAN_STEEL, VETERAN_VISOR } from '../figures/cyborg-outfits.ts';
import { GOLD } from '../figures/outfit-parts.ts';
import { mirrored } from '../symmetry.ts';
import { seatColour } from '../palette.ts';
import { lit } from './headgear.ts';
import { drawPerson, type Portrait } from './person.ts';

/** Draws one side of a face, with x measured from its middle, and the same again as the other. */
export function bothSides(c: Context, draw: () => void): void {
  at(c, 50, 0, TAU / 4, () => mirrored(c, () => at(c, 0, 0, -TAU / 4, draw)));
}

/** By name, a cyborg keeps the jaw that it was born with or wears a grille. */
function cyborg(metal: string, visor: string, crested: boolean): Portrait {
  return (c, { seat, name }) => {
    const { skin, jaw, scar } = complexionOf(name);
    box(c, 39, 62, 22, 24, 2, GRAPHITE, INK);
    times(4, (i) => box(c, 40, 71 + i * 3.4, 20, 1.2, 0, '#8494a0'));
    shape(c, 'M24 102L28 79L50 86L72 79L76 102Z', lit(c, shade(metal, -0.3)), INK);
    drawDiode(c, 50, 94, 3.4, PHOSPHOR);
    bothSides(c, () => {
      shape(c, 'M20 76Q44 70 50 92V102H24Z', chrome(c, 26, 72, 36, 104, metal), INK);
      shape(c, 'M26 85Q38 81 45 90', null, seatColour(seat), 4);
      box(c, 18, 38, 7, 18, 2.5, GRAPHITE, INK);
    });
    const head = 'M29 40Q28 13 50 13Q72 13 71 40L69 60L59 74H41L31 60Z';
    shape(c, head, chrome(c, 38, 10, 60, 80, metal), INK, 1.6);
    shape(c, 'M39 55H61L62 63L56 72H44L38 63Z', jaw < 0.6 ? lit(c, skin) : GRAPHITE, INK, 1.2);
    if (jaw < 0.6) shape(c, 'M44.5 64H55.5', null, '#3a1c16', 1.5);
    else times(4, (i) => box(c, 43.2 + i * 4, 58, 1.6, 11, 0.8, CHROME));
    shape(c, 'M29 37H71L68 49H55L50 52L45 49H32Z', '#140a10', INK);
    neon(c, 'M35 43H65', visor, 4.2);
    drawDiode(c, 39 + jaw * 22, 43, 3, shade(visor, 0.4));
    // Factory-made faces are much alike, so each wears the initial of its name's last word.
    const initial = name.split(' ').at(-1)?.charAt(0) ?? '';
    text(c, initial, crested ? 38 : 50, 27, crested ? 12 : 16, GRAPHITE);
    if (crested) shape(c, 'M46 33L45 12L50 4L55 12L54 33Z', lit(c, GOLD), INK, 1.2);
    else shape(c, 'M41 16V33M59 16V33', null, shade(metal, -0.5), 1.2);
    if (scar || crested) shape(c, 'M60 22l6 10M63 21l4 7', null, GRAPHITE, 1.1);
  };
}

const soldier: Portrait = (c, look) =>
  drawPerson(c, look, (_, { cloth, trim }) => {
    shape(c, 'M37 55l7 1.5M63 55l-7 1.5', null, CAMOUFLAGE[0], 2.2);
    const helmet = 'M23 57L25 40Q24 13 50 13Q76 13 75 40L77 57L68 55L66 41H34L32 55Z';
    clipped(c, shape(c, helmet, lit(c, shade(cloth, 0.15))), () =>
      times(12, (i) => oval(c, 26 + ((i * 19) % 50), 16 + i * 3.3, 6, 2.8, CAMOUFLAGE[i % 3])),
    );
    shape(c, helmet, null, INK);
    shape(c, 'M26 35Q50 30 74 35', null, trim, 3);
    shape(c, 'M71 56Q69 68 58 67', null, INK, 1.8);
    disc(c, 57, 67, 2.4, GRAPHITE, INK, 1);
  });

const skirmisher: Portrait = (c, { seat, name }) => {
  const { jaw, frown } = complexionOf(name);
  shape(c, 'M22 102L40 78L43 60H57L60 78L78 102Z', lit(c, shade(CHITIN, -0.35)), INK);
  shape(c, 'M35 90L50 97L65 90', null, seatColour(seat), 4);
  bothSides(c, () => {
    shape(c, `M6 24Q10 4 ${24 + jaw * 12} 6`, null, shade(CHITIN, 0.3), 1.8);
    shape(c, 'M38 102Q48 78 32 60Q38 82 27 102Z', BONE, INK, 1.2);
  });
  shape(c, 'M50 18Q72 17 79 32Q74 52 58 70H42Q26 52 21 32Q28 17 50 18Z', lit(c, CHITIN), INK, 1.6);
  bothSides(c, () => {
    shape(c, `M6 47Q8 ${28 + frown * 8} 28 27Q30 47 6 47Z`, '#4c0c40', INK);
    neon(c, 'M12 42Q19 41 23 34', ALIEN_GLOW, 4.5);
    shape(c, 'M11 60Q17 74 2 82Q8 72 4 63Z', BONE, INK, 1.1);
    shape(c, 'M0 20V34M0 54L7 51M0 60L6 57', null, shade(CHITIN, -0.6), 1.2);
  });
};

const hulk: Portrait = (c, { seat, name }) => {
  const { jaw } = complexionOf(name);
  bothSides(c, () => times(3, (i) => shape(c, `M${8 + i * 14} ${20 + i * 9}l${9 + i * 2} -18l2 26z`, BONE, INK, 1.1)));
  for (const y of [14, 27])
    shape(c, `M-4 102Q-6 ${y} 50 ${y}Q106 ${y} 104 102Z`, lit(c, shade(SHELL, (y - 27) / 50)), INK, 1.6);
  shape(c, 'M22 66Q24 42 50 42Q76 42 78 66Q72 94 50 95Q28 94 22 66Z', lit(c, shade(SHELL, -0.55)), INK, 1.6);
  shape(c, 'M19 58Q26 36 50 36Q74 36 81 58L60 52L50 60L40 52Z', lit(c, shade(SHELL, 0.2)), INK);
  shape(c, 'M41 42L50 50L59 42', null, seatColour(seat), 3.6);
  oval(c, 50, 80, 13, 7.5, '#1c0818', ALIEN_GLOW, 1.2);
  bothSides(c, () => {
    drawDiode(c, 9, 63, 3.4, ACID);
    drawDiode(c, 19, 62, 2.2, ACID);
    shape(c, `M1 73l3 7l3 -6zM12 90Q28 86 27 ${72 - jaw * 6}Q22 80 12 81Z`, BONE, INK, 1);
  });
};

export const CYBORG_PORTRAITS: Readonly<Record<string, Portrait>> = {
  soldier,
  commando: cyborg(CHROME, LASER_RED, false),
  'veteran-commando': cyborg(VETERAN_STEEL, VETERAN_VISOR, true),
  'alien-skirmisher': skirmisher,
  'alien-hulk': hulk,
};
