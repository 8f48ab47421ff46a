import Phaser from 'phaser';
import type { StageOptions } from '../stage.ts';

const BACKGROUND = '#090d12';

/** Browsers allow about sixteen live contexts, and collect dead ones when they please. */
function release(gl: WebGLRenderingContext | null): void {
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
}

/** WebGL that is emulated in software draws a fifth as many frames as Canvas does. */
function hasGraphicsCard(): boolean {
  const gl = document.createElement('canvas').getContext('webgl', { failIfMajorPerformanceCaveat: true });
  // Chromium admits to its emulator only by name.
  const masked = gl?.getParameter(gl.RENDERER) === 'WebKit WebGL';
  const query = masked ? gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL : undefined;
  const name = String(gl?.getParameter(query ?? gl.RENDERER));
  release(gl);
  return gl !== null && !/swiftshader|llvmpipe/i.test(name);
}

function rendererType(wanted: StageOptions['renderer']): number {
  if (wanted === 'webgl') return Phaser.WEBGL;
  return wanted === 'auto' && hasGraphicsCard() ? Phaser.AUTO : Phaser.CANVAS;
}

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
    new Phaser.Game({
      type: rendererType(renderer),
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

function glOf({ renderer }: Phaser.Game): WebGLRenderingContext | null {
  return 'gl' in renderer ? renderer.gl : null;
}

/** A 2D canvas can be lost too. It always comes back, but blank, and so does all that was baked. */
export function whenWiped(game: Phaser.Game, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (glOf(game)?.isContextLost()) resolve();
    for (const type of ['webglcontextlost', 'contextrestored']) {
      game.canvas.addEventListener(type, () => resolve(), { signal });
    }
  });
}

export function destroyGame(game: Phaser.Game): void {
  const gl = glOf(game);
  game.destroy(true);
  // Phaser tears down on its next step, which a sleeping loop or a hidden tab would never take.
  game.step(0, 0);
  release(gl);
}
