import type Phaser from 'phaser';
import { inArea, type Area } from '../../rules/board/square.ts';
import { polar, SQ, TAU } from '../art/brush.ts';
import type { Token } from '../stage.ts';
import { DEPTH } from './depth.ts';
import { badgeArt, barsArt, baseArt, counterArt, figureArt, notchArt } from './piece-art.ts';
import { Piece } from './piece.ts';
import type { Shelf } from './shelf.ts';

type Image = Phaser.GameObjects.Image;

const QUARTER = TAU / 4;
/** Round the base from the bottom right, leaving the bottom to the bars. */
const BADGE_BEARINGS = [0.55, 2.59, -0.75, -2.39, -0.1, 3.24, -1.3, -1.84];
const BADGE_ORBIT = 31;
/** On smaller squares a figure would be a speck, so a counter of this size stands for it. */
const COUNTER_PIXELS = 10;

/** One figure on its base. */
export class FigurePiece extends Piece {
  private readonly shelf: Shelf;
  private readonly base: Image;
  private readonly notch: Image;
  private readonly figure: Image;
  private readonly bars: Image;
  private readonly badges: Image[] = [];
  /** Phaser draws what is off the screen too, unless it is hidden. */
  private shown = true;

  constructor(shelf: Shelf, token: Token) {
    super(token);
    this.shelf = shelf;
    this.base = shelf.image(DEPTH.base);
    this.notch = shelf.image(DEPTH.base);
    this.figure = shelf.image(DEPTH.figure);
    this.bars = shelf.image(DEPTH.status);
  }

  sync(_clock: number, inView: Area, squarePixels: number): void {
    const shown = inArea(this.at, inView);
    if (shown && squarePixels < COUNTER_PIXELS) this.drawCounter(COUNTER_PIXELS / squarePixels);
    else if (shown) this.draw();
    else if (this.shown) for (const image of this.images) image.setVisible(false);
    this.shown = shown;
  }

  destroy(): void {
    for (const image of this.images) image.destroy();
  }

  private get images(): Image[] {
    return [this.base, this.notch, this.figure, this.bars, ...this.badges];
  }

  private drawCounter(scale: number): void {
    const { look, posture, selected } = this.token;
    for (const image of this.images) image.setVisible(false);
    this.shelf
      .dress(this.base, counterArt(look.seat, selected), scale)
      .setPosition(this.centre.x * SQ, this.centre.y * SQ)
      .setVisible(posture !== 'dead')
      .setAlpha(this.alpha * (posture === 'down' ? 0.5 : 1));
  }

  private draw(): void {
    const { look, posture, selected, bars, badges } = this.token;
    const x = this.centre.x * SQ;
    const y = this.centre.y * SQ;
    const alive = posture !== 'dead';
    const standing = posture === 'standing';
    const alpha = this.alpha * (alive && badges.includes('hidden') ? 0.7 : 1);
    const put = (image: Image, visible: boolean, dx = 0, dy = 0): Image =>
      image
        .setPosition(x + dx, y + dy)
        .setVisible(visible)
        .setAlpha(this.alpha);

    this.shelf.dress(put(this.base, alive), baseArt(look.seat, selected, !standing));
    this.shelf.dress(put(this.notch, standing), notchArt(look.seat)).setRotation(this.heading);
    this.shelf.dress(put(this.bars, alive && bars.length > 0, 0, 33), barsArt(look.seat, bars));

    // Each quarter turn has its own texture, which keeps the sun at the top left however the figure faces.
    const angle = this.heading + this.sway;
    const quarters = Math.round(this.heading / QUARTER);
    const depth = standing ? (this.scale > 1.1 ? DEPTH.airborne : DEPTH.figure) : alive ? DEPTH.fallen : DEPTH.dead;
    if (this.figure.depth !== depth) this.figure.setDepth(depth);
    this.shelf
      .dress(put(this.figure, true, this.lean.x, this.lean.y), figureArt(look, posture, quarters & 3), this.scale)
      .setRotation(angle - quarters * QUARTER)
      .setAlpha(alpha);

    const worn = alive ? badges.slice(0, BADGE_BEARINGS.length) : [];
    for (const spare of this.badges.splice(worn.length)) spare.destroy();
    worn.forEach((badge, slot) => {
      const image = (this.badges[slot] ??= this.shelf.image(DEPTH.status));
      this.shelf.dress(put(image, true, ...polar(BADGE_ORBIT, BADGE_BEARINGS[slot] ?? 0)), badgeArt(badge));
    });
  }
}
