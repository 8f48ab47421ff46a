import type Phaser from 'phaser';
import { centreOf, type Point } from '../../rules/board/square.ts';
import { polar, SQ, TAU } from '../art/brush.ts';
import { bearing, span } from '../motion/easing.ts';
import type { Token } from '../stage.ts';
import { DEPTH } from './depth.ts';
import { badgeArt, barsArt, baseArt, figureArt, notchArt } from './piece-art.ts';
import type { Shelf } from './shelf.ts';

type Image = Phaser.GameObjects.Image;

const QUARTER = TAU / 4;
/** Round the base from the bottom right, leaving the bottom to the bars. */
const BADGE_BEARINGS = [0.55, 2.59, -0.75, -2.39, -0.1, 3.24, -1.3, -1.84];
const BADGE_ORBIT = 31;

/** One figure on its base. Animations set the fields; `sync` moves the images to match. */
export class Piece {
  token: Token;
  /** In squares, and between squares during a move. */
  at: Point;
  heading: number;
  /** The figure's lean off its base, in drawing units. */
  lean: Point = { x: 0, y: 0 };
  /** Above 1 when it is off the ground. */
  scale = 1;
  /** A swing of the shoulders on top of the heading. */
  sway = 0;
  alpha = 1;
  private readonly shelf: Shelf;
  private readonly base: Image;
  private readonly notch: Image;
  private readonly figure: Image;
  private readonly bars: Image;
  private readonly badges: Image[] = [];

  constructor(shelf: Shelf, token: Token) {
    this.shelf = shelf;
    this.token = token;
    this.at = token.at;
    this.heading = span(token.at, token.facing) > 0 ? bearing(token.at, token.facing) : 0;
    this.base = shelf.image(DEPTH.base);
    this.notch = shelf.image(DEPTH.base);
    this.figure = shelf.image(DEPTH.figure);
    this.bars = shelf.image(DEPTH.status);
  }

  get centre(): Point {
    return centreOf(this.at);
  }

  update(change: Partial<Token>): void {
    this.token = { ...this.token, ...change };
    if (change.at) this.at = change.at;
  }

  sync(): void {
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

  destroy(): void {
    for (const image of [this.base, this.notch, this.figure, this.bars, ...this.badges]) image.destroy();
  }
}
