import { batch, computed, signal, type Signal } from '@preact/signals';
import type { Overlay } from '../../game/stage.ts';
import { isTask, type Lesson, type Scene, type Step } from '../../lessons/format.ts';
import {
  allows,
  give,
  playThrough,
  type Position,
  type Progressed,
  reseeded,
  standingOf,
  startsOf,
} from '../../lessons/runner.ts';
import { LEARNER, setupFor } from '../../lessons/staging.ts';
import type { Square } from '../../rules/board/square.ts';
import { viewFor } from '../../rules/engine.ts';
import { InputError } from '../../rules/input-error.ts';
import type { Command, GameEvent, SideId, View } from '../../rules/match/table.ts';
import { Narrator } from '../battle/narrator.ts';
import { Theatre } from '../battle/theatre.ts';
import { freshSeed } from '../menu/players.ts';
import { isTouchScreen } from '../pages/touch.ts';
import type { Desk, Hud } from '../system-screen.ts';
import { screenFor } from '../systems.ts';
import { following } from './following-hud.tsx';
import { closeUp, marksFor, squareAt } from './pointing.ts';

/** In pixels. */
const FINGER = 44;

/** How the step stands. `early` is a command in a step that is only to be read, and `astray` one that a task refuses. */
export type Verdict = 'early' | 'astray' | 'failed' | 'shown' | 'solved';

/** Plays one scene of a lesson on the battle screen. */
export class Tutor extends Theatre implements Desk {
  readonly narrator: Narrator;
  readonly hud: Hud;
  /** The step's place in the scene. */
  readonly index: Signal<number>;
  readonly verdict = signal<Verdict | null>(null);
  /** The puzzle's hint has been asked for. It stays through every try. */
  readonly hinted = signal(false);
  /** While true, what a command did is being shown. */
  readonly busy = signal(false);
  readonly waiting = computed(() => !this.busy.value);
  readonly myTurn = computed(() => !this.busy.value && !this.settled && this.view.value.toAct !== null);
  readonly veiled = signal(false);
  readonly curtained = signal(false);
  readonly shared = false;
  readonly scene: Scene;
  private readonly starts: readonly Position[];
  private readonly controls: Signal<Hud>;
  private position: Position;
  private board: HTMLElement | null = null;
  /** Whatever changes the position waits for what came before. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(lesson: Lesson, scene: Scene, index: number) {
    const setup = setupFor(lesson, scene);
    super(setup, screenFor(setup.scenario.system));
    this.scene = scene;
    this.starts = startsOf(lesson, scene);
    this.index = signal(index);
    this.position = this.startOfStep();
    this.narrator = new Narrator(this.screen, this.currentView, this.veiled);
    this.narrator.cutTo(this.currentView, this.position.story);
    this.controls = signal(this.screen.createHud(this));
    this.hud = following(this.controls, () => this.look);
    this.hud.input.hover(null);
  }

  get step(): Step {
    return this.scene.steps[this.index.value]!;
  }

  /** Whether a try at the puzzle is over. */
  get settled(): boolean {
    return ['failed', 'shown', 'solved'].includes(this.verdict.value ?? '');
  }

  override mount(parent: HTMLElement): void {
    super.mount(parent);
    this.board = parent;
    void this.mounted.then(() => this.frameStep());
  }

  /** A scene is small, and its words speak of all of it. But a square that a finger is told to tap must be large enough. */
  frameStep(): void {
    const { stage, step } = this;
    const tableau = this.hud.tableau.value;
    stage?.fit();
    if (!stage || !isTouchScreen() || !isTask(step) || !('map' in tableau)) return;
    const marked = step.point.flatMap((pointer) => ('at' in pointer && squareAt(pointer.at, tableau.tokens)) || []);
    const size = Number(this.board!.dataset.squareSize);
    if (!(size < FINGER)) return;
    if (step.puzzle) return this.closeInOn([...marked, ...tableau.tokens.map(({ at }) => at)]);
    if (marked.length === 0) return;
    stage.zoom(FINGER / size);
    for (const square of marked) stage.reveal(square);
  }

  private closeInOn(squares: readonly Square[]): void {
    const { dataset, clientWidth: width, clientHeight: height } = this.board!;
    const { size, origin } = closeUp(squares, { width, height }, FINGER);
    if (size <= Number(dataset.squareSize)) return;
    this.stage!.zoom(size / Number(dataset.squareSize));
    this.stage!.pan(Number(dataset.originX) - origin.x, Number(dataset.originY) - origin.y);
  }

  /** Starts a step of this scene afresh, at once. */
  open(index: number): void {
    this.narrator.hurrying = true;
    this.skip();
    void this.perform(() => {
      this.narrator.hurrying = false;
      batch(() => {
        this.enter(index);
        this.putBack(this.position);
      });
    });
  }

  showMe(): void {
    if (this.busy.value) return;
    void this.perform(async () => {
      this.verdict.value = null;
      this.putBack(this.startOfStep());
      await this.show(playThrough(this.position, this.step));
      this.judge('shown');
    });
  }

  give(command: Command): Promise<readonly GameEvent[] | null> {
    return this.myTurn.value ? this.perform(() => this.follow(command)) : Promise.resolve(null);
  }

  byPerson(side: SideId): boolean {
    return side === LEARNER;
  }

  /** A lesson's own words say what to do, so it never asks whether the learner is sure. */
  ask(): Promise<boolean> {
    return Promise.resolve(true);
  }

  veil(): void {}

  unveil(): void {}

  stopOffers(): void {}

  protected marks(): Overlay[] {
    return this.myTurn.value ? marksFor(this.step.point, this.hud.tableau.value.tokens) : [];
  }

  protected halt(): void {
    this.skip();
  }

  private get currentView(): View {
    return viewFor(this.position.state, LEARNER);
  }

  private get look(): Square | null {
    const { look } = this.step;
    return look ? squareAt(look, this.hud.tableau.value.tokens) : null;
  }

  private startOfStep(): Position {
    return reseeded(this.starts[this.index.value]!, freshSeed());
  }

  private perform<Result>(work: () => Promise<Result> | Result): Promise<Result | null> {
    this.busy.value = true;
    const done = this.queue.then(work).catch((error: unknown) => (this.fail(error), null));
    this.queue = done;
    return done.finally(() => (this.busy.value = this.queue !== done));
  }

  /** Gives the command, and then those that the learner has drafted with it. Null if no more should follow. */
  private async follow(first: Command): Promise<readonly GameEvent[] | null> {
    const [before, { step }] = [this.position, this];
    for (let command: Command | null = first; command;) {
      if (!allows(this.position, step, command)) return this.refuse(before);
      const progressed = this.tried(command);
      if (!progressed) return null;
      this.verdict.value = null;
      // oxlint-disable-next-line no-await-in-loop -- commands are shown one after another
      await this.show(progressed);
      if (this.judge('solved')) return null;
      command = this.hud.standingOrder!(this.currentView);
    }
    return this.position.story.slice(before.story.length).flat();
  }

  private tried(command: Command): Progressed | null {
    try {
      return give(this.position, command);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.notify(error.message);
      return null;
    }
  }

  private refuse(before: Position): null {
    this.verdict.value = isTask(this.step) ? 'astray' : 'early';
    this.putBack(before);
    return null;
  }

  private async show({ position, moments }: Progressed): Promise<void> {
    this.position = position;
    // oxlint-disable-next-line no-await-in-loop -- moments are told one after another
    for (const moment of moments) await this.narrator.tell(moment, moment.before.toAct === LEARNER ? null : 'computer');
    this.narrator.cutTo(this.currentView);
  }

  /** Says whether the step is over. A task that is done leads straight to the next step. */
  private judge(success: Verdict): boolean {
    const standing = standingOf(this.position, this.step);
    if (standing === 'open') return false;
    if (this.step.puzzle) this.verdict.value = standing === 'done' ? success : 'failed';
    else {
      this.enter(this.index.value + 1);
      this.narrator.cutTo(this.currentView);
      this.hud.input.hover(null);
    }
    return true;
  }

  private enter(index: number): void {
    this.verdict.value = null;
    if (index !== this.index.value) this.hinted.value = false;
    this.index.value = index;
    this.position = this.startOfStep();
  }

  private putBack(position: Position): void {
    this.position = position;
    batch(() => {
      this.narrator.cutTo(this.currentView, position.story);
      this.controls.value = this.screen.createHud(this);
      this.hud.input.hover(null);
    });
  }
}
