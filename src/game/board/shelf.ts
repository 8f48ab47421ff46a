import type Phaser from 'phaser';
import { Surface } from './surface.ts';

/** A drawing round the origin. The key must name everything that `draw` depends on. */
export interface Art {
  readonly key: string;
  /** How far it reaches from the origin, in drawing units. */
  readonly reach: number;
  readonly draw: (c: CanvasRenderingContext2D) => void;
}

/** Bakes each drawing once, finely enough for the zoom, and lends it to any number of images. */
export class Shelf {
  private pixelsPerUnit = 1;
  private baked = new Map<string, Surface>();
  private readonly worn = new Map<Phaser.GameObjects.Image, { art: Art; scale: number }>();
  private readonly scene: Phaser.Scene;

  constructor(scene: Phaser.Scene) {
    this.scene = scene;
  }

  image(depth: number): Phaser.GameObjects.Image {
    const image = this.scene.add.image(0, 0, '__DEFAULT').setDepth(depth);
    image.once('destroy', () => this.worn.delete(image));
    return image;
  }

  dress(image: Phaser.GameObjects.Image, art: Art, scale = 1): Phaser.GameObjects.Image {
    this.worn.set(image, { art, scale });
    const { key } = this.baked.get(art.key) ?? this.bake(art);
    if (image.texture.key !== key) image.setTexture(key);
    return image.setScale(scale / this.pixelsPerUnit);
  }

  /** Rebakes if the zoom has left the textures blurred or too fine to filter. Says whether it did. */
  suit(screenPixelsPerUnit: number): boolean {
    // Somewhat finer than the screen, because rotation resamples.
    const wanted = Math.min(3, Math.max(0.25, screenPixelsPerUnit * 1.7));
    const excess = this.pixelsPerUnit / wanted;
    if (excess > 0.8 && excess < 1.25) return false;
    const outgrown = this.baked;
    this.baked = new Map();
    this.pixelsPerUnit = wanted;
    for (const [image, { art, scale }] of this.worn) this.dress(image, art, scale);
    for (const surface of outgrown.values()) surface.destroy();
    return true;
  }

  private bake({ key, reach, draw }: Art): Surface {
    const half = Math.ceil(reach * this.pixelsPerUnit);
    const surface = new Surface(this.scene, half * 2, half * 2).paint((c) => {
      c.translate(half, half);
      c.scale(this.pixelsPerUnit, this.pixelsPerUnit);
      draw(c);
    });
    this.baked.set(key, surface);
    return surface;
  }
}
