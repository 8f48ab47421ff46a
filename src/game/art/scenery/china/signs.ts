// Neon signs and paper lanterns. They shine by themselves, and are part of the ground, so they never hide a figure.
import type { Scenery } from '../../../../rules/board/grid-map.ts';
import { type Area, squaresOf } from '../../../../rules/board/square.ts';
import {
  alpha,
  at,
  boardFont,
  box,
  type Context,
  glowing,
  halo,
  INK,
  mid,
  oval,
  radial,
  shade,
  shape,
  SQ,
  styled,
  TAU,
  times,
} from '../../brush.ts';
import { chosenBy, NEONS, NIGHT } from '../../nightlife.ts';
import { inUnits, type Site } from '../site.ts';
import { sprite } from '../sprites.ts';

function drawTubeLetters(c: Context, words: string, y: number, size: number, room: number, colour: string): void {
  const pen: Partial<Context> = {
    font: boardFont(size),
    textAlign: 'center',
    textBaseline: 'middle',
    lineJoin: 'round',
  };
  styled(c, { ...pen, strokeStyle: colour, lineWidth: size / 9, fillStyle: shade(colour, 0.72) }, () => {
    glowing(c, colour, 14, () => c.strokeText(words, 0, y + size * 0.08, room));
    c.fillText(words, 0, y + size * 0.08, room);
  });
}

/** On the floor a sign is dimmer and has no board, which would pass for an obstacle or an overlay. */
function paintNeon(c: Context, site: Site, { area, text: words = '' }: Scenery): void {
  const [left, top, width, height] = inUnits(area);
  const colour = chosenBy(words, NEONS);
  const squares = squaresOf(area);
  const mounted = squares.every(({ x, y }) => site.letter(x, y) === '#');
  for (const { x, y } of squares) halo(c, mid(x), mid(y), 120, colour, mounted ? 0.24 : 0.1);
  at(c, left + width / 2, top + height / 2, 0, () => {
    const frame = (inset: number): [number, number, number, number, number] => [
      inset - width / 2,
      inset - height / 2,
      width - 2 * inset,
      height - 2 * inset,
      7,
    ];
    if (mounted) {
      box(c, ...frame(5), alpha(NIGHT, 0.94), INK, 2);
      glowing(c, colour, 9, () => box(c, ...frame(9), null, colour, 2.2));
    } else c.globalAlpha = 0.62;
    const letters = words.match(/\P{M}\p{M}*/gu) ?? [];
    const [across, down] = [width - 28, height - 28];
    if (height > width) {
      const size = Math.min(across, down / letters.length);
      letters.forEach((letter, i) =>
        drawTubeLetters(c, letter, (i + 0.5 - letters.length / 2) * size, size, across, colour),
      );
    } else drawTubeLetters(c, words, 0, Math.min(down * 0.95, (across / letters.length) * 1.7), across, colour);
  });
}

const paperLantern = sprite(34, (c, _random, variant) => {
  const colour = variant ? '#ffa030' : '#ff3c40';
  halo(c, 0, 0, 33, colour, 0.4);
  oval(c, 5, 9, 6, 5, '#04081240');
  oval(c, 0, 0, 7.5, 6.6, radial(c, 0, 0, 8, '#fff0b8', shade(colour, 0.2), shade(colour, -0.15)), '#480c14', 0.8);
  oval(c, 0, 0, 3.8, 6.6, null, '#80101866', 0.7);
  for (const y of [-8, 6]) box(c, -2.8, y, 5.6, 2, 0.5, '#e8b848');
  shape(c, 'M0 8v4', null, '#e8b848', 1);
});

/** The string sags between knots, two squares apart. */
function paintLanterns(c: Context, area: Area): void {
  const [left, top, width, height] = inUnits(area);
  const down = height > width;
  const length = Math.max(width, height);
  const swags = Math.ceil(length / (2 * SQ));
  const swag = length / swags;
  const turn = down ? -TAU / 4 : 0;
  at(c, left + width / 2, top + height / 2, turn, () =>
    times(swags, (i) => {
      const start = i * swag - length / 2;
      shape(c, `M${start} -14q${swag / 2} 24 ${swag} 0`, null, '#d8b8a888', 1.1);
      [1 / 6, 1 / 2, 5 / 6].forEach((share, place) =>
        at(c, start + share * swag, 48 * share * (1 - share) - 14, -turn, () => paperLantern(c, 0, 4, place % 2)),
      );
    }),
  );
}

export function paintSigns(c: Context, site: Site): void {
  for (const piece of site.scenery) if (piece.kind === 'neon') paintNeon(c, site, piece);
  for (const { kind, area } of site.scenery) if (kind === 'lanterns') paintLanterns(c, area);
}
