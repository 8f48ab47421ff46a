import type { FigureLook } from '../stage.ts';
import { box, radial, shade, styled, times, type Context } from './brush.ts';
import { complexionOf } from './complexion.ts';
import { seatColour, uniformColour } from './palette.ts';
import { CHINA_PORTRAITS } from './portraits/china-portraits.ts';
import { drawCarPortrait, drawMonsterPortrait, drawPackBeastPortrait } from './portraits/creatures.ts';
import { CYBORG_PORTRAITS } from './portraits/cyborg-portraits.ts';
import { drawHeadgear } from './portraits/headgear.ts';
import { drawPerson, type Portrait } from './portraits/person.ts';
import { STEAM_PORTRAITS } from './portraits/steam-portraits.ts';
import { VESSEL_PORTRAITS } from './portraits/vessel-portraits.ts';

const SOLDIER: Portrait = (c, look) => drawPerson(c, look, (_, dyes) => drawHeadgear(c, look.body, dyes));

const PORTRAITS = new Map<string, Portrait>([
  ['pack-beast', (c, { seat, name }) => drawPackBeastPortrait(c, seatColour(seat), complexionOf(name))],
  ['monster', (c, { seat, name }) => drawMonsterPortrait(c, seatColour(seat), complexionOf(name))],
  ['armoured-car', (c, { seat }) => drawCarPortrait(c, seatColour(seat), uniformColour(seat))],
  ...Object.entries(STEAM_PORTRAITS),
  ...Object.entries(CYBORG_PORTRAITS),
  ...Object.entries(CHINA_PORTRAITS),
  ...VESSEL_PORTRAITS,
]);

export function portraitOf(body: string): Portrait {
  return PORTRAITS.get(body) ?? SOLDIER;
}

/** Head and shoulders, or a whole vessel, filling 100 × 100 units from the origin. */
export function drawPortrait(c: Context, look: FigureLook): void {
  const trim = seatColour(look.seat);
  styled(c, {}, () => {
    c.clip(box(c, 0, 0, 100, 100, 0, radial(c, 50, 45, 75, shade(trim, -0.25), shade(trim, -0.7), shade(trim, -0.88))));
    times(25, (i) => box(c, 0, i * 4, 100, 1, 0, '#00000022'));
    portraitOf(look.body)(c, look);
  });
}
