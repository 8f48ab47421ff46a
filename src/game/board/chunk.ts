import type Phaser from 'phaser';
import type { Area } from '../../rules/board/square.ts';
import { SQ, type Context } from '../art/brush.ts';
import type { View } from '../view/view.ts';
import { enclosing, overlap } from './areas.ts';
import { Surface } from './surface.ts';

/** A rectangle of ground, which is painted once and then only where it has changed. */
export class Chunk {
  readonly area: Area;
  /** Pixels a square, or 0 until it is baked. A whole number, so that a patch lands on the first coat's pixels. */
  grain = 0;
  private baked: { surface: Surface; image: Phaser.GameObjects.Image } | null = null;
  private stale: Area | null = null;
  private readonly paint: (c: Context, area: Area) => void;

  constructor(area: Area, paint: (c: Context, area: Area) => void) {
    this.area = area;
    this.paint = paint;
  }

  get pixels(): number {
    return this.baked?.surface.pixels ?? 0;
  }

  get needsPatching(): boolean {
    return this.baked !== null && this.stale !== null;
  }

  spoil(area: Area): void {
    const part = overlap(this.area, area);
    if (part) this.stale = enclosing(part, this.stale ?? part);
  }

  coat(scene: Phaser.Scene, grain: number, depth: number): Phaser.GameObjects.Image {
    this.drop();
    const surface = new Surface(scene, this.area[2] * grain, this.area[3] * grain);
    const image = scene.add.image(0, 0, surface.key).setOrigin(0).setDepth(depth);
    this.baked = { surface, image };
    this.grain = grain;
    this.stale = this.area;
    this.patch();
    return image;
  }

  patch(): void {
    const { area, baked, stale, grain } = this;
    if (!baked || !stale) return;
    this.stale = null;
    baked.surface.paint((c) => {
      c.scale(grain / SQ, grain / SQ);
      c.translate(-area[0] * SQ, -area[1] * SQ);
      c.beginPath();
      c.rect(stale[0] * SQ, stale[1] * SQ, stale[2] * SQ, stale[3] * SQ);
      c.clip();
      this.paint(c, stale);
    });
  }

  /** Edges are put on whole device pixels, which leaves no seam between neighbours at any zoom. */
  place(view: View, ratio: number, visible: boolean): void {
    if (!this.baked?.image.setVisible(visible).visible) return;
    const pixels = view.size * ratio;
    const snap = (origin: number, square: number): number =>
      ((Math.round(origin * ratio + square * pixels) - origin * ratio) / pixels) * SQ;
    const [x, y, width, height] = this.area;
    const left = snap(view.x, x);
    const top = snap(view.y, y);
    this.baked.image
      .setPosition(left, top)
      .setDisplaySize(snap(view.x, x + width) - left, snap(view.y, y + height) - top);
  }

  drop(): void {
    this.baked?.image.destroy();
    this.baked?.surface.destroy();
    this.baked = null;
    this.grain = 0;
  }
}
