import { batch, computed, effect, signal } from '@preact/signals';
import { type Moment, RunningBattle } from '../../battle/running-battle.ts';
import type { Setup } from '../../battle/setup.ts';
import { workerOpponent } from '../../battle/worker-opponent.ts';
import type { Stage, StageOptions } from '../../game/stage.ts';
import type { Square } from '../../rules/board/square.ts';
import type { Command, GameEvent, SideId, View } from '../../rules/match/table.ts';
import type { Desk, Hud, Question, SystemScreen } from '../system-screen.ts';
import { screenFor } from '../systems.ts';
import { extended, type LogEntry } from './log.tsx';
import { pace } from './pace.ts';
import { Performance } from './performance.ts';

/** The pause after each of the computer's commands, in ms at normal speed, so that they can be followed. */
const BREATH = 260;

function chosenRenderer(): StageOptions['renderer'] {
  const asked = new URLSearchParams(location.search).get('renderer');
  return asked === 'canvas' || asked === 'webgl' ? asked : 'auto';
}

/** Joins a running battle to the board and the panels: plays each command's cues, then brings the view up to date. */
export class Director implements Desk {
  readonly screen: SystemScreen;
  readonly hud: Hud;
  readonly view;
  readonly myTurn = signal(false);
  readonly showing = signal(false);
  readonly veiled = signal(false);
  readonly shared: boolean;
  readonly paused = signal(false);
  readonly ended = signal(false);
  /** True while nothing will happen until a person does something. */
  readonly waiting = computed(() => this.myTurn.value || this.ended.value);
  readonly log = signal<readonly LogEntry[]>([]);
  readonly notice = signal<{ readonly message: string } | null>(null);
  readonly question = signal<(Question & { answer(yes: boolean): void }) | null>(null);
  readonly failure = signal<unknown>(null);
  readonly performance = new Performance();
  stage: Stage | null = null;
  private readonly battle: RunningBattle;
  private readonly cleanUps: (() => void)[] = [];
  private staged: Promise<void> = Promise.resolve();
  private hurrying = false;
  private disposed = false;

  constructor(setup: Setup) {
    this.screen = screenFor(setup.scenario.system);
    this.battle = new RunningBattle(setup, workerOpponent(), {
      watch: (moment) => this.watch(moment),
      wait: (view) => this.wait(view),
      fail: (error) => (this.failure.value = error),
    });
    this.shared = setup.players.filter((player) => player === 'person').length > 1;
    this.view = signal(this.battle.view());
    this.retell();
    this.hud = this.screen.createHud(this);
  }

  mount(parent: HTMLElement): void {
    this.staged = this.setStage(parent).catch((error: unknown) => {
      this.failure.value = error;
    });
  }

  async start(): Promise<void> {
    await this.staged;
    this.battle.start();
  }

  async give(command: Command): Promise<readonly GameEvent[] | null> {
    const answer = await this.battle.give(command);
    if (!answer.ok) this.notify(answer.reason);
    return answer.ok ? answer.events : null;
  }

  byPerson(side: SideId): boolean {
    return this.battle.playerOf(side) === 'person';
  }

  unveil(): void {
    this.veiled.value = false;
  }

  veil(): void {}

  nameOf(side: SideId): string {
    return this.view.value.sides.find(({ id }) => id === side)!.name;
  }

  stopOffers(): void {
    void this.give({ type: 'pass' });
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
    this.performance.skip();
  }

  /** Skips everything up to a person's next turn. */
  skipAll(): void {
    this.hurrying = !this.myTurn.value;
    this.skip();
  }

  concede(): void {
    this.battle.concede();
    this.skipAll();
  }

  dispose(): void {
    this.disposed = true;
    this.battle.stop();
    for (const cleanUp of this.cleanUps) cleanUp();
    this.stage?.destroy();
  }

  private async setStage(parent: HTMLElement): Promise<void> {
    const { createStage } = await import('../../game/create-stage.ts');
    const { input } = this.hud;
    const pick = (square: Square): void => (this.showing.value ? this.skip() : input.pick(square));
    const stage = await createStage({ parent, renderer: chosenRenderer(), input: { ...input, pick } });
    if (this.disposed) return stage.destroy();
    this.stage = stage;
    this.cleanUps.push(
      effect(() => stage.show(this.hud.tableau.value)),
      effect(() => stage.setOverlays(this.hud.overlays.value)),
    );
  }

  private retell(): void {
    this.log.value = extended(
      [],
      this.battle.story().flatMap((events) => this.screen.log(events, this.view.value)),
    );
  }

  private async watch(moment: Moment): Promise<void> {
    const byComputer = !this.myTurn.value;
    const speed = (): number => (this.hurrying ? Infinity : pace.value.speed);
    batch(() => {
      this.myTurn.value = false;
      this.showing.value = true;
    });
    await this.performance.play(this.stage, this.screen.cues(moment), speed());
    batch(() => {
      this.showing.value = false;
      this.view.value = moment.after;
      this.log.value = extended(this.log.value, this.screen.log(moment.events, moment.after));
    });
    if (byComputer && moment.events.length > 0) await new Promise((resolve) => setTimeout(resolve, BREATH / speed()));
    await this.whenUnpaused();
  }

  private whenUnpaused(): Promise<void> {
    if (!this.paused.value) return Promise.resolve();
    return new Promise((resolve) => {
      const stopWatching = this.paused.subscribe((paused) => {
        if (paused) return;
        stopWatching();
        resolve();
      });
    });
  }

  private wait(view: View): void {
    this.hurrying = false;
    batch(() => {
      const anotherViewer = view.side !== this.view.value.side;
      this.view.value = view;
      if (anotherViewer) this.retell();
      this.myTurn.value = view.toAct !== null;
      this.ended.value = view.toAct === null;
    });
  }
}
