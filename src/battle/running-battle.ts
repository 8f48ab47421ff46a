import { apply, open, sideToAct, viewFor } from '../rules/engine.ts';
import { type Command, eventsFor, type GameEvent, type SideId, type View } from '../rules/match/table.ts';
import { Chronicle, type Moment, type Replay } from './chronicle.ts';
import { afterChoosing, type Cover, handOver, isAsked, openingSeating, type Seating } from './hand-over.ts';
import { peopleOf, playerOf, type Setup } from './setup.ts';
import { type Opponent, StandIns, type Step, stepAfter } from './stand-ins.ts';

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

export type Answer =
  { readonly ok: true; readonly events: readonly GameEvent[] } | { readonly ok: false; readonly reason: string };

/** Keeps the state to itself, takes people's commands, asks the computer for its own, and shows only views. */
export class RunningBattle {
  private readonly setup: Setup;
  private readonly standIns: StandIns;
  private readonly audience: Audience;
  private readonly chronicle: Chronicle;
  private latest: Step;
  private seating: Seating;
  private waiting = false;
  private stopped = false;
  private conceding: SideId | null = null;

  constructor(setup: Setup, opponent: Opponent, audience: Audience) {
    this.setup = setup;
    this.standIns = new StandIns(setup, opponent);
    this.audience = audience;
    this.latest = { ...open(setup.scenario, { seed: setup.seed }), commands: 0 };
    this.chronicle = new Chronicle(this.latest);
    this.seating = openingSeating(this.latest.state, peopleOf(setup));
  }

  /** What the screen must put over the viewer's view. */
  get cover(): Cover {
    return this.seating.cover;
  }

  setCover(cover: Cover): void {
    this.seating = { ...this.seating, cover };
  }

  /** The view of the person who acted last or acts now; with no person playing, of the first side. */
  view(): View {
    return viewFor(this.latest.state, this.seating.viewer);
  }

  /** Everything so far, a list for each step, as the viewer saw it. */
  story(): GameEvent[][] {
    return this.chronicle.story(this.seating.viewer);
  }

  /** What has happened since the viewer last had the screen. */
  missed(): Replay {
    return this.chronicle.missedBy(this.seating.viewer);
  }

  start(): void {
    void this.playOn();
  }

  /** Gives the command of the person to act. Resolves when the battle next waits for a person. */
  async give(command: Command): Promise<Answer> {
    if (!this.waiting || this.cover === 'curtain') return { ok: false, reason: 'It is not your turn.' };
    const result = apply(this.latest.state, command);
    if (!result.ok) return result;
    const { viewer } = this.seating;
    const step = await this.playOn({ ...result, commands: this.latest.commands + 1 });
    return { ok: true, events: eventsFor((step ?? result).events, viewer) };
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
      const step = await this.nextStep();
      const unseen = step !== null && eventsFor(step.events, this.seating.viewer).length === 0;
      if (!unseen || this.conceding) await showing;
      if (this.stopped) return;
      const ordered = this.takeConcession() ?? (step ? null : this.followStandingOrder());
      if (ordered) showing = this.show(await this.standIns.completed(ordered), false);
      else if (!step) return this.waitForPerson();
      else if (unseen) this.record(step);
      else showing = this.show(step, this.standIns.isComputersTurn(this.latest.state));
    }
  }

  private async nextStep(): Promise<Step | null> {
    const command = await this.standIns.commandFor(this.latest);
    return command && this.standIns.completed(stepAfter(this.latest, command));
  }

  private followStandingOrder(): Step | null {
    const side = sideToAct(this.latest.state);
    const command = side !== null && this.audience.standingOrder?.(viewFor(this.latest.state, side));
    return command ? stepAfter(this.latest, command) : null;
  }

  private takeConcession(): Step | null {
    const { outcome, sides } = this.latest.state;
    const side = sides.find(({ id, out }) => id === this.conceding && !out);
    this.conceding = null;
    return side && !outcome ? stepAfter(this.latest, { type: 'concede', side: side.id }) : null;
  }

  private record(step: Step): void {
    this.latest = step;
    this.chronicle.add(step);
  }

  private show(step: Step, byComputer: boolean): Promise<void> {
    this.record(step);
    if (this.cover === 'curtain') return Promise.resolve();
    const next = sideToAct(step.state);
    const curtain =
      next !== null &&
      playerOf(this.setup, next) === 'person' &&
      handOver(this.seating, step.state).cover === 'curtain';
    const lingering = curtain ? 'curtain' : byComputer ? 'computer' : null;
    return this.audience.watch(this.chronicle.latestMoment(this.seating.viewer), lingering);
  }

  private waitForPerson(): void {
    if (this.cover !== 'curtain') this.chronicle.markWatched(this.seating.host);
    this.seating = handOver(this.seating, this.latest.state);
    this.waiting = this.latest.state.outcome === null;
    this.audience.wait(this.view());
  }
}
