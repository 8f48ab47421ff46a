import type Phaser from 'phaser';
import type { Square } from '../rules/board/square.ts';
import { SQ } from './art/brush.ts';
import { destroyGame, whenWiped } from './board/boot.ts';
import { FrameLoop } from './board/frame-loop.ts';
import { Projector } from './board/projector.ts';
import { awaitedPicture } from './board/setting.ts';
import { Table } from './board/table.ts';
import { perform } from './cues/perform.ts';
import { RisingWords } from './cues/rising-words.ts';
import { Effects } from './motion/effects.ts';
import { prefersStillness } from './motion/stillness.ts';
import { Timeline } from './motion/timeline.ts';
import type { Cue, Overlay, Stage, StageOptions, Tableau } from './stage.ts';
import { Camera } from './view/camera.ts';
import { magnificationOf } from './view/magnification.ts';
import { listenToPointer } from './view/pointer.ts';
import type { Size } from './view/view.ts';

/** Textures are baked afresh only once the camera has been still this long. */
const SETTLE_MS = 180;
/** A browser may stop sending frames without hiding the tab. After this long without one, a play jumps to its end. */
const STALL_MS = 2000;

function sizeOf(element: HTMLElement): Size {
  return { width: Math.max(1, element.clientWidth), height: Math.max(1, element.clientHeight) };
}

export class PhaserStage implements Stage {
  /** Settles if the browser throws away what has been drawn. The stage is of no more use then. */
  readonly wiped: Promise<void>;
  private readonly game: Phaser.Game;
  private readonly parent: HTMLElement;
  private readonly camera: Camera;
  private readonly table: Table;
  private readonly projector: Projector;
  private readonly loop: FrameLoop;
  private readonly timeline = new Timeline();
  private readonly effects = new Effects(() => this.timeline.speed);
  private readonly words = new RisingWords(this.effects);
  private readonly lifetime = new AbortController();
  private overlays: readonly Overlay[] = [];
  /** Set until the camera has been still for a while. A timer, because a still picture needs no frames. */
  private settling: ReturnType<typeof setTimeout> | undefined;
  /** Runs only during animations, so that flames do not twitch when the pointer moves. */
  private clock = 0;
  private watchdog: ReturnType<typeof setTimeout> | undefined;

  constructor(scene: Phaser.Scene, { parent, input }: StageOptions) {
    const { signal } = this.lifetime;
    this.game = scene.game;
    this.parent = parent;
    this.camera = new Camera(sizeOf(parent), () => this.noteMove());
    this.table = new Table(scene, this.camera);
    this.projector = new Projector(scene);
    this.loop = new FrameLoop(scene.game, (ms) => this.update(ms));
    this.projector.resize(sizeOf(parent), magnificationOf(parent));

    listenToPointer(scene.game.canvas, this.camera, input, signal);
    const observer = new ResizeObserver(() => this.resize());
    observer.observe(parent);
    signal.addEventListener('abort', () => observer.disconnect());
    document.addEventListener('visibilitychange', () => this.skip(), { signal });
    this.wiped = whenWiped(scene.game, signal);
    this.watchDensity();
  }

  show(tableau: Tableau): void {
    if (this.destroyed) return;
    const first = !this.table.ground.setting;
    this.table.show(tableau);
    if (first) this.suitTextures();
    void awaitedPicture(tableau)?.then(() => {
      if (this.destroyed) return;
      this.table.ground.repaintAll();
      this.loop.wake();
    });
    this.loop.wake();
  }

  /** Takes from an earlier stage what no tableau holds: where the camera looks, and the scorch marks. */
  inherit(earlier: PhaserStage): void {
    this.camera.inherit(earlier.camera);
    this.table.inherit(earlier.table);
    this.resize();
  }

  setOverlays(overlays: readonly Overlay[]): void {
    if (overlays.length + this.overlays.length === 0) return;
    this.overlays = overlays;
    this.loop.wake();
  }

  play(cues: readonly Cue[], speed: number): Promise<void> {
    if (this.destroyed || cues.length === 0) return Promise.resolve();
    const { table, camera, effects, words, timeline } = this;
    const watchable = speed > 0 && Number.isFinite(speed) && !document.hidden;
    const done = timeline.play(perform(cues, { table, camera, effects, words }), watchable ? speed : 1);
    if (!watchable) this.skip();
    this.feedWatchdog();
    this.loop.wake();
    return done;
  }

  skip(): void {
    if (!this.timeline.busy) return;
    this.timeline.finish();
    this.effects.clear();
    this.camera.settle();
    this.table.smoke.settle();
    this.loop.wake();
  }

  reveal(square: Square): void {
    this.camera.reveal(square);
  }

  /** Moves the camera: a positive `dx` looks further right, and the map slides left. */
  pan(dx: number, dy: number): void {
    this.camera.drag(-dx, -dy);
  }

  zoom(factor: number): void {
    this.camera.zoom(factor);
  }

  fit(): void {
    this.camera.fit();
  }

  frame(squares: readonly Square[]): void {
    this.camera.enclose(squares);
  }

  destroy(): void {
    if (this.destroyed) return;
    this.loop.stop();
    this.skip();
    this.lifetime.abort();
    clearTimeout(this.watchdog);
    clearTimeout(this.settling);
    destroyGame(this.game);
  }

  private get destroyed(): boolean {
    return this.lifetime.signal.aborted;
  }

  /** Draws one frame, and says whether another is needed. */
  private update(ms: number): boolean {
    const { camera, table, effects, timeline } = this;
    camera.advance(ms * timeline.speed);
    effects.advance(ms);
    timeline.advance(ms);
    table.smoke.advance(ms);

    const { view } = camera;
    const { ratio } = this.projector;
    const settled = this.settling === undefined;
    const moving = timeline.busy || effects.busy || camera.gliding;
    if (settled) this.suitTextures();
    const baking = table.ground.bake(view, ratio, settled && !moving);
    table.ground.place(view, ratio);
    if (moving && !prefersStillness()) this.clock += ms;
    for (const piece of table.pieces.values()) piece.sync(this.clock);
    this.projector.project(view, this.overlays, camera.charted ? table.nameplates : null, effects);
    this.feedWatchdog();
    return moving || baking || table.smoke.busy;
  }

  private suitTextures(): void {
    this.table.shelf.suit((this.camera.view.size * this.projector.ratio) / SQ);
  }

  private feedWatchdog(): void {
    clearTimeout(this.watchdog);
    if (this.timeline.busy) this.watchdog = setTimeout(() => this.skip(), STALL_MS);
  }

  private noteMove(): void {
    if (this.destroyed) return;
    const { x, y, size } = this.camera.view;
    Object.assign(this.parent.dataset, { originX: String(x), originY: String(y), squareSize: String(size) });
    clearTimeout(this.settling);
    this.settling = setTimeout(() => {
      this.settling = undefined;
      this.loop.wake();
    }, SETTLE_MS);
    this.loop.wake();
  }

  private resize(): void {
    // A parent that is not displayed has no size; the view is kept for its return.
    if (this.parent.clientWidth === 0 || this.parent.clientHeight === 0) return;
    const size = sizeOf(this.parent);
    this.projector.resize(size, magnificationOf(this.parent));
    this.camera.resize(size);
    // Resizing wipes the canvas, and the browser is about to show it.
    this.loop.drawNow();
  }

  /** A window that moves to a screen of another density keeps its size, so the ResizeObserver says nothing. */
  private watchDensity(): void {
    const onChange = (): void => {
      this.resize();
      this.watchDensity();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener('change', onChange, { once: true, signal: this.lifetime.signal });
  }
}
