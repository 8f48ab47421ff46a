import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { type Cover, needsPrivacy, veiled } from '../../battle/hand-over.ts';
import { RunningBattle } from '../../battle/running-battle.ts';
import { nameOf, peopleOf, playerOf, type Setup } from '../../battle/setup.ts';
import { workerOpponent } from '../../battle/worker-opponent.ts';
import type { Stage } from '../../game/stage.ts';
import type { Square } from '../../rules/board/square.ts';
import type { Command, GameEvent, SideId, View } from '../../rules/match/table.ts';
import { systemById } from '../../rules/systems.ts';
import type { Desk, Hud, Question, SystemScreen } from '../system-screen.ts';
import { screenFor } from '../systems.ts';
import { type MountedStage, mountStage } from './mount-stage.ts';
import { Narrator } from './narrator.ts';

/** Who is asked to lift the curtain. */
export interface Call {
  readonly side: SideId;
  readonly missedAnything: boolean;
}

/** Joins a running battle to the screen, and takes the requests of the people at it. */
export class Director implements Desk {
  readonly setup: Setup;
  readonly screen: SystemScreen;
  readonly hud: Hud;
  readonly narrator: Narrator;
  readonly shared: boolean;
  /** The battle before anything happened, for a briefing that everyone may read. */
  readonly opening: View;
  readonly view: ReadonlySignal<View>;
  readonly showing: ReadonlySignal<boolean>;
  private readonly cover = signal<Cover>('none');
  readonly veiled = computed(() => this.cover.value === 'veil');
  readonly curtained = computed(() => this.cover.value === 'curtain');
  readonly call = signal<Call | null>(null);
  /** Settles when the replay that is running has ended. */
  readonly replaying = signal<Promise<void> | null>(null);
  readonly declining = signal<readonly SideId[]>([]);
  readonly myTurn = signal(false);
  readonly ended = signal(false);
  /** True while nothing will happen until a person does something. */
  readonly waiting = computed(() => this.myTurn.value || this.ended.value || this.call.value !== null);
  readonly notice = signal<{ readonly message: string } | null>(null);
  readonly question = signal<(Question & { answer(yes: boolean): void }) | null>(null);
  readonly failure = signal<unknown>(null);
  private readonly battle: RunningBattle;
  private mounted: Promise<MountedStage | void> = Promise.resolve();

  constructor(setup: Setup) {
    this.setup = setup;
    this.screen = screenFor(setup.scenario.system);
    this.shared = peopleOf(setup).length > 1;
    this.battle = new RunningBattle(setup, workerOpponent(), {
      resume: () => this.resume(),
      watch: (moment, lingering) => this.narrator.tell(moment, lingering).catch(this.fail),
      standingOrder: (view) => this.hud.standingOrder?.(view) ?? null,
      wait: (view) => this.wait(view),
      fail: this.fail,
    });
    const view = this.battle.view();
    this.opening = veiled(view);
    this.cover.value = this.battle.cover;
    this.narrator = new Narrator(this.screen, view, this.veiled);
    this.narrator.cutTo(view, this.battle.story());
    this.view = this.narrator.view;
    this.showing = this.narrator.showing;
    this.hud = this.screen.createHud(this);
  }

  get stage(): Stage | null {
    return this.narrator.stage;
  }

  get hasAnswers(): boolean {
    return systemById(this.setup.scenario.system).answers !== undefined;
  }

  get mayVeil(): boolean {
    return this.hasAnswers && !needsPrivacy(this.battle.view());
  }

  mount(parent: HTMLElement): void {
    const { input } = this.hud;
    const pick = (square: Square): void => (this.showing.value ? this.skip() : input.pick(square));
    this.mounted = mountStage(parent, this.hud, { ...input, pick }, this.curtained).then((mounted) => {
      this.narrator.stage = mounted.stage;
      return mounted;
    }, this.fail);
  }

  async start(): Promise<void> {
    await this.mounted;
    this.battle.start();
  }

  async give(command: Command): Promise<readonly GameEvent[] | null> {
    if (this.replaying.value) return null;
    const answer = await this.battle.give(command);
    if (!answer.ok && !this.curtained.value) this.notify(answer.reason);
    return answer.ok ? answer.events : null;
  }

  byPerson(side: SideId): boolean {
    return playerOf(this.setup, side) === 'person';
  }

  nameOf(side: SideId): string {
    return nameOf(this.setup, side);
  }

  veil(): void {
    if (this.mayVeil && !this.curtained.value) this.setCover('veil');
    else if (!this.curtained.value) this.notify('This choice is secret: the others must look away until it is made.');
  }

  unveil(): void {
    if (this.veiled.value) this.setCover('none');
  }

  lift(cover: 'none' | 'veil'): void {
    if (!this.call.value) return;
    batch(() => {
      this.setCover(cover);
      this.wait(this.battle.view(), true);
    });
  }

  liftAndReplay(): void {
    const missed = this.battle.missed();
    if (!this.call.value || !missed.moments[0]) return;
    batch(() => {
      this.call.value = null;
      this.narrator.cutTo(missed.moments[0]!.before, missed.story);
      this.setCover('none');
    });
    this.replaying.value = this.narrator.replay(missed).then(() => this.wait(this.battle.view(), true), this.fail);
  }

  stopOffers(): void {
    void this.setOffers(this.view.value.side, false);
  }

  async setOffers(side: SideId, offers: boolean): Promise<void> {
    this.declining.value = [...this.declining.value.filter((other) => other !== side), ...(offers ? [] : [side])];
    if (this.replaying.value) await this.replaying.value;
    this.battle.setOffers(side, offers);
  }

  ask(question: Question): Promise<boolean> {
    return new Promise((resolve) => {
      const answer = (yes: boolean): void => {
        this.question.value = null;
        resolve(yes);
      };
      this.question.value = { ...question, answer };
    });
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

  /** Skips everything up to a person's next turn. */
  skipAll(): void {
    this.narrator.hurrying = !this.waiting.value;
    this.skip();
  }

  async concede(): Promise<void> {
    this.skipAll();
    if (this.replaying.value) await this.replaying.value;
    this.battle.concede();
    this.skipAll();
  }

  dispose(): void {
    this.battle.stop();
    this.narrator.hurrying = true;
    void this.mounted.then((mounted) => mounted?.unmount());
  }

  private readonly fail = (error: unknown): void => {
    this.battle.stop();
    this.failure.value = error;
  };

  private setCover(cover: Cover): void {
    this.battle.setCover(cover);
    this.cover.value = cover;
  }

  private resume(): void {
    batch(() => {
      this.myTurn.value = false;
      this.call.value = null;
      this.cover.value = this.battle.cover;
    });
  }

  private wait(view: View, retell = this.curtained.value || view.side !== this.view.value.side): void {
    const { narrator, battle } = this;
    const curtain = battle.cover === 'curtain';
    narrator.hurrying = false;
    batch(() => {
      if (view.side !== this.view.value.side) this.clearDesk();
      this.cover.value = battle.cover;
      narrator.cutTo(view, retell && !curtain ? battle.story() : undefined);
      this.call.value = curtain
        ? { side: view.side, missedAnything: narrator.hasAnythingToShow(battle.missed()) }
        : null;
      this.replaying.value = null;
      this.myTurn.value = view.toAct !== null && !curtain;
      this.ended.value = view.toAct === null;
    });
  }

  /** Leaves the next person nothing that the last was told, was asked or was pointing at. */
  private clearDesk(): void {
    this.notice.value = null;
    this.question.value?.answer(false);
    this.hud.input.cancel();
    this.hud.input.hover(null);
  }
}
