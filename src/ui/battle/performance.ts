import { signal } from '@preact/signals';
import type { Cue, Stage } from '../../game/stage.ts';
import { hear } from '../sound/hear.ts';
import type { Showpiece } from '../system-screen.ts';

/** Plays one command's beats in order, on the board and in the page. */
export class Performance {
  /** What is being shown in the page, and for how many ms. */
  readonly showpiece = signal<Showpiece | null>(null);
  private skipped = false;
  private cutShort: () => void = () => {};

  async play(stage: Stage | null, beats: readonly (Cue | Showpiece)[], speed: number): Promise<void> {
    this.skipped = false;
    const pace = (): number => (this.skipped ? Infinity : speed);
    let cues: Cue[] = [];
    for (const beat of [...beats, null]) {
      if (beat && beat.kind !== 'showpiece') {
        cues.push(beat);
        continue;
      }
      this.cutShort = () => stage?.skip();
      await stage?.play(cues, pace());
      cues = [];
      if (beat && pace() < Infinity) await this.display({ ...beat, ms: beat.ms / speed });
    }
  }

  /** Finishes the whole of what is playing. */
  skip(): void {
    this.skipped = true;
    this.cutShort();
  }

  /** Waits, unless it is skipped. */
  pause(ms: number): Promise<void> {
    return new Promise((resolve) => {
      this.cutShort = resolve;
      setTimeout(resolve, ms);
    });
  }

  private async display(showpiece: Showpiece): Promise<void> {
    this.showpiece.value = showpiece;
    if (showpiece.sound) hear(showpiece.sound, showpiece.voice);
    await this.pause(showpiece.ms);
    this.showpiece.value = null;
  }
}
