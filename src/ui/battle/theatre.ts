import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { nameOf, type Setup } from '../../battle/setup.ts';
import type { Overlay, Stage, StageInput } from '../../game/stage.ts';
import type { Square } from '../../rules/board/square.ts';
import type { SideId, View } from '../../rules/match/table.ts';
import { forgetShared } from '../../rules/memo.ts';
import { loadedScreen } from '../loaded-screens.ts';
import { wantedOverlays } from '../settings/overlay-filter.ts';
import { settings } from '../settings/store.ts';
import type { Hud, SystemScreen } from '../system-screen.ts';
import { type MountedStage, mountStage } from './mount-stage.ts';
import type { Narrator } from './narrator.ts';

/** What showing a battle takes, be it live or from a record: a board, a narrator and a system's panels. */
export abstract class Theatre {
  readonly setup: Setup;
  readonly screen: SystemScreen;
  readonly notice = signal<{ readonly message: string } | null>(null);
  readonly failure = signal<unknown>(null);
  abstract readonly hud: Hud;
  abstract readonly narrator: Narrator;
  /** While true, the board is bare and the panels are gone. */
  abstract readonly curtained: ReadonlySignal<boolean>;
  protected mounted: Promise<MountedStage | void> = Promise.resolve();

  constructor(setup: Setup, screen = loadedScreen(setup.scenario.system)) {
    this.setup = setup;
    this.screen = screen;
  }

  get stage(): Stage | null {
    return this.narrator.stage;
  }

  get view(): ReadonlySignal<View> {
    return this.narrator.view;
  }

  get showing(): ReadonlySignal<boolean> {
    return this.narrator.showing;
  }

  mount(parent: HTMLElement): void {
    const { input, tableau } = this.hud;
    const overlays = computed(() => [...wantedOverlays(this.hud.overlays.value, settings.value), ...this.marks()]);
    const pick: StageInput['pick'] = (...click) => (this.showing.value ? this.skip() : input.pick(...click));
    this.mounted = mountStage(parent, { tableau, overlays }, { ...input, pick }, this.curtained).then(
      (mounted) => {
        this.narrator.stage = mounted.stage;
        return mounted;
      },
      (error: unknown) => this.fail(error),
    );
  }

  nameOf(side: SideId): string {
    return nameOf(this.setup, side);
  }

  notify(message: string): void {
    this.notice.value = { message };
  }

  reveal(square: Square): void {
    this.stage?.reveal(square);
  }

  /** Finishes the animation that is playing. */
  skip(): void {
    this.narrator.performance.skip();
  }

  fail(error: unknown): void {
    this.halt();
    this.failure.value ??= error ?? new Error('Something failed without saying why.');
  }

  dispose(): void {
    this.halt();
    this.narrator.hurrying = true;
    void this.mounted.then((mounted) => mounted?.unmount());
    forgetShared();
  }

  /** What the search's advice adds to the board. */
  protected abstract marks(): Overlay[];

  /** Nothing more happens by itself. */
  protected abstract halt(): void;
}
