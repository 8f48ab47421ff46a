import alea from 'seedrandom/lib/alea.js';
import { InputError } from '../input-error.ts';
import { parseDice } from './notation.ts';

/** The seeded generator as plain data, and any faces queued by `load-dice`. */
export interface Rng {
  readonly c: number;
  readonly s0: number;
  readonly s1: number;
  readonly s2: number;
  readonly loaded: readonly number[];
}

export interface Throw {
  readonly notation: string;
  readonly dice: readonly { readonly faces: number; readonly face: number }[];
  readonly total: number;
}

/** How many faces a die has, and the one that it showed. */
export type Rolled = readonly [faces: number, face: number];

export function seededRng(seed: string): Rng {
  return { ...alea(seed, { state: true }).state(), loaded: [] };
}

/** Every die of a command comes out of one cup, which is then put back into the state. */
export class DiceCup {
  /** Each die so far. What decides a pick or a shuffle is not among them. */
  readonly rolled: Rolled[] = [];
  /** Whether chance has had any say. */
  used = false;
  private readonly before: Rng;
  private generator: ReturnType<typeof alea> | null = null;
  private loadedUsed = 0;

  constructor(rng: Rng) {
    this.before = rng;
  }

  die(faces: number): number {
    const face = this.draw(faces);
    this.rolled.push([faces, face]);
    return face;
  }

  protected draw(faces: number): number {
    this.used = true;
    const loaded = this.before.loaded[this.loadedUsed];
    if (loaded !== undefined) {
      if (loaded > faces) throw new InputError(`The next loaded face is ${loaded}, but the die is a d${faces}.`);
      this.loadedUsed++;
      return loaded;
    }
    this.generator ??= alea('', { state: this.before });
    return 1 + Math.floor(this.generator() * faces);
  }

  roll(notation: string): Throw {
    const { terms, constant } = parseDice(notation);
    const dice: { faces: number; face: number }[] = [];
    let total = constant;
    for (const { count, faces, sign } of terms) {
      for (let i = 0; i < count; i++) {
        const face = this.die(faces);
        dice.push({ faces, face });
        total += sign * face;
      }
    }
    return { notation, dice, total: Math.max(0, total) };
  }

  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new Error('There is nothing to pick from.');
    return items[this.draw(items.length) - 1]!;
  }

  shuffle<Item>(items: readonly Item[]): Item[] {
    const rest = [...items];
    return items.map(() => rest.splice(this.draw(rest.length) - 1, 1)[0]!);
  }

  rng(): Rng {
    if (!this.generator && this.loadedUsed === 0) return this.before;
    return { ...this.before, ...this.generator?.state(), loaded: this.before.loaded.slice(this.loadedUsed) };
  }
}
