import type { Table } from '../board/table.ts';
import { Effects } from '../motion/effects.ts';
import { Timeline } from '../motion/timeline.ts';
import type { Cue, Hear } from '../stage.ts';
import type { Camera } from '../view/camera.ts';
import type { Company } from './company.ts';
import { perform } from './perform.ts';
import { RisingWords } from './rising-words.ts';
import { Sounds } from './sounds.ts';

/** Plays cues on a table, by whatever clock calls `advance`. It needs no canvas. */
export class Troupe implements Company {
  readonly table: Table;
  readonly camera: Camera;
  readonly effects = new Effects(() => this.timeline.speed);
  readonly words = new RisingWords(this.effects);
  readonly sounds: Sounds;
  lastBlow: Company['lastBlow'] = null;
  /** Whether the latest play was cut short. */
  skipped = false;
  private readonly timeline = new Timeline();

  constructor(table: Table, camera: Camera, hear?: Hear) {
    this.table = table;
    this.camera = camera;
    this.sounds = new Sounds(this.effects, hear);
  }

  get playing(): boolean {
    return this.timeline.busy;
  }

  get moving(): boolean {
    return this.playing || this.effects.busy || this.camera.gliding;
  }

  play(cues: readonly Cue[], speed: number): Promise<void> {
    const watchable = speed > 0 && Number.isFinite(speed);
    const done = this.timeline.play(perform(cues, this), watchable ? speed : 1);
    this.skipped = false;
    if (!watchable) this.skip();
    return done;
  }

  skip(): void {
    if (!this.playing) return;
    this.skipped = true;
    this.sounds.silently(() => {
      this.timeline.finish();
      this.effects.clear();
    });
    this.camera.settle();
    this.table.smoke.settle();
  }

  advance(ms: number): void {
    this.camera.advance(ms * this.timeline.speed);
    this.effects.advance(ms);
    this.timeline.advance(ms);
    this.table.smoke.advance(ms);
  }
}
