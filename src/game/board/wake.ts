import type Phaser from 'phaser';
import { centreOf, type Point } from '../../rules/board/square.ts';
import { SQ } from '../art/brush.ts';
import { WAKE_LINK } from '../art/effects/wakes.ts';
import type { Pose } from '../stage.ts';
import { DEPTH } from './depth.ts';
import type { Shelf } from './shelf.ts';
import { astern } from './track.ts';
import { wakeArt, type HullSize } from './vessel-art.ts';

/** Ruler lengths of wake behind the stern at full speed. */
const LONGEST_WAKE = 6;
const LINK = WAKE_LINK / SQ;
const REMEMBERED_POINTS = 60;

/** Foam or ruts along the way that a vessel came. Its length shows the speed. */
export class Wake {
  /** Newest first. */
  private track: Point[] = [];
  private readonly links: Phaser.GameObjects.Image[] = [];
  private readonly shelf: Shelf;
  private readonly afloat: boolean;

  constructor(shelf: Shelf, afloat: boolean) {
    this.shelf = shelf;
    this.afloat = afloat;
  }

  pass(point: Point): void {
    const [last] = this.track;
    if (last && Math.hypot(last.x - point.x, last.y - point.y) < LINK) return;
    this.track = [point, ...this.track.slice(0, REMEMBERED_POINTS)];
  }

  forget(): void {
    this.track = [];
  }

  sync({ at, heading }: Pose, { length, beam }: HullSize, speed: number, strength: number): void {
    const course = speed < 0 ? heading + Math.PI : heading;
    const reach = length + Math.abs(speed) * LONGEST_WAKE;
    const shown = strength * Math.min(1, Math.abs(speed) * 5);
    const count = shown > 0 ? Math.floor(reach / LINK) : 0;
    for (const spare of this.links.splice(count)) spare.destroy();
    for (let i = 0; i < count; i++) {
      const pose = astern({ at, heading: course }, this.track, i * LINK - length * 0.46);
      const { x, y } = centreOf(pose.at);
      this.shelf
        .dress((this.links[i] ??= this.shelf.image(DEPTH.wake)), wakeArt(this.afloat, beam, (i * LINK) / reach, i % 3))
        .setPosition(x * SQ, y * SQ)
        .setRotation(pose.heading)
        .setAlpha(shown);
    }
  }

  destroy(): void {
    for (const link of this.links) link.destroy();
  }
}
