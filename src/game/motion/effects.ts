import type { Point } from '../../rules/board/square.ts';
import { SQ } from '../art/brush.ts';
import type { Box } from '../overlays/label-placement.ts';
import type { View } from '../view/view.ts';
import { prefersStillness } from './stillness.ts';

/** Something that plays itself out while the cues go on. It leaves no state behind, so it may be dropped. */
export interface Effect {
  readonly ms: number;
  readonly delay?: number;
  /** Draws in whole-map drawing units. */
  readonly paint?: (c: CanvasRenderingContext2D, share: number) => void;
  /** Draws in CSS pixels, over everything painted. `occupied` is what the board's own labels take up or keep off. */
  readonly write?: (c: CanvasRenderingContext2D, share: number, view: View, occupied: readonly Box[]) => void;
  /** Always ends on exactly 1, even when dropped. */
  readonly step?: (share: number) => void;
}

const SHAKE_MS = 220;

export class Effects {
  /** How far the board is shaken just now, in CSS pixels. */
  jolt: Point = { x: 0, y: 0 };
  private running: { effect: Effect; age: number; speed: number }[] = [];
  private readonly currentSpeed: () => number;

  constructor(currentSpeed: () => number) {
    this.currentSpeed = currentSpeed;
  }

  get busy(): boolean {
    return this.running.length > 0;
  }

  add(effect: Effect): void {
    this.running.push({ effect, age: -(effect.delay ?? 0), speed: this.currentSpeed() });
  }

  /** The action is taken even if the effects are dropped first. */
  after(ms: number, action: () => void): void {
    if (ms <= 0) action();
    else this.add({ ms, step: (t) => t === 1 && action() });
  }

  shake(pixels: number): void {
    if (prefersStillness()) return;
    this.add({
      ms: SHAKE_MS,
      step: (t) => {
        const reach = pixels * (1 - t);
        this.jolt = { x: Math.round(Math.cos(t * 23) * reach), y: Math.round(Math.sin(t * 17) * reach) };
      },
    });
  }

  advance(ms: number): void {
    for (const entry of this.running) {
      entry.age += ms * entry.speed;
      if (entry.age >= 0) entry.effect.step?.(Math.min(1, entry.age / entry.effect.ms));
    }
    this.running = this.running.filter(({ effect, age }) => age < effect.ms);
  }

  clear(): void {
    this.advance(Infinity);
  }

  /** False while all that runs is a shake, a recoil or a wait. */
  get visible(): boolean {
    return this.running.some(({ effect, age }) => age >= 0 && (effect.paint ?? effect.write));
  }

  draw(c: CanvasRenderingContext2D, view: View, occupied: readonly Box[]): void {
    const begun = this.running.filter(({ age }) => age >= 0);
    for (const { effect, age } of begun) {
      c.save();
      c.translate(view.x, view.y);
      c.scale(view.size / SQ, view.size / SQ);
      effect.paint?.(c, age / effect.ms);
      c.restore();
    }
    for (const { effect, age } of begun) {
      c.save();
      effect.write?.(c, age / effect.ms, view, occupied);
      c.restore();
    }
  }
}
