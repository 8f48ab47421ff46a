import type Phaser from 'phaser';

/** A stall longer than this is not played as time that has passed. */
const LONGEST_FRAME_MS = 120;
const FIRST_FRAME_MS = 16;

/** Runs Phaser's loop only while `update` says that there is more to draw. */
export class FrameLoop {
  private readonly game: Phaser.Game;
  private waking: number | null = null;
  private wanted = true;
  private lastFrame: number | null = null;
  private stopped = false;

  constructor(game: Phaser.Game, update: (ms: number) => boolean) {
    this.game = game;
    game.events.on('step', () => {
      const now = performance.now();
      const ms = this.lastFrame === null ? FIRST_FRAME_MS : Math.min(LONGEST_FRAME_MS, now - this.lastFrame);
      this.lastFrame = now;
      this.wanted = update(ms);
    });
    game.events.on('postrender', () => {
      if (this.wanted) return;
      game.loop.sleep();
      this.lastFrame = null;
    });
  }

  /** Phaser draws the moment it wakes, so waking waits for the next frame and several changes share it. */
  wake(): void {
    if (this.stopped || this.game.loop.running) return;
    this.waking ??= requestAnimationFrame(() => {
      this.waking = null;
      this.game.loop.wake();
    });
  }

  drawNow(): void {
    if (this.game.loop.running) this.game.loop.tick();
    else this.game.loop.wake();
  }

  stop(): void {
    this.stopped = true;
    if (this.waking !== null) cancelAnimationFrame(this.waking);
  }
}
