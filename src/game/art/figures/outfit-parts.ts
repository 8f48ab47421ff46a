import { arc, box, dome, INK, oval, raised, shade, type Context } from '../brush.ts';

export interface Dyes {
  readonly cloth: string;
  /** The side's colour. */
  readonly trim: string;
  readonly skin: string;
  readonly hair: string;
  /** The wearer's, for an outfit that varies by it. */
  readonly name: string;
}

export interface Outfit {
  /** Half the width of the shoulders. */
  readonly build: number;
  readonly cloth: (uniform: string, name: string) => string;
  /** For a body whose hands are not bare. */
  readonly gloves?: string;
  readonly pack: (c: Context, dyes: Dyes) => void;
  /** The pack is most of its outline, and so is drawn on the fallen too. */
  readonly bulky?: boolean;
  /** Worn over the arms. */
  readonly shoulders?: (c: Context, dyes: Dyes) => void;
  readonly hat: (c: Context, dyes: Dyes) => void;
}

const MEDIC_GREEN = '#1f9d55';
export const GOLD = '#f2c75a';

export function drawCross(c: Context, x: number, y: number, arm: number): void {
  box(c, x - arm, y - arm * 0.36, arm * 2, arm * 0.72, 0, MEDIC_GREEN);
  box(c, x - arm * 0.36, y - arm, arm * 0.72, arm * 2, 0, MEDIC_GREEN);
}

export function drawHelmet(c: Context, colour: string, band: string): void {
  raised(c, 2.5, () => oval(c, 0.2, 0, 9.8, 8.8, shade(colour, -0.35), INK, 1.2));
  dome(c, -0.8, 0, 7.6, colour);
  arc(c, -0.8, 0, 6, 2.2, 4.1, band, 2.2);
}

export function drawBareHead(c: Context, { skin, hair }: Dyes): void {
  raised(c, 2.5, () => oval(c, 1.5, 0, 7.4, 6.4, skin, INK, 1.2));
  dome(c, -1, 0, 6.8, hair);
}
