import { DiceCup, type Rng, seededRng } from '../../rules/dice/dice-cup.ts';

/** How often the search throws each roll. */
export const THROWS = 12;
const ROWS = 251;

/** Each row shares the numbers from 0 to 1 out evenly among the throws, in an order of its own. */
const QUANTILES: readonly (readonly number[])[] = ((cup) =>
  Array.from({ length: ROWS }, () => {
    const offset = (cup.die(100) - 0.5) / 100;
    return cup.shuffle(Array.from({ length: THROWS }, (_, i) => (i + offset) / THROWS));
  }))(new DiceCup(seededRng('even')));

export function rowFor(name: string): number {
  let row = 0;
  for (let i = 0; i < name.length; i++) row = (row * 31 + name.charCodeAt(i)) % ROWS;
  return row;
}

/**
 * The dice of one throw among `THROWS`. Taken together the throws cover each die's faces evenly, and a roll of the same
 * name gets the same dice in every line of play, so that lines differ by their plans and not by their luck.
 */
export class EvenCup extends DiceCup {
  private readonly throwNumber: number;
  private row: number;

  constructor(unused: Rng, row: number, throwNumber: number) {
    super(unused);
    this.row = row;
    this.throwNumber = throwNumber;
  }

  protected override draw(faces: number): number {
    this.used = true;
    return 1 + Math.floor(QUANTILES[this.row++ % ROWS]![this.throwNumber]! * faces);
  }
}
