// An attack under way: it asks for dice and choices, shows each step, and then writes the result into the scene.
import { batch, computed, signal } from '@preact/signals';
import type { Stage } from '../../game/stage.ts';
import type { Command } from '../../rules/match/table.ts';
import { aftermath, type Attempt, attempt, type Inputs, type Step } from '../../sandbox/attempt.ts';
import type { LineUp } from '../../sandbox/kit.ts';
import { kitOf, type Layout, openView } from '../../sandbox/layout.ts';
import { askedIn } from '../../sandbox/prospects.ts';
import { faceOf, facesTyped } from '../../sandbox/real-dice.ts';
import { placedAs } from '../../sandbox/scene.ts';
import { extended, type LogEntry } from '../battle/log.tsx';
import { pace } from '../battle/pace.ts';
import { Performance } from '../battle/performance.ts';
import { counted } from '../format.ts';
import type { SystemScreen } from '../system-screen.ts';
import { refusalOf, type SceneHistory } from './history.ts';

interface Run {
  readonly lineUp: LineUp;
  readonly inputs: Inputs;
  readonly attempt: Attempt;
  /** How many of its steps have been shown. */
  readonly shown: number;
  readonly log: readonly LogEntry[];
}

/** These hold from one scene to the next: they say what is on the real table. */
export const realDice = signal(false);
export const tensDie = signal(false);

function randomSeed(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join();
}

export class Roller {
  readonly run = signal<Run | null>(null);
  readonly performance = new Performance();
  readonly showing = computed(
    () => this.run.value !== null && this.run.value.shown < this.run.value.attempt.steps.length,
  );
  /** The table as far as the attack has been shown; null while the scene itself is. */
  readonly layout = computed(
    (): Layout | null => this.run.value?.attempt.steps[this.run.value.shown - 1]?.after ?? null,
  );
  readonly log = computed((): readonly LogEntry[] => (this.run.value ?? this.history.present.value).log);
  stage: Stage | null = null;
  private readonly history: SceneHistory;
  private readonly screen: SystemScreen;

  constructor(history: SceneHistory, screen: SystemScreen) {
    this.history = history;
    this.screen = screen;
  }

  async start(): Promise<void> {
    const { scene, log } = this.history.present.value;
    const asked = askedIn(scene);
    if (this.run.value) return;
    if (!asked?.allowed) return this.history.notify(asked?.refusal ?? 'Choose an attacker and a target first.');
    const { lineUp } = asked.allowed;
    const inputs = { faces: [], choices: [], seed: realDice.value ? null : randomSeed() };
    await this.advance({ lineUp, shown: 0, log }, inputs);
  }

  /** Takes faces as they were typed, and says whether it did. One that its die does not have refuses them all. */
  give(text: string, tens = tensDie.value): boolean {
    const run = this.run.value;
    const typed = facesTyped(text);
    if (!run || this.showing.value || typed.length === 0) return false;
    const faces = [...run.inputs.faces];
    const refusal = refusalOf(() => {
      for (const word of typed) {
        const [die] = this.played(run.lineUp, { ...run.inputs, faces }).wanted;
        if (!die) return;
        faces.push(faceOf(word, die.sides, tens));
      }
    });
    const spare = typed.length + run.inputs.faces.length - faces.length;
    this.history.notice.value = refusal === null ? null : { message: refusal };
    if (refusal !== null) return false;
    void this.advance(run, { ...run.inputs, faces }).then(
      () =>
        spare > 0 &&
        this.history.notify(
          `The rules did not ask for the last ${counted(spare, 'face')}: ${typed.slice(-spare).join(' ')}.`,
        ),
    );
    return true;
  }

  rollTheRest(): void {
    const run = this.run.value;
    if (run && !this.showing.value) void this.advance(run, { ...run.inputs, seed: randomSeed() });
  }

  choose(command: Command): void {
    const run = this.run.value;
    if (run && !this.showing.value)
      void this.advance(run, { ...run.inputs, choices: [...run.inputs.choices, command] });
  }

  /** Nothing of the attack stays. */
  cancel(): void {
    this.performance.skip();
    this.run.value = null;
  }

  private played(lineUp: LineUp, inputs: Inputs): Attempt {
    return attempt(kitOf(this.history.present.value.scene), lineUp, inputs);
  }

  private entriesFor({ after, events }: Step, isFirst: boolean): LogEntry[] {
    const entries = this.screen.log(events, openView(after));
    if (!isFirst) return entries;
    const { scene } = this.history.present.value;
    const text = [`${placedAs(scene, scene.chosen)!.entry.name}: ${askedIn(scene)!.attack.name}`];
    return [{ weight: 'heading', text, rule: events[0]?.rule ?? '' }, ...entries];
  }

  private async advance({ lineUp, shown, log }: Pick<Run, 'lineUp' | 'shown' | 'log'>, inputs: Inputs): Promise<void> {
    let run: Run = { lineUp, inputs, attempt: this.played(lineUp, inputs), shown, log };
    this.run.value = run;
    const { steps, wanted, options } = run.attempt;
    for (const step of steps.slice(shown)) {
      const cues = this.screen.cues({
        before: openView(step.before),
        after: openView(step.after),
        events: step.events,
      });
      // oxlint-disable-next-line no-await-in-loop -- steps are shown one after another
      await this.performance.play(this.stage, cues, pace.value.speed);
      if (this.run.value !== run) return;
      run = { ...run, shown: run.shown + 1, log: extended(run.log, this.entriesFor(step, run.shown === 0)) };
      this.run.value = run;
    }
    if (wanted.length + options.length > 0) return;
    batch(() => {
      this.history.edit((scene) => aftermath(scene, steps), run.log);
      this.run.value = null;
    });
  }
}
