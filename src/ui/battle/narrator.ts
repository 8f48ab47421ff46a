import { batch, computed, type ReadonlySignal, signal, type Signal } from '@preact/signals';
import type { Moment, Replay, Story } from '../../battle/chronicle.ts';
import { veiled } from '../../battle/hand-over.ts';
import { isRemark } from '../../battle/remarks.ts';
import type { Lingering } from '../../battle/running-battle.ts';
import type { Stage } from '../../game/stage.ts';
import type { GameEvent, View } from '../../rules/match/table.ts';
import { Captions, entryOf } from '../counsel/captions.ts';
import { hear } from '../sound/hear.ts';
import type { SystemScreen } from '../system-screen.ts';
import { extended, type LogEntry } from './log.tsx';
import { pace } from './pace.ts';
import { Performance } from './performance.ts';

/** In ms at normal speed: time to follow the computer's commands, and to see how one's last command went. */
const LINGER = { computer: 260, curtain: 800 } as const;

const withoutRemarks = (events: readonly GameEvent[]): GameEvent[] => events.filter(({ type }) => type !== 'remark');

/** Tells a battle on screen: plays each moment's cues, then brings the view and the log up to date. */
export class Narrator {
  readonly view: ReadonlySignal<View>;
  readonly log = signal<readonly LogEntry[]>([]);
  readonly showing = signal(false);
  readonly paused = signal(false);
  /** While a page lies over the battle, which then waits as if paused. */
  readonly covered = signal(false);
  private readonly held = computed(() => this.paused.value || this.covered.value);
  readonly performance = new Performance();
  readonly captions = new Captions();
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
    this.captions.clear();
    const entries = story.flatMap((events) => [...this.remarksIn(events), ...this.entriesFor(events)]);
    this.log.value = extended([], entries);
  }

  hasAnythingToShow({ moments }: Replay): boolean {
    return moments.some((moment) => this.cuesFor(moment).some(({ kind }) => kind !== 'focus'));
  }

  async tell({ before, after, events }: Moment, lingering: Lingering): Promise<void> {
    const cues = this.cuesFor({ before: this.dressed(before), after: this.dressed(after), events });
    this.showing.value = true;
    const remarks = this.remarksIn(events);
    if (remarks.length > 0) await this.say(remarks);
    await this.performance.play(this.stage, cues, this.speed);
    if (this.speed < Infinity) this.sound(events);
    batch(() => {
      this.showing.value = false;
      this.bareView.value = after;
      this.log.value = extended(this.log.value, this.entriesFor(events));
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
    return this.hurrying || this.covered.value ? Infinity : pace.value.speed;
  }

  private remarksIn(events: readonly GameEvent[]): LogEntry[] {
    return events.filter(isRemark).map((remark) => entryOf(remark, this.view.value));
  }

  private entriesFor(events: readonly GameEvent[]): LogEntry[] {
    return this.screen.log(withoutRemarks(events), this.view.value);
  }

  private cuesFor(moment: Moment): ReturnType<SystemScreen['cues']> {
    return this.screen.cues({ ...moment, events: withoutRemarks(moment.events) });
  }

  private sound(events: readonly GameEvent[]): void {
    for (const sound of new Set(events.map(({ type }) => this.screen.sounds?.[type]))) if (sound) hear(sound);
  }

  private async say(remarks: readonly LogEntry[]): Promise<void> {
    await this.performance.pause(this.captions.waitAt(this.speed) / this.speed);
    this.captions.add(remarks);
    this.log.value = extended(this.log.value, remarks);
  }

  private dressed(view: View): View {
    return this.isVeiled.value ? veiled(view) : view;
  }

  private whenUnpaused(): Promise<void> {
    if (!this.held.value) return Promise.resolve();
    return new Promise((resolve) => {
      const stopWatching = this.held.subscribe((held) => {
        if (held) return;
        stopWatching();
        resolve();
      });
    });
  }
}
