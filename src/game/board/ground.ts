import type Phaser from 'phaser';
import type { MapChanges } from '../../rules/board/grid-map.ts';
import type { Area } from '../../rules/board/square.ts';
import { CHUNK_SQUARES } from '../art/scenery/paint-chunk.ts';
import { paintPlan } from '../art/scenery/plan.ts';
import { visibleArea, type View } from '../view/view.ts';
import { changedAreas, chunkAreas, overlap } from './areas.ts';
import { Chunk } from './chunk.ts';
import { DEPTH } from './depth.ts';
import { differences, fieldSize, paintSetting, type Setting } from './setting.ts';

const FINEST_GRAIN = 128;
/** About 160 MB. Chunks out of view are dropped beyond this. */
const PIXEL_BUDGET = 40_000_000;
/** A map of no more pixels than this is baked whole, so that no pan has to wait for it. */
const WHOLE_MAP_PIXELS = 12_000_000;
/** With more squares than this in view, the plan is shown in place of the scenery. */
const MOST_PAINTED_SQUARES = 6000;
const PLAN_GRAIN = 4;
/** Phaser's filter that does not smooth. Smoothing a whole screen in software takes most of a frame. */
const NEAREST = 1;
const FIRST_FRAME_MS = 1500;
const LATER_FRAME_MS = 12;
/** A door or a blast is painted within one frame, and a fill of a huge map over several. */
const PATCHING_MS = 80;

const squaresIn = (area: Area | null): number => (area ? area[2] * area[3] : 0);

/** The scenery, baked in chunks as the camera comes to them. */
export class Ground {
  setting: Setting | null = null;
  private chunks: Chunk[] = [];
  /** The whole of a huge map. It also lies under any chunk that is yet to be baked. */
  private plan: Chunk | null = null;
  private readonly scene: Phaser.Scene;

  constructor(scene: Phaser.Scene) {
    this.scene = scene;
  }

  /** Starts on a map of another size. */
  replace(setting: Setting): void {
    for (const chunk of this.all) chunk.drop();
    this.setting = setting;
    const size = fieldSize(setting);
    this.chunks = chunkAreas(size, CHUNK_SQUARES).map(
      (area) => new Chunk(area, (c, part) => this.setting && paintSetting(c, this.setting, part)),
    );
    const whole: Area = [0, 0, size.width, size.height];
    this.plan =
      'map' in setting && squaresIn(whole) > MOST_PAINTED_SQUARES
        ? new Chunk(whole, (c, part) => this.setting && 'map' in this.setting && paintPlan(c, this.setting, part))
        : null;
  }

  /** Takes a new map of the same size. The old picture stays up until the new one is painted. */
  repaint(setting: Setting): void {
    const areas = this.setting && differences(this.setting, setting);
    this.setting = setting;
    if (areas) this.spoil(areas);
    else this.repaintAll();
  }

  repaintAll(): void {
    for (const chunk of this.all) chunk.spoil(chunk.area);
  }

  change(changes: MapChanges): void {
    if (!this.setting || 'chart' in this.setting) return;
    this.spoil(changedAreas(this.setting.map, this.setting.changes, changes));
    this.setting = { ...this.setting, changes };
  }

  /** Does a frame's worth of baking, puts the ground in place, and says whether there may be more to bake. */
  draw(view: View, ratio: number, atRest: boolean): boolean {
    const { plan } = this;
    const inView = visibleArea(view);
    const farOut = plan !== null && squaresIn(overlap(plan.area, inView)) > MOST_PAINTED_SQUARES;
    const visible = farOut ? [] : this.within(inView);
    const baking = !farOut && this.bake(view, visible, Math.min(FINEST_GRAIN, Math.ceil(view.size * ratio)), atRest);
    const planShows = farOut || visible.some(({ grain }) => grain === 0);
    if (plan?.grain === 0 && (planShows || atRest))
      plan.coat(this.scene, PLAN_GRAIN, DEPTH.plan).texture.setFilter(NEAREST);
    if (planShows) plan?.patch();
    plan?.place(view, ratio, planShows);
    const shown = new Set(farOut ? [] : this.within(visibleArea(view, 1)));
    for (const chunk of this.chunks) chunk.place(view, ratio, shown.has(chunk));
    return baking;
  }

  private get all(): Chunk[] {
    return this.plan ? [...this.chunks, this.plan] : this.chunks;
  }

  /** Holes in view come first; sharpening and the ground out of view wait until the stage is at rest. */
  private bake(view: View, visible: readonly Chunk[], grain: number, atRest: boolean): boolean {
    const deadline = performance.now() + (this.all.some(({ pixels }) => pixels > 0) ? LATER_FRAME_MS : FIRST_FRAME_MS);
    const stale = visible.filter(({ needsPatching }) => needsPatching);
    const patchUntil = performance.now() + PATCHING_MS;
    for (const chunk of stale) {
      chunk.patch();
      if (performance.now() > patchUntil) break;
    }
    const holes = visible.filter((chunk) => chunk.grain === 0);
    for (const chunk of holes) {
      chunk.coat(this.scene, grain, DEPTH.ground);
      if (performance.now() > deadline) break;
    }
    const urgent = stale.length + holes.length > 0;
    const chore = atRest && !urgent ? this.nextChore(view, visible, grain) : undefined;
    chore?.coat(this.scene, grain, DEPTH.ground);
    if (urgent || chore) this.keepToBudget(visible);
    return urgent || chore !== undefined;
  }

  private spoil(areas: readonly Area[]): void {
    for (const chunk of this.all) for (const area of areas) chunk.spoil(area);
  }

  private within(area: Area): Chunk[] {
    const [x, y, width, height] = area;
    const remoteness = ({ area: [left, top, across, down] }: Chunk): number =>
      Math.hypot(left + across / 2 - x - width / 2, top + down / 2 - y - height / 2);
    return this.chunks.filter((chunk) => overlap(chunk.area, area)).sort((a, b) => remoteness(a) - remoteness(b));
  }

  private nextChore(view: View, visible: readonly Chunk[], grain: number): Chunk | undefined {
    const blurred = visible.find((chunk) => chunk.grain < grain * 0.9 || chunk.grain > grain * 1.7);
    if (blurred || this.pixelsHeld() + (CHUNK_SQUARES * grain) ** 2 > PIXEL_BUDGET) return blurred;
    const wholePixels = this.chunks.reduce((sum, { area }) => sum + squaresIn(area) * grain ** 2, 0);
    const wanted =
      !this.plan && wholePixels <= WHOLE_MAP_PIXELS ? this.chunks : this.within(visibleArea(view, CHUNK_SQUARES / 2));
    return wanted.find((chunk) => chunk.grain === 0);
  }

  private pixelsHeld(): number {
    return this.chunks.reduce((sum, { pixels }) => sum + pixels, 0);
  }

  private keepToBudget(visible: readonly Chunk[]): void {
    const [x = 0, y = 0] = visible[0]?.area ?? [];
    const remoteness = ({ area }: Chunk): number => Math.hypot(area[0] - x, area[1] - y);
    const spare = this.chunks.filter((chunk) => chunk.pixels > 0 && !visible.includes(chunk));
    for (const chunk of spare.sort((a, b) => remoteness(b) - remoteness(a))) {
      if (this.pixelsHeld() > PIXEL_BUDGET) chunk.drop();
    }
  }
}
