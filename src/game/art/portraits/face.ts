import { alpha, box, clipped, disc, INK, oval, shade, shape, type Context } from '../brush.ts';
import type { Complexion } from '../complexion.ts';

const LONG_HAIR = 'M29 36H71Q78 54 73 64Q78 76 66 80Q58 74 60 62H40Q42 74 34 80Q22 76 27 64Q22 54 29 36Z';

export function drawFace(c: Context, { skin, hair, eyes, whiskers, jaw, frown, scar, longHair }: Complexion): void {
  shape(c, longHair ? LONG_HAIR : 'M31 34H69V52L66 56H34L31 52Z', hair, INK);
  for (const x of [32, 68]) oval(c, x, 52, 3, 5, shade(skin, -0.15), INK, 1.1);
  const chin = longHair ? 2 : 3 + jaw * 6;
  const cheek = 63 + chin * 0.6;
  const outline = `M33 40Q33 22 50 22Q67 22 67 40V54Q66 ${cheek} ${50 + chin} 72H${50 - chin}Q34 ${cheek} 33 54Z`;
  const face = shape(c, outline, skin, INK);
  clipped(c, face, () => {
    if (whiskers === 'stubble' || whiskers === 'beard') {
      shape(c, 'M30 52Q38 63 44 60H56Q62 63 70 52V76H30Z', alpha(hair, whiskers === 'beard' ? 0.95 : 0.3));
    }
    shape(c, 'M54 20L52 48L55 57L51 59L58 62L54 74H70V20Z', '#2a100c38');
    box(c, 30, 20, 40, 23, 0, '#1a0c1030');
  });
  const slope = frown * 3 - 0.3;
  shape(c, `M37 ${46 - slope}L46 46M63 ${46 - slope}L54 46`, null, shade(hair, -0.2), longHair ? 1.5 : 2.2);
  shape(c, 'M38.5 50h7M54.5 50h7', null, '#f4ece0', 2.4);
  for (const x of [42.6, 58]) disc(c, x, 50, 1.8, eyes);
  shape(c, `M38 48.6h8M54 48.6h8M47.5 58q2.5 1.4 5 0M45 64.5q5 ${1.5 - frown * 3} 10 0`, null, '#3a1c16', 1.1);
  if (longHair) shape(c, 'M45.5 64.5Q50 62.5 54.5 64.5Q50 67.5 45.5 64.5Z', '#8c3434aa');
  if (whiskers === 'beard') shape(c, 'M46 65h8', null, shade(skin, -0.1), 1.6);
  if (whiskers === 'moustache') shape(c, 'M50 60Q43 58 39 64Q45 65 50 62Q55 65 61 64Q57 58 50 60Z', hair);
  if (scar) shape(c, 'M37 54l4 7M37 58l3.5 -1.5', null, shade(skin, -0.4), 1);
}
