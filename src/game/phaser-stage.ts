import type Phaser from 'phaser';
import type { Square } from '../rules/board/square.ts';
import { SQ } from './art/brush.ts';
import { destroyGame, whenWiped } from './board/boot.ts';
import { FrameLoop } from './board/frame-loop.ts';
import { Projector } from './board/projector.ts';
import { awaitedPicture } from './board/setting.ts';
import { Table } from './board/table.ts';
import { Troupe } from './cues/troupe.ts';
import { prefersStillness } from './motion/stillness.ts';
import { followTextSize } from './overlays/text-size.ts';
import type { Cue, Overlay, Stage, StageInput, StageOptions, Tableau } from './stage.ts';
import { Camera } from './view/camera.ts';
import { Homing } from './view/homing.ts';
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

function isPlayedByFinger(): boolean {
  return matchMedia('(pointer: coarse), (max-width: 760px)').matches;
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
  private readonly troupe: Troupe;
  private readonly homing: Homing;
  private readonly lifetime = new AbortController();
  private overlays: readonly Overlay[] = [];
  /** Set until the camera has been still for a while. A timer, because a still picture needs no frames. */
  private settling: ReturnType<typeof setTimeout> | undefined;
  /** Runs only during animations, so that flames do not twitch when the pointer moves. */
  private clock = 0;
  /** True while the screen is answering a click or a tap. */
  private picking = false;
  private watchdog: ReturnType<typeof setTimeout> | undefined;

  constructor(scene: Phaser.Scene, { parent, input, hear }: StageOptions) {
    const { signal } = this.lifetime;
    this.game = scene.game;
    this.parent = parent;
    this.camera = new Camera(sizeOf(parent), () => this.noteMove(), isPlayedByFinger);
    this.table = new Table(scene, this.camera);
    this.troupe = new Troupe(this.table, this.camera, hear);
    this.homing = new Homing(this.troupe);
    this.projector = new Projector(scene);
    this.loop = new FrameLoop(scene.game, (ms) => this.update(ms));
    this.projector.resize(sizeOf(parent), magnificationOf(parent));

    listenToPointer(scene.game.canvas, this.camera, this.steadied(input), signal);
    followTextSize(() => this.resize(), signal);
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
    if (tableau.tokens.length === 0) this.homing.afresh = true;
    if (first) this.suitTextures();
    void awaitedPicture(tableau)?.then(() => {
      if (this.destroyed) return;
      this.table.ground.repaintAll();
      this.loop.wake();
    });
    this.loop.wake();
  }

  /** Takes from an earlier stage what no tableau holds: where the camera looks, and the marks on the ground. */
  inherit(earlier: PhaserStage): void {
    this.camera.inherit(earlier.camera);
    this.table.traces.inherit(earlier.table.traces);
    this.homing.afresh = earlier.homing.afresh;
    this.resize();
  }

  setOverlays(overlays: readonly Overlay[]): void {
    if (overlays.length + this.overlays.length === 0) return;
    this.overlays = overlays;
    this.loop.wake();
  }

  play(cues: readonly Cue[], speed: number): Promise<void> {
    if (this.destroyed || cues.length === 0) return Promise.resolve();
    this.homing.cancel();
    const done = this.troupe.play(cues, document.hidden ? Infinity : speed);
    this.feedWatchdog();
    this.loop.wake();
    return done;
  }

  skip(): void {
    if (!this.troupe.playing) return;
    this.troupe.skip();
    this.loop.wake();
  }

  comeBack(seat: number): void {
    this.homing.comeBack(seat);
  }

  reveal(square: Square): void {
    if (!this.picking) this.camera.reveal(square);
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

  /** What was tapped stays under the finger, because the next tap is to confirm it. */
  private steadied(input: StageInput): StageInput {
    const pick: StageInput['pick'] = (...click) => {
      this.homing.cancel();
      this.picking = true;
      try {
        input.pick(...click);
      } finally {
        this.picking = false;
      }
    };
    return Object.assign(Object.create(input) as StageInput, { pick });
  }

  /** Draws one frame, and says whether another is needed. */
  private update(ms: number): boolean {
    const { camera, table, troupe } = this;
    troupe.advance(ms);

    const { view } = camera;
    const { ratio } = this.projector;
    const settled = this.settling === undefined;
    const { moving } = troupe;
    if (settled) this.suitTextures();
    const baking = table.ground.draw(view, ratio, settled && !moving);
    if (moving && !prefersStillness()) this.clock += ms;
    table.sync(this.clock);
    this.projector.project(view, this.overlays, camera.charted ? table.nameplates : null, troupe.effects);
    this.feedWatchdog();
    return moving || baking || table.smoke.busy;
  }

  private suitTextures(): void {
    this.table.shelf.suit((this.camera.view.size * this.projector.ratio) / SQ);
  }

  private feedWatchdog(): void {
    clearTimeout(this.watchdog);
    if (this.troupe.playing) this.watchdog = setTimeout(() => this.skip(), STALL_MS);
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
