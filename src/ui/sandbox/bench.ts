// One scene on screen: its history, the hands that change it, the attack under way, and the board that shows them.
import { computed, signal } from '@preact/signals';
import type { Overlay, Stage, Tableau } from '../../game/stage.ts';
import { layOut, openView } from '../../sandbox/layout.ts';
import { aimAt } from '../../sandbox/prospects.ts';
import type { Scene } from '../../sandbox/scene.ts';
import { mountStage } from '../battle/mount-stage.ts';
import type { SystemScreen } from '../system-screen.ts';
import { screenFor } from '../systems.ts';
import { Hands } from './hands.ts';
import { SceneHistory } from './history.ts';
import type { Lens } from './lens.ts';
import { lensFor } from './lenses/registry.ts';
import { answersOn } from './overlays.ts';
import { Roller } from './roller.ts';

export class Bench {
  readonly history: SceneHistory;
  readonly hands: Hands;
  readonly roller: Roller;
  readonly screen: SystemScreen;
  readonly lens: Lens;
  readonly presenting = signal(false);
  readonly shaded = signal(true);
  readonly failure = signal<unknown>(null);
  readonly view = computed(() => openView(this.roller.layout.value ?? layOut(this.scene)));
  readonly tableau = computed((): Tableau => {
    const tableau = this.screen.tableau(this.view.value);
    return {
      ...tableau,
      tokens: tableau.tokens.map((token) => ({ ...token, selected: token.id === this.scene.chosen })),
    };
  });
  /** An animation that is cancelled leaves the pieces where it had got to, so they are shown afresh. */
  private readonly cancelled = signal(0);
  private readonly answers = computed(() => answersOn(this.tableau.value, this.scene, this.lens, this.shaded.value));

  constructor(scene: Scene, detail: string) {
    const { system } = scene.source.scenario;
    this.screen = screenFor(system);
    this.lens = lensFor(system);
    this.history = new SceneHistory(scene, detail);
    this.roller = new Roller(this.history, this.screen);
    this.hands = new Hands(
      this.history,
      () => this.tableau.value,
      () => this.isBusy,
      () => this.interrupt(),
    );
  }

  get scene(): Scene {
    return this.history.scene.value;
  }

  get stage(): Stage | null {
    return this.roller.stage;
  }

  /** An attack is under way, and the scene must stay as it is. */
  get isBusy(): boolean {
    return this.roller.run.value !== null;
  }

  interrupt(): void {
    if (this.roller.showing.value) this.roller.performance.skip();
    else this.history.notify('Finish or cancel the attack first.');
  }

  cancelAttack(): void {
    this.roller.cancel();
    this.cancelled.value++;
  }

  undo(): void {
    if (this.isBusy) this.cancelAttack();
    else this.history.undo();
  }

  redo(): void {
    if (!this.isBusy) this.history.redo();
  }

  present(on: boolean): void {
    if (on === this.presenting.value) return;
    this.presenting.value = on;
    this.hands.tool.value = null;
    this.frameQuestion();
  }

  /** Returns what takes the board down again. */
  mount(parent: HTMLElement): () => void {
    const tableau = computed(() => ({ ...this.tableau.value, showing: this.cancelled.value }));
    const overlays = computed(() => this.overlays());
    const mounted = mountStage(parent, { tableau, overlays }, this.hands.input, signal(false)).then(
      (board) => {
        this.roller.stage = board.stage;
        if (this.scene.target !== null) this.frameQuestion();
        return board;
      },
      (error: unknown) => void (this.failure.value = error),
    );
    return () => {
      this.roller.cancel();
      void mounted.then((board) => board?.unmount());
    };
  }

  /** Attacker and target; or, with no target, everyone. */
  private frameQuestion(): void {
    const { scene } = this;
    const asked = scene.target === null ? scene.figures.map(({ entry }) => entry.id) : [scene.chosen, scene.target];
    this.stage?.frame(asked.map((target) => aimAt(scene, target)!.at));
  }

  private overlays(): Overlay[] {
    const landmarks = this.lens.landmarks?.(this.view.value) ?? [];
    if (this.roller.showing.value || this.roller.layout.value) return landmarks;
    const { held, cursor, blocked } = this.hands;
    const marks: Overlay[] = [];
    if (held.value && held.value !== this.scene.chosen && held.value !== this.scene.target)
      marks.push({ kind: 'cursor', at: this.hands.squareOf(held.value), tone: 'move', firm: true });
    if (cursor.value) marks.push({ kind: 'cursor', at: cursor.value, tone: 'chalk', firm: false });
    if (blocked.value) marks.push({ kind: 'cursor', at: blocked.value.at, tone: 'bad', firm: true });
    return [...landmarks, ...this.answers.value, ...marks];
  }
}
