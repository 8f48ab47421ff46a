import Phaser from 'phaser';
import type { StageOptions } from '../stage.ts';

const BACKGROUND = '#090d12';

/** Starts Phaser with one empty scene. The stage brings its own input and sizes the canvas itself. */
export function bootScene({ parent, renderer }: StageOptions): Promise<Phaser.Scene> {
  return new Promise((resolve) => {
    class BoardScene extends Phaser.Scene {
      create(): void {
        // Out of the flow, so that the canvas never props its parent open.
        Object.assign(this.game.canvas.style, { position: 'absolute', inset: '0', display: 'block' });
        if (getComputedStyle(parent).position === 'static') parent.style.position = 'relative';
        this.cameras.main.setOrigin(0, 0);
        resolve(this);
      }
    }
    void new Phaser.Game({
      type: { auto: Phaser.AUTO, canvas: Phaser.CANVAS, webgl: Phaser.WEBGL }[renderer],
      parent,
      backgroundColor: BACKGROUND,
      banner: false,
      autoFocus: false,
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false, gamepad: false, windowEvents: false },
      scale: { mode: Phaser.Scale.NONE, width: 16, height: 16, expandParent: false },
      render: { antialiasGL: false, roundPixels: false },
      scene: BoardScene,
    });
  });
}

export function destroyGame(game: Phaser.Game): void {
  game.destroy(true);
  // Phaser tears down on its next step, which a sleeping loop or a hidden tab would never take.
  game.step(0, 0);
}
