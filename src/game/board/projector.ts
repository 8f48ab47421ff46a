import type Phaser from 'phaser';
import { SQ } from '../art/brush.ts';
import type { Effects } from '../motion/effects.ts';
import { drawAreas, isUnderFigures } from '../overlays/draw-areas.ts';
import { drawMarks } from '../overlays/draw-marks.ts';
import type { Box } from '../overlays/label-placement.ts';
import type { Nameplate } from '../overlays/nameplates.ts';
import type { Overlay } from '../stage.ts';
import type { Size, View } from '../view/view.ts';
import { DEPTH } from './depth.ts';
import { Sheet } from './sheet.ts';

/** Sharper than this costs fill rate and shows nothing more. */
const DENSEST_RATIO = 2;

function sameItems<T>(a: readonly T[], b: readonly T[]): boolean {
  return a.length === b.length && a.every((item, i) => item === b[i]);
}

/** Puts a view on the canvas: its size, Phaser's camera, and the sheets that are drawn in screen pixels. */
export class Projector {
  ratio = 1;
  private readonly scene: Phaser.Scene;
  private readonly sheets: Record<'areas' | 'marks' | 'effects', Sheet>;
  private occupied: readonly Box[] = [];
  private drawn: { view: string; fleet: string; areas: readonly Overlay[]; marks: readonly Overlay[] } | null = null;

  constructor(scene: Phaser.Scene) {
    this.scene = scene;
    this.sheets = {
      areas: new Sheet(scene, DEPTH.areas),
      marks: new Sheet(scene, DEPTH.marks),
      effects: new Sheet(scene, DEPTH.effects),
    };
  }

  resize({ width, height }: Size, magnification: number): void {
    this.ratio = Math.min(DENSEST_RATIO, devicePixelRatio) * magnification;
    const across = Math.round(width * this.ratio);
    const down = Math.round(height * this.ratio);
    this.scene.scale.resize(across, down);
    this.scene.cameras.main.setSize(across, down);
    Object.assign(this.scene.game.canvas.style, { width: `${width}px`, height: `${height}px` });
    this.drawn = null;
  }

  /** `fleet` is null on a map of squares. */
  project(view: View, overlays: readonly Overlay[], fleet: readonly Nameplate[] | null, effects: Effects): void {
    const pixelsPerUnit = view.size / SQ;
    this.scene.cameras.main
      .setZoom(pixelsPerUnit * this.ratio)
      .setScroll((effects.jolt.x - view.x) / pixelsPerUnit, (effects.jolt.y - view.y) / pixelsPerUnit);

    const now = {
      view: `${view.x} ${view.y} ${view.size}`,
      fleet: JSON.stringify(fleet),
      areas: overlays.filter(isUnderFigures),
      marks: overlays,
    };
    const { areas, marks } = this.sheets;
    const before = this.drawn?.view === now.view ? this.drawn : null;
    if (now.areas.length === 0) areas.hide();
    else if (!before || !sameItems(before.areas, now.areas))
      areas.draw(view, this.ratio, (c) => drawAreas(c, view, now.areas));
    if (overlays.length === 0 && !fleet?.length) {
      marks.hide();
      this.occupied = [];
    } else if (before?.fleet !== now.fleet || !sameItems(before.marks, overlays))
      marks.draw(view, this.ratio, (c) => (this.occupied = drawMarks(c, view, overlays, fleet)));
    this.drawn = now;

    if (effects.visible) this.sheets.effects.draw(view, this.ratio, (c) => effects.draw(c, view, this.occupied));
    else this.sheets.effects.hide();
  }
}
