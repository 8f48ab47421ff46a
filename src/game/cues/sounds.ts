import type { Effects } from '../motion/effects.ts';
import type { Hear, Noise } from '../stage.ts';

/** Asks for each noise as its cause is seen. */
export class Sounds {
  private muted = false;
  private readonly effects: Effects;
  private readonly hear: Hear | undefined;

  constructor(effects: Effects, hear: Hear | undefined) {
    this.effects = effects;
    this.hear = hear;
  }

  make(noise: Noise, weapon: string | null = null): void {
    if (!this.muted) this.hear?.(noise, weapon);
  }

  /** On the effects' clock, so that it keeps step with a delayed effect at any speed. */
  later(ms: number, noise: Noise, weapon: string | null = null): void {
    this.effects.after(ms, () => this.make(noise, weapon));
  }

  silently(action: () => void): void {
    this.muted = true;
    try {
      action();
    } finally {
      this.muted = false;
    }
  }
}
