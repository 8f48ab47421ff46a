/** A stretch of time. `step` is given the share that has passed, and always ends on exactly 1. */
export interface Beat {
  readonly ms: number;
  readonly step?: (share: number) => void;
}

/** A generator and not a promise, so that skipping can run it to its end state synchronously. */
export type Script = Generator<Beat, void, void>;

interface Performance {
  readonly script: Script;
  readonly speed: number;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
  beat: Beat | null;
  age: number;
}

/** Plays scripts one after another, on whatever clock calls `advance`. */
export class Timeline {
  private readonly queue: Performance[] = [];

  get busy(): boolean {
    return this.queue.length > 0;
  }

  get speed(): number {
    return this.queue[0]?.speed ?? 1;
  }

  play(script: Script, speed: number): Promise<void> {
    return new Promise((resolve, reject) => {
      this.queue.push({ script, speed, resolve, reject, beat: null, age: 0 });
    });
  }

  advance(ms: number): void {
    const current = this.queue[0];
    if (!current) return;
    try {
      if (!this.runsOut(current, ms)) return;
      current.resolve();
    } catch (error) {
      current.reject(error);
    }
    this.queue.shift();
  }

  finish(): void {
    while (this.busy) this.advance(Infinity);
  }

  /** Time left over from one beat goes to the next, so slow frames do not stretch a script. */
  private runsOut(current: Performance, ms: number): boolean {
    current.age += ms === Infinity ? ms : ms * current.speed;
    for (;;) {
      current.beat ??= current.script.next().value ?? null;
      const { beat, age } = current;
      if (!beat) return true;
      beat.step?.(age < beat.ms ? age / beat.ms : 1);
      if (age < beat.ms) return false;
      current.age -= beat.ms;
      current.beat = null;
    }
  }
}
