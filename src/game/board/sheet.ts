import type Phaser from 'phaser';
import { SQ } from '../art/brush.ts';
import type { View } from '../view/view.ts';
import { Surface } from './surface.ts';

/** A clear sheet the size of the screen, drawn in CSS pixels, so that lines and words are sharp at any zoom. */
export class Sheet {
  private readonly image: Phaser.GameObjects.Image;
  private surface: Surface | null = null;

  constructor(scene: Phaser.Scene, depth: number) {
    this.image = scene.add.image(0, 0, '__DEFAULT').setOrigin(0).setDepth(depth).setVisible(false);
  }

  hide(): void {
    this.image.setVisible(false);
  }

  draw(view: View, ratio: number, draw: (c: CanvasRenderingContext2D) => void): void {
    const { width, height } = this.image.scene.game.canvas;
    if (this.surface?.context.canvas.width !== width || this.surface.context.canvas.height !== height) {
      const outgrown = this.surface;
      this.surface = new Surface(this.image.scene, width, height);
      this.image.setTexture(this.surface.key);
      outgrown?.destroy();
    }
    this.surface.paint((c) => {
      c.clearRect(0, 0, width, height);
      c.scale(ratio, ratio);
      draw(c);
    });
    const unitsPerPixel = SQ / view.size;
    this.image
      .setPosition(-view.x * unitsPerPixel, -view.y * unitsPerPixel)
      .setScale(unitsPerPixel / ratio)
      .setVisible(true);
  }
}
