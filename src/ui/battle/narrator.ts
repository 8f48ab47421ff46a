import { batch, computed, type ReadonlySignal, signal, type Signal } from '@preact/signals';
import type { Moment, Replay, Story } from '../../battle/chronicle.ts';
import { veiled } from '../../battle/hand-over.ts';
import type { Lingering } from '../../battle/running-battle.ts';
import type { Stage } from '../../game/stage.ts';
import type { View } from '../../rules/match/table.ts';
import type { SystemScreen } from '../system-screen.ts';
import { extended, type LogEntry } from './log.tsx';
import { pace } from './pace.ts';
import { Performance } from './performance.ts';

/** In ms at normal speed: time to follow the computer's commands, and to see how one's last command went. */
const LINGER = { computer: 260, curtain: 800 } as const;

/** Tells a battle on screen: plays each moment's cues, then brings the view and the log up to date. */
export class Narrator {
  readonly view: ReadonlySignal<View>;
  readonly log = signal<readonly LogEntry[]>([]);
  readonly showing = signal(false);
  readonly paused = signal(false);
  readonly performance = new Performance();
  stage: Stage | null = null;
  /** While true, everything is shown at once. */
  hurrying = false;
  private readonly screen: SystemScreen;
  private readonly bareView: Signal<View>;
  private readonly isVeiled: ReadonlySignal<boolean>;

  constructor(screen: SystemScreen, view: View, isVeiled: ReadonlySignal<boolean>) {
    this.screen = screen;
    this.isVeiled = isVeiled;
    this.bareView = signal(view);
    this.view = computed(() => this.dressed(this.bareView.value));
  }

  /** Goes straight to a view. With a story, the log is written afresh. */
  cutTo(view: View, story?: Story): void {
    this.bareView.value = view;
    if (!story) return;
    const entries = story.flatMap((events) => this.screen.log(events, this.view.value));
    this.log.value = extended([], entries);
  }

  hasAnythingToShow({ moments }: Replay): boolean {
    return moments.some((moment) => this.screen.cues(moment).some(({ kind }) => kind !== 'focus'));
  }

  async tell({ before, after, events }: Moment, lingering: Lingering): Promise<void> {
    const cues = this.screen.cues({ before: this.dressed(before), after: this.dressed(after), events });
    this.showing.value = true;
    await this.performance.play(this.stage, cues, this.speed);
    batch(() => {
      this.showing.value = false;
      this.bareView.value = after;
      this.log.value = extended(this.log.value, this.screen.log(events, this.view.value));
    });
    const worthALook = lingering === 'curtain' ? cues.some(({ kind }) => kind !== 'focus') : events.length > 0;
    if (lingering && worthALook) await new Promise((resolve) => setTimeout(resolve, LINGER[lingering] / this.speed));
    await this.whenUnpaused();
  }

  /** The view must already have been cut to the start of it. */
  async replay({ moments }: Replay): Promise<void> {
    for (const moment of moments) {
      if (this.hurrying) return;
      // oxlint-disable-next-line no-await-in-loop -- moments are told one after another
      await this.tell(moment, 'computer');
    }
  }

  private get speed(): number {
    return this.hurrying ? Infinity : pace.value.speed;
  }

  private dressed(view: View): View {
    return this.isVeiled.value ? veiled(view) : view;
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
}
