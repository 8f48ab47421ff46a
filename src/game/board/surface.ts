import type Phaser from 'phaser';

let surfacesMade = 0;

/** A canvas that Phaser can show. Unlike Phaser's CanvasTexture it keeps no second copy of the pixels. */
export class Surface {
  readonly context: CanvasRenderingContext2D;
  readonly key = `surface-${surfacesMade++}`;
  private readonly textures: Phaser.Textures.TextureManager;

  constructor(scene: Phaser.Scene, width: number, height: number) {
    const canvas = document.createElement('canvas');
    canvas.width = Math.max(1, width);
    canvas.height = Math.max(1, height);
    const context = canvas.getContext('2d');
    if (!context) throw new Error('The browser has no memory left for the board.');
    this.context = context;
    this.textures = scene.textures;
    this.textures.create(this.key, canvas)?.add('__BASE', 0, 0, 0, canvas.width, canvas.height);
  }

  get pixels(): number {
    return this.context.canvas.width * this.context.canvas.height;
  }

  paint(draw: (c: CanvasRenderingContext2D) => void): this {
    this.context.save();
    draw(this.context);
    this.context.restore();
    const source = this.textures.get(this.key).source[0];
    const renderer = this.textures.game.renderer;
    // Without `noRepeat`, a texture whose sides are powers of two would bleed its far edge into its near one.
    if (source?.glTexture && 'gl' in renderer) {
      renderer.updateCanvasTexture(this.context.canvas, source.glTexture, source.flipY, true);
    }
    return this;
  }

  destroy(): void {
    this.textures.remove(this.key);
    // Safari frees a canvas's memory only when it is shrunk.
    this.context.canvas.width = 0;
  }
}
