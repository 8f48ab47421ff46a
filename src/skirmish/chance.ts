import { DiceCup, seededRng } from '../rules/dice/dice-cup.ts';

/** The generator's dice. The same seed gives the same throws in every browser. */
export class Chance extends DiceCup {
  constructor(seed: string) {
    super(seededRng(seed));
  }

  between(least: number, most: number): number {
    return least + this.draw(most - least + 1) - 1;
  }

  oneIn(count: number): boolean {
    return this.draw(count) === 1;
  }
}
