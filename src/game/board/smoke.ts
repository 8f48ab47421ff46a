import type Phaser from 'phaser';
import { squareName, type Square } from '../../rules/board/square.ts';
import { SQ } from '../art/brush.ts';
import { drawCloud, drawSteamCloud } from '../art/effects/marks.ts';
import { prefersStillness } from '../motion/stillness.ts';
import type { ThemeId } from '../stage.ts';
import { DEPTH } from './depth.ts';
import type { Shelf } from './shelf.ts';

const FADE_MS = 500;
/** Smoke keeps the loop awake this long after it changes. After that it drifts only while something else moves. */
const DRIFT_MS = 4000;
const CLOUD_SHAPES = 4;
const CLOUD_ART: Readonly<Record<ThemeId, typeof drawCloud>> = {
  crimson: drawCloud,
  machina: drawSteamCloud,
  cyborg: drawCloud,
  china: drawCloud,
};

interface Cloud {
  readonly at: Square;
  readonly image: Phaser.GameObjects.Image;
  density: number;
  wanted: boolean;
}

export class Smoke {
  private readonly clouds = new Map<string, Cloud>();
  private readonly shelf: Shelf;
  private clock = 0;
  private restAt = 0;

  constructor(shelf: Shelf) {
    this.shelf = shelf;
  }

  get busy(): boolean {
    return this.clouds.size > 0 && this.clock < this.restAt;
  }

  fill(squares: readonly Square[], theme: ThemeId, gradually: boolean): void {
    const wanted = new Set(squares.map(squareName));
    for (const at of squares) {
      if (this.clouds.has(squareName(at))) continue;
      const shape = (at.x * 3 + at.y * 5) % CLOUD_SHAPES;
      const art = {
        key: `cloud ${theme} ${shape}`,
        reach: 64,
        draw: (c: CanvasRenderingContext2D) => CLOUD_ART[theme](c, shape),
      };
      const image = this.shelf.dress(this.shelf.image(DEPTH.smoke), art);
      this.clouds.set(squareName(at), { at, image, density: 0, wanted: false });
    }
    for (const [name, cloud] of this.clouds) {
      if (cloud.wanted === wanted.has(name)) continue;
      cloud.wanted = wanted.has(name);
      if (gradually && !prefersStillness()) this.restAt = this.clock + DRIFT_MS;
      else cloud.density = Number(cloud.wanted);
    }
  }

  settle(): void {
    this.restAt = this.clock;
    for (const cloud of this.clouds.values()) cloud.density = Number(cloud.wanted);
  }

  advance(ms: number): void {
    this.clock += ms;
    const drift = prefersStillness() ? 0 : this.clock / 1100;
    for (const [name, cloud] of this.clouds) {
      cloud.density = Math.min(1, Math.max(0, cloud.density + (cloud.wanted ? ms : -ms) / FADE_MS));
      const { x, y } = cloud.at;
      const own = x * 2.4 + y * 4.1;
      cloud.image
        .setPosition((x + 0.5) * SQ + Math.sin(drift + own) * 6, (y + 0.5) * SQ + Math.cos(drift * 0.8 + own) * 5)
        .setRotation(Math.sin(drift * 0.5 + own * 2) * 0.5)
        .setAlpha(cloud.density);
      if (cloud.wanted || cloud.density > 0) continue;
      cloud.image.destroy();
      this.clouds.delete(name);
    }
  }
}
