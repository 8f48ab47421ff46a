import { batch, computed, signal } from '@preact/signals';
import type { Explanation } from '../../ai/explain/explain.ts';
import { hintSeed } from '../../battle/decision-seed.ts';
import { type Cover, needsPrivacy, veiled } from '../../battle/hand-over.ts';
import { RunningBattle } from '../../battle/running-battle.ts';
import { peopleOf, playerOf, seatOf } from '../../battle/setup.ts';
import { Autosave } from '../../battle/storage/autosave.ts';
import { workerOpponent } from '../../battle/worker-opponent.ts';
import type { BattleRecord } from '../../formats/record.ts';
import type { Overlay } from '../../game/stage.ts';
import type { Command, GameEvent, SideId, View } from '../../rules/match/table.ts';
import { systemById } from '../../rules/systems.ts';
import { Hints } from '../counsel/hints.ts';
import { marksOf, sceneOf } from '../counsel/marks.ts';
import type { BattlePlace, Homeward } from '../places.ts';
import { Herald } from '../sound/herald.ts';
import type { Desk, Hud, Question } from '../system-screen.ts';
import { Narrator } from './narrator.ts';
import { Theatre } from './theatre.ts';

const NOT_NOW = 'Wait for your turn.';

/** Who is asked to lift the curtain. */
export interface Call {
  readonly side: SideId;
  readonly missedAnything: boolean;
}

/** Joins a running battle to the screen, and takes the requests of the people at it. */
export class Director extends Theatre implements Desk {
  readonly autosave: Autosave;
  readonly operation: Homeward | undefined;
  /** Whether it goes on from a record, and so needs no briefing. */
  readonly resumed: boolean;
  readonly hud: Hud;
  readonly narrator: Narrator;
  readonly shared: boolean;
  /** The battle before anything happened, for a briefing that everyone may read. */
  readonly opening: View;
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
  readonly question = signal<(Question & { answer(yes: boolean): void }) | null>(null);
  readonly undoRefusal = signal<string | null>(NOT_NOW);
  readonly canRedo = signal(false);
  readonly hints: Hints = new Hints(this);
  private readonly opponent = workerOpponent();
  private readonly battle: RunningBattle;
  private readonly herald = new Herald(peopleOf(this.setup));

  constructor({ setup, record, save, operation }: BattlePlace) {
    super(setup);
    this.operation = operation;
    this.autosave = new Autosave(save);
    this.resumed = Boolean(record?.steps.length);
    this.shared = peopleOf(setup).length > 1;
    this.battle = new RunningBattle(
      setup,
      this.opponent,
      {
        resume: () => this.resume(),
        watch: (moment, lingering) => this.narrator.tell(moment, lingering).catch((error: unknown) => this.fail(error)),
        standingOrder: (view) => this.hints.nextCommand(view) ?? this.hud.standingOrder?.(view) ?? null,
        wait: (view) => this.wait(view),
        fail: (error) => this.fail(error),
      },
      { record, keeper: this.autosave },
    );
    const view = this.battle.view();
    this.opening = veiled(view);
    this.cover.value = this.battle.cover;
    this.narrator = new Narrator(this.screen, view, this.veiled);
    this.narrator.cutTo(view, this.battle.story());
    this.hud = this.screen.createHud(this);
  }

  get record(): BattleRecord {
    return this.battle.record;
  }

  get practice(): boolean {
    return this.battle.practice;
  }

  get hasAnswers(): boolean {
    return systemById(this.setup.scenario.system).answers !== undefined;
  }

  get mayVeil(): boolean {
    return this.hasAnswers && !needsPrivacy(this.battle.view());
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

  async suggest(view: View): Promise<Explanation> {
    // They may lie over the place that the hint will mark.
    this.narrator.captions.clear();
    const { explanation } = await this.opponent.counsel(view, hintSeed(this.record.steps.length));
    const scene = sceneOf(explanation, this.hud.tableau.value.tokens);
    // By now somebody else may be at the screen.
    if (scene && this.hints.shown.value) this.reveal(scene);
    return explanation;
  }

  byPerson(side: SideId): boolean {
    return playerOf(this.setup, side) === 'person';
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
    this.replaying.value = this.narrator.replay(missed).then(
      () => this.wait(this.battle.view(), true),
      (error: unknown) => this.fail(error),
    );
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

  undo(): void {
    if (this.undoRefusal.value) this.notify(`No undo. ${this.undoRefusal.value}`);
    else this.rewind(() => this.battle.undo());
  }

  redo(): void {
    if (this.canRedo.value) this.rewind(() => this.battle.redo());
  }

  /** Stops the battle, and says how to come back to it. */
  async suspend(): Promise<BattlePlace & { record: BattleRecord }> {
    this.halt();
    await this.autosave.flush();
    const { setup, record, operation } = this;
    return { screen: 'battle', setup, record, save: this.autosave.save, operation };
  }

  protected marks(): Overlay[] {
    const hint = this.hints.shown.value;
    return hint && hint !== 'thinking' ? marksOf(hint, this.hud.tableau.value.tokens, 'Hint') : [];
  }

  protected halt(): void {
    this.battle.stop();
  }

  private rewind(change: () => void): void {
    batch(() => {
      this.hud.rewound?.();
      this.hud.input.hover(null);
      change();
      if (!this.curtained.value) this.narrator.cutTo(this.battle.view(), this.battle.story());
    });
  }

  private setCover(cover: Cover): void {
    this.battle.setCover(cover);
    this.cover.value = cover;
  }

  private resume(): void {
    this.herald.noteLeave();
    batch(() => {
      this.myTurn.value = this.ended.value = this.canRedo.value = false;
      this.undoRefusal.value = NOT_NOW;
      this.call.value = null;
      this.cover.value = this.battle.cover;
    });
  }

  private wait(view: View, retell = this.curtained.value || view.side !== this.view.value.side): void {
    const { narrator, battle } = this;
    const curtain = battle.cover === 'curtain';
    narrator.hurrying = false;
    this.herald.callBack(view);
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
      this.undoRefusal.value = battle.undoRefusal;
      this.canRedo.value = battle.canRedo;
    });
    if (this.myTurn.value) this.stage?.comeBack(seatOf(this.setup, view.side));
  }

  /** Leaves the next person nothing that the last was told, was asked or was pointing at. */
  private clearDesk(): void {
    this.notice.value = null;
    this.narrator.captions.clear();
    this.question.value?.answer(false);
    this.hud.input.cancel();
    this.hud.input.hover(null);
  }
}
