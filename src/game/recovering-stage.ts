import type { Square } from '../rules/board/square.ts';
import { bootScene } from './board/boot.ts';
import { PhaserStage } from './phaser-stage.ts';
import type { Cue, Overlay, Stage, StageOptions, Tableau } from './stage.ts';

/**
 * A stage that outlives its canvas. A browser need never restore a lost WebGL context, so the board is built again on
 * Canvas at once. Meanwhile the destroyed stage stands in: its plays end at once and its camera still moves.
 */
export class RecoveringStage implements Stage {
  private current: PhaserStage;
  private readonly options: StageOptions;
  private tableau: Tableau | null = null;
  private overlays: readonly Overlay[] = [];
  private failure: Error | null = null;
  private destroyed = false;

  constructor(first: PhaserStage, options: StageOptions) {
    this.options = options;
    this.current = this.watched(first);
  }

  show(tableau: Tableau): void {
    this.tableau = tableau;
    this.current.show(tableau);
  }

  setOverlays(overlays: readonly Overlay[]): void {
    this.overlays = overlays;
    this.current.setOverlays(overlays);
  }

  play(cues: readonly Cue[], speed: number): Promise<void> {
    return this.failure ? Promise.reject(this.failure) : this.current.play(cues, speed);
  }

  skip(): void {
    this.current.skip();
  }

  comeBack(seat: number): void {
    this.current.comeBack(seat);
  }

  reveal(square: Square): void {
    this.current.reveal(square);
  }

  pan(dx: number, dy: number): void {
    this.current.pan(dx, dy);
  }

  zoom(factor: number): void {
    this.current.zoom(factor);
  }

  fit(): void {
    this.current.fit();
  }

  frame(squares: readonly Square[]): void {
    this.current.frame(squares);
  }

  destroy(): void {
    this.destroyed = true;
    this.current.destroy();
  }

  private watched(stage: PhaserStage): PhaserStage {
    stage.wiped
      .then(() => this.rebuild())
      .catch((cause: unknown) => {
        this.failure = new Error('The browser lost the board, and it could not be drawn again.', { cause });
      });
    return stage;
  }

  private async rebuild(): Promise<void> {
    const lost = this.current;
    lost.destroy();
    const stage = new PhaserStage(await bootScene({ ...this.options, renderer: 'canvas' }), this.options);
    if (this.destroyed) return stage.destroy();
    this.current = this.watched(stage);
    if (this.tableau) stage.show(this.tableau);
    stage.setOverlays(this.overlays);
    stage.inherit(lost);
  }
}
