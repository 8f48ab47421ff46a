import type Phaser from 'phaser';
import type { MapChanges } from '../../rules/board/grid-map.ts';
import type { Area } from '../../rules/board/square.ts';
import { SQ } from '../art/brush.ts';
import { CHUNK_SQUARES } from '../art/scenery/paint-chunk.ts';
import { visibleArea, type View } from '../view/view.ts';
import { changedAreas, chunkAreas, enclosing, overlap } from './areas.ts';
import { DEPTH } from './depth.ts';
import { differences, fieldSize, paintSetting, type Setting } from './setting.ts';
import { Surface } from './surface.ts';

interface Chunk {
  readonly area: Area;
  /** `grain` is pixels a square: a whole number, so that a patch lands on the same pixels as the first coat. */
  baked: { surface: Surface; image: Phaser.GameObjects.Image; grain: number } | null;
  stale: Area | null;
}

const FINEST_GRAIN = 128;
/** About 160 MB. Chunks out of view are dropped beyond this. */
const PIXEL_BUDGET = 40_000_000;
const FIRST_FRAME_MS = 1500;
const LATER_FRAME_MS = 12;
/** A door or a blast is painted within one frame, and a fill of a huge map over several. */
const PATCHING_MS = 80;

/** The scenery, baked in chunks as the camera comes to them. */
export class Ground {
  setting: Setting | null = null;
  private chunks: Chunk[] = [];
  private readonly scene: Phaser.Scene;

  constructor(scene: Phaser.Scene) {
    this.scene = scene;
  }

  /** Starts on a map of another size. */
  replace(setting: Setting): void {
    for (const chunk of this.chunks) this.drop(chunk);
    this.setting = setting;
    this.chunks = chunkAreas(fieldSize(setting), CHUNK_SQUARES).map((area) => ({ area, baked: null, stale: null }));
  }

  /** Takes a new map of the same size. The old picture stays up until the new one is painted. */
  repaint(setting: Setting): void {
    const before = this.setting;
    const areas = before && differences(before, setting);
    this.setting = setting;
    this.spoil(areas ?? this.chunks.map(({ area }) => area));
  }

  repaintAll(): void {
    for (const chunk of this.chunks) chunk.stale = chunk.area;
  }

  change(changes: MapChanges): void {
    if (!this.setting || 'chart' in this.setting) return;
    this.spoil(changedAreas(this.setting.map, this.setting.changes, changes));
    this.setting = { ...this.setting, changes };
  }

  /**
   * Does a frame's worth of baking, and says whether there was any. Holes in view come first; sharpening and the
   * ground just out of view wait until the stage is at rest.
   */
  bake(view: View, ratio: number, atRest: boolean): boolean {
    const grain = Math.min(FINEST_GRAIN, Math.ceil(view.size * ratio));
    const visible = this.within(visibleArea(view));
    const deadline = performance.now() + (this.chunks.some(({ baked }) => baked) ? LATER_FRAME_MS : FIRST_FRAME_MS);
    const stale = visible.filter((chunk) => chunk.baked && chunk.stale);
    const patchUntil = performance.now() + PATCHING_MS;
    for (const chunk of stale) {
      this.patch(chunk);
      if (performance.now() > patchUntil) break;
    }
    const holes = visible.filter(({ baked }) => !baked);
    for (const chunk of holes) {
      this.coat(chunk, grain);
      if (performance.now() > deadline) break;
    }
    const urgent = stale.length + holes.length > 0;
    const chore = atRest && !urgent ? this.nextChore(view, visible, grain) : undefined;
    if (chore) this.coat(chore, grain);
    if (urgent || chore) this.keepToBudget(visible);
    return urgent || chore !== undefined;
  }

  /** Edges are put on whole device pixels, which leaves no seam between neighbours at any zoom. */
  place(view: View, ratio: number): void {
    const pixels = view.size * ratio;
    const snap = (origin: number, square: number): number =>
      ((Math.round(origin * ratio + square * pixels) - origin * ratio) / pixels) * SQ;
    const inView = visibleArea(view, 1);
    for (const { area, baked } of this.chunks) {
      if (!baked) continue;
      const [x, y, width, height] = area;
      const left = snap(view.x, x);
      const top = snap(view.y, y);
      baked.image
        .setVisible(overlap(area, inView) !== null)
        .setPosition(left, top)
        .setDisplaySize(snap(view.x, x + width) - left, snap(view.y, y + height) - top);
    }
  }

  private spoil(areas: readonly Area[]): void {
    for (const area of areas) {
      for (const chunk of this.chunks) {
        const part = overlap(chunk.area, area);
        if (part) chunk.stale = enclosing(part, chunk.stale ?? part);
      }
    }
  }

  private within(area: Area): Chunk[] {
    const [x, y, width, height] = area;
    const remoteness = ({ area: [left, top, across, down] }: Chunk): number =>
      Math.hypot(left + across / 2 - x - width / 2, top + down / 2 - y - height / 2);
    return this.chunks.filter((chunk) => overlap(chunk.area, area)).sort((a, b) => remoteness(a) - remoteness(b));
  }

  private nextChore(view: View, visible: readonly Chunk[], grain: number): Chunk | undefined {
    const blurred = visible.find(({ baked }) => baked && (baked.grain < grain * 0.9 || baked.grain > grain * 1.7));
    if (blurred || !this.hasRoom(grain)) return blurred;
    return this.within(visibleArea(view, CHUNK_SQUARES / 2)).find(({ baked }) => !baked);
  }

  private pixelsHeld(): number {
    return this.chunks.reduce((sum, { baked }) => sum + (baked?.surface.pixels ?? 0), 0);
  }

  private hasRoom(grain: number): boolean {
    return this.pixelsHeld() + (CHUNK_SQUARES * grain) ** 2 <= PIXEL_BUDGET;
  }

  private keepToBudget(visible: readonly Chunk[]): void {
    const [x = 0, y = 0] = visible[0]?.area ?? [];
    const remoteness = ({ area }: Chunk): number => Math.hypot(area[0] - x, area[1] - y);
    const spare = this.chunks.filter((chunk) => chunk.baked && !visible.includes(chunk));
    for (const chunk of spare.sort((a, b) => remoteness(b) - remoteness(a))) {
      if (this.pixelsHeld() > PIXEL_BUDGET) this.drop(chunk);
    }
  }

  private coat(chunk: Chunk, grain: number): void {
    this.drop(chunk);
    const surface = new Surface(this.scene, chunk.area[2] * grain, chunk.area[3] * grain);
    const image = this.scene.add.image(0, 0, surface.key).setOrigin(0).setDepth(DEPTH.ground);
    chunk.baked = { surface, image, grain };
    chunk.stale = chunk.area;
    this.patch(chunk);
  }

  private patch(chunk: Chunk): void {
    const { area, baked, stale } = chunk;
    const { setting } = this;
    if (!baked || !stale || !setting) return;
    chunk.stale = null;
    baked.surface.paint((c) => {
      c.scale(baked.grain / SQ, baked.grain / SQ);
      c.translate(-area[0] * SQ, -area[1] * SQ);
      c.beginPath();
      c.rect(stale[0] * SQ, stale[1] * SQ, stale[2] * SQ, stale[3] * SQ);
      c.clip();
      paintSetting(c, setting, stale);
    });
  }

  private drop(chunk: Chunk): void {
    chunk.baked?.image.destroy();
    chunk.baked?.surface.destroy();
    chunk.baked = null;
  }
}
