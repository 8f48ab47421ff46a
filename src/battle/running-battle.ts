import type { BattleRecord, RecordedStep } from '../formats/record.ts';
import { sideToAct, viewFor } from '../rules/engine.ts';
import { InputError } from '../rules/input-error.ts';
import { type Command, eventsFor, type GameEvent, type SideId, type State, type View } from '../rules/match/table.ts';
import { type Moment, type Replay, replaySince, type Story, storyOf } from './chronicle.ts';
import { afterChoosing, type Cover, handOver, isAsked, openingSeating, type Seating } from './hand-over.ts';
import { beginRecord, Recording } from './recording.ts';
import { peopleOf, playerOf, type Setup } from './setup.ts';
import { eventsOf, type Opponent, StandIns, type Step, stepAfter } from './stand-ins.ts';
import { undoTarget } from './undo.ts';

export type { Moment };

/** Why a moment should stay on screen for a while after it has played. */
export type Lingering = 'computer' | 'curtain' | null;

export interface Audience {
  /** The battle has stopped waiting. */
  resume(): void;
  /** The battle goes on when the promise settles. */
  watch(moment: Moment, lingering: Lingering): Promise<void>;
  /** A command that the person to act has left word to give. Asked only once all before it has been watched. */
  standingOrder?(view: View): Command | null;
  /** The battle has stopped for a person's command, or for good. */
  wait(view: View): void;
  fail(error: unknown): void;
}

/** Keeps a battle's record safe. */
export interface Keeper {
  /**
   * The steps from that index on have changed, and the state is now this. The record's list of steps is live, so take
   * what is needed at once. Nothing is shown until the promise settles, and it never rejects.
   */
  keep(record: BattleRecord, from: number, state: State): Promise<void>;
}

type Answer =
  { readonly ok: true; readonly events: readonly GameEvent[] } | { readonly ok: false; readonly reason: string };

/** Keeps the state to itself, takes people's commands, asks the computer for its own, and shows only views. */
export class RunningBattle {
  private readonly setup: Setup;
  private readonly standIns: StandIns;
  private readonly audience: Audience;
  private readonly keeper: Keeper | undefined;
  private readonly recording: Recording;
  /** How many commands each person has watched. */
  private readonly watched: Map<SideId, number>;
  /** What each undo has cut off, the latest last. */
  private undone: RecordedStep[][] = [];
  private seating: Seating;
  private waiting = false;
  private stopped = false;
  private conceding: SideId | null = null;

  /** With a record, the battle goes on from its end. */
  constructor(
    setup: Setup,
    opponent: Opponent,
    audience: Audience,
    { record, keeper }: { record?: BattleRecord; keeper?: Keeper } = {},
  ) {
    this.setup = setup;
    this.standIns = new StandIns(setup, opponent);
    this.audience = audience;
    this.keeper = keeper;
    this.recording = new Recording(record ?? beginRecord(setup));
    const { steps } = this.recording.record;
    const lastChoice = (person: SideId): number => steps.findLastIndex(({ side }) => side === person) + 1;
    this.watched = new Map(peopleOf(setup).map((person) => [person, lastChoice(person)]));
    this.seating = openingSeating(this.state, peopleOf(setup));
  }

  /** What the screen must put over the viewer's view. */
  get cover(): Cover {
    return this.seating.cover;
  }

  /** The whole battle so far, secrets and all: for saving, and never for showing. */
  get record(): BattleRecord {
    const { record } = this.recording;
    return { ...record, steps: [...record.steps] };
  }

  get practice(): boolean {
    return this.state.practice;
  }

  /** Why the last choice cannot be taken back, or null if it can. */
  get undoRefusal(): string | null {
    const target = this.mayRewind
      ? undoTarget(this.recording.record, this.state, this.seating.viewer)
      : 'Wait for your turn.';
    return typeof target === 'string' ? target : null;
  }

  get canRedo(): boolean {
    return this.mayRewind && this.undone.length > 0;
  }

  setCover(cover: Cover): void {
    this.seating = { ...this.seating, cover };
  }

  /** The view of the person who acted last or acts now; with no person playing, of the first side. */
  view(): View {
    return viewFor(this.state, this.seating.viewer);
  }

  /** Everything so far, as the viewer saw it. */
  story(): Story {
    return storyOf(this.recording.record, this.seating.viewer);
  }

  /** What has happened since the viewer last had the screen. */
  missed(): Replay {
    const { viewer } = this.seating;
    return replaySince(this.recording.record, viewer, Math.min(this.watched.get(viewer) ?? 0, this.recording.length));
  }

  start(): void {
    void this.keepFrom(this.recording.length).then(() => this.playOn());
  }

  /** Gives the command of the person to act. Resolves when the battle next waits for a person. */
  async give(command: Command): Promise<Answer> {
    if (!this.waiting || this.cover === 'curtain') return { ok: false, reason: 'It is not your turn.' };
    const { viewer } = this.seating;
    let given: Step;
    try {
      given = stepAfter(this.position, command, { asked: true });
    } catch (error) {
      if (!(error instanceof InputError)) this.audience.fail(error);
      return { ok: false, reason: error instanceof Error ? error.message : String(error) };
    }
    return { ok: true, events: eventsFor(eventsOf((await this.playOn(given)) ?? given), viewer) };
  }

  undo(): void {
    if (this.undoRefusal) return;
    const target = undoTarget(this.recording.record, this.state, this.seating.viewer) as number;
    this.undone.push(this.recording.cutTo(target));
    this.settleAfterRewinding(target);
  }

  redo(): void {
    if (!this.canRedo) return;
    const from = this.recording.length;
    this.recording.restore(this.undone.pop()!);
    this.settleAfterRewinding(from);
  }

  /** The viewer concedes: now if the battle is waiting, or else before the next command. */
  concede(): void {
    this.conceding = this.seating.viewer;
    if (this.waiting) void this.playOn();
  }

  /** Whether a person is offered moments to answer. If not, one that is on offer now is passed too. */
  setOffers(side: SideId, offers: boolean): void {
    if (offers) return void this.standIns.declining.delete(side);
    this.standIns.declining.add(side);
    if (this.waiting && side === this.seating.viewer && isAsked(this.view())) void this.playOn();
  }

  stop(): void {
    this.stopped = true;
    this.standIns.dismiss();
  }

  private get state(): State {
    return this.recording.state;
  }

  private get position(): Pick<Step, 'state' | 'commands'> {
    return { state: this.state, commands: this.recording.length };
  }

  private get mayRewind(): boolean {
    return !this.stopped && this.cover !== 'curtain' && (this.waiting || this.state.outcome !== null);
  }

  private settleAfterRewinding(from: number): void {
    void this.keepFrom(from);
    this.standIns.remarks.forget();
    const side = sideToAct(this.state);
    // A practice battle that was begun from a replay may have had other players.
    if (side !== null && playerOf(this.setup, side) !== 'person') void this.playOn();
    else this.waitForPerson();
  }

  /** Plays up to a person's next choice, and returns the whole of the step that was given. */
  private async playOn(given?: Step): Promise<Step | undefined> {
    this.waiting = false;
    this.seating = afterChoosing(this.seating);
    this.audience.resume();
    try {
      const whole = given && (await this.standIns.completed(given));
      await this.playUnasked(whole && !this.stopped ? this.show(whole, false) : Promise.resolve());
      return whole;
    } catch (error) {
      if (!this.stopped) this.audience.fail(error);
      return given;
    }
  }

  private async playUnasked(showing: Promise<void>): Promise<void> {
    while (!this.stopped) {
      // The computer thinks while the last step is still being shown, and what the viewer cannot see waits for nothing.
      const step = await this.standIns.nextStep(this.position);
      const unseen = step !== null && eventsFor(eventsOf(step), this.seating.viewer).length === 0;
      if (!unseen || this.conceding) await showing;
      if (this.stopped) return;
      const ordered = this.takeConcession() ?? (step ? null : this.followStandingOrder());
      if (ordered) showing = this.show(await this.standIns.completed(ordered), false);
      else if (!step) return this.waitForPerson();
      else if (unseen) void this.write(step);
      else showing = this.show(step, this.standIns.isComputersTurn(this.state));
    }
  }

  private followStandingOrder(): Step | null {
    const side = sideToAct(this.state);
    const command = side !== null && this.audience.standingOrder?.(viewFor(this.state, side));
    return command ? stepAfter(this.position, command) : null;
  }

  private takeConcession(): Step | null {
    const { outcome, sides } = this.state;
    const side = sides.find(({ id, out }) => id === this.conceding && !out);
    this.conceding = null;
    return side && !outcome ? stepAfter(this.position, { type: 'concede', side: side.id }) : null;
  }

  private keepFrom(from: number): Promise<void> {
    return this.keeper?.keep(this.recording.record, from, this.state) ?? Promise.resolve();
  }

  private write({ taken }: Step): Promise<void> {
    const from = this.recording.length;
    for (const each of taken) this.recording.add(each);
    this.undone = [];
    return this.keepFrom(from);
  }

  /** A die is shown only once it has been saved, so that no reload can take it back. */
  private async show(step: Step, byComputer: boolean): Promise<void> {
    const { viewer } = this.seating;
    const before = viewFor(this.state, viewer);
    const kept = this.write(step);
    if (this.cover === 'curtain') return kept;
    const next = sideToAct(step.state);
    const curtain =
      next !== null &&
      playerOf(this.setup, next) === 'person' &&
      handOver(this.seating, step.state).cover === 'curtain';
    const moment = { before, after: viewFor(step.state, viewer), events: eventsFor(eventsOf(step), viewer) };
    await kept;
    if (!this.stopped) await this.audience.watch(moment, curtain ? 'curtain' : byComputer ? 'computer' : null);
  }

  private waitForPerson(): void {
    if (this.cover !== 'curtain') this.watched.set(this.seating.host, this.recording.length);
    this.seating = handOver(this.seating, this.state);
    this.waiting = this.state.outcome === null;
    this.audience.wait(this.view());
  }
}
