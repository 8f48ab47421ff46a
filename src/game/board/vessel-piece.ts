import type Phaser from 'phaser';
import type { Point } from '../../rules/board/square.ts';
import { SQ, TAU } from '../art/brush.ts';
import { vesselMedium } from '../art/vessels/vessel.ts';
import { ahead, span } from '../motion/easing.ts';
import type { Nameplate } from '../overlays/nameplates.ts';
import type { Hull, Level, Token } from '../stage.ts';
import { DEPTH } from './depth.ts';
import { Piece } from './piece.ts';
import type { Art, Shelf } from './shelf.ts';
import { fireArt, glowArt, hullArt, PLUME_ART, shadowArt, slickArt } from './vessel-art.ts';
import { Wake } from './wake.ts';

export const ALTITUDES: Readonly<Record<Level, number>> = { under: -1, surface: 0, low: 1, high: 2 };

/** In ruler lengths. */
const SEA_ROOM = 9;
const QUARTER = TAU / 4;
/** Drawing units that a shadow falls for each step of altitude. */
const SHADOW_DROP = 50;
/** Where fires break out, as shares of the length from the middle. */
const FIRES = [0.17, -0.24];

/** A hull at its true size, with its shadow, its wake and any fire. */
export class VesselPiece extends Piece {
  hull: Hull;
  /** As in `ALTITUDES`, and in between while it changes level. */
  altitude = 0;
  speed = 0;
  /** From 0 while it is whole to 1 when only the wreck is left. */
  ruin = 0;
  readonly medium: ReturnType<typeof vesselMedium>;
  readonly wake: Wake;
  private readonly shelf: Shelf;
  private readonly images = new Map<string, Phaser.GameObjects.Image>();

  constructor(shelf: Shelf, token: Token, hull: Hull) {
    super(token);
    this.shelf = shelf;
    this.hull = hull;
    this.medium = vesselMedium(token.look);
    this.wake = new Wake(shelf, this.medium === 'water');
  }

  override get crown(): Point {
    const { length, beam } = this.hull;
    const height = Math.max(beam, Math.abs(Math.sin(this.heading)) * length * 0.6);
    return { x: this.centre.x, y: this.centre.y - height / 2 };
  }

  override get outline(): Point[] {
    return [-0.5, 0.5].map((share) => ahead(this.at, this.heading, share * this.hull.length));
  }

  /** Points ahead and on either bow, between which its next move is likely to end. */
  get seaRoom(): Point[] {
    return [-0.8, 0, 0.8].map((turn) => ahead(this.at, this.heading + turn, SEA_ROOM));
  }

  get nameplate(): Nameplate | null {
    const { look, bars, badges, selected } = this.token;
    const opacity = this.alpha * (1 - this.ruin);
    if (opacity === 0) return null;
    const { centre, heading, hull } = this;
    const flying = this.medium === 'air';
    return { centre, heading, length: hull.length, beam: hull.beam, look, bars, badges, selected, opacity, flying };
  }

  override update(change: Partial<Token>): void {
    // Put down somewhere else, it did not come by its old track.
    if (change.at && span(change.at, this.at) > 0.05) this.wake.forget();
    super.update(change);
    if (change.posture) this.ruin = Number(change.posture === 'dead');
    if (!change.hull) return;
    if (change.hull.speed * this.speed < 0) this.wake.forget();
    this.hull = change.hull;
    this.heading = change.hull.heading;
    this.speed = change.hull.speed;
    this.altitude = ALTITUDES[change.hull.level];
  }

  /** Its wake and smoke reach far beyond it, and a fleet is small, so it is drawn wherever it is. */
  sync(clock: number): void {
    const { hull, ruin } = this;
    const { look, selected } = this.token;
    const whole = 1 - ruin;
    const sunk = Math.max(0, -this.altitude);
    const height = Math.max(0, this.altitude) * whole;
    const depth = height > 0 ? DEPTH.sky + height / 10 : sunk === 1 ? DEPTH.submerged : DEPTH.figure;
    const angle = this.heading + this.sway;
    const scale = this.scale * (1 + height * 0.035);
    // Each quarter turn has its own texture, which keeps the sun at the top left.
    const quarters = Math.round(this.heading / QUARTER);
    const showHull = (state: Parameters<typeof hullArt>[2], layer: number, opacity: number): void =>
      void this.show(state, hullArt(look, hull, state, quarters & 3), layer, opacity, scale)?.setRotation(
        angle - quarters * QUARTER,
      );

    this.show('slick', slickArt(hull.length), DEPTH.traces, ruin)?.setRotation(angle);
    showHull('wreck', DEPTH.dead, ruin * (this.medium === 'land' ? 0.75 : 0.36));
    showHull('submerged', DEPTH.submerged, whole * Math.min(1, sunk * 2));
    showHull('afloat', depth, whole * (1 - sunk));
    const glow = selected ? whole * (1 - sunk * 0.7) : 0;
    this.show('glow', glowArt(look, hull), depth - 0.02, glow, scale)?.setRotation(angle);

    const drop = 8 + height * SHADOW_DROP;
    const darkness = whole * (1 - sunk) * (0.62 - height * 0.04);
    const ground = height > 0 ? DEPTH.airborne : DEPTH.base;
    const offset = { x: drop * 0.7, y: drop };
    this.show('shadow', shadowArt(look, hull), ground, darkness, 1 - height * 0.05, offset)?.setRotation(angle);

    const churn = this.medium === 'air' ? 0 : this.alpha * whole * (1 - sunk * 0.75);
    this.wake.sync(this, hull, this.speed, churn);
    this.syncFires(clock, Math.max(depth, DEPTH.smoke), hull.burning ? whole * (1 - sunk) : 0);
  }

  destroy(): void {
    this.wake.destroy();
    for (const image of this.images.values()) image.destroy();
  }

  private syncFires(clock: number, depth: number, opacity: number): void {
    FIRES.forEach((share, i) => {
      const offset = ahead({ x: 0, y: 0 }, this.heading, share * this.hull.length * SQ);
      const flicker = Math.sin(clock / 70 + i * 2) * 0.1;
      const size = 1 - i * 0.25;
      this.show(`plume ${i}`, PLUME_ART, depth + 0.01, opacity, size, offset)?.setRotation(
        Math.sin(clock / 600 + i) * 0.12,
      );
      this.show(`fire ${i}`, fireArt(i), depth + 0.02, opacity, size * (0.75 + flicker), offset);
    });
  }

  /** A part is made and baked only once it is to be seen. */
  private show(
    part: string,
    art: Art,
    depth: number,
    opacity: number,
    scale = 1,
    offset: Point = { x: 0, y: 0 },
  ): Phaser.GameObjects.Image | undefined {
    const known = this.images.get(part)?.setVisible(opacity > 0);
    if (opacity <= 0) return undefined;
    const image = known ?? this.shelf.image(depth);
    this.images.set(part, image);
    if (image.depth !== depth) image.setDepth(depth);
    return this.shelf
      .dress(image, art, scale)
      .setPosition(this.centre.x * SQ + this.lean.x + offset.x, this.centre.y * SQ + this.lean.y + offset.y)
      .setAlpha(opacity * this.alpha);
  }
}
