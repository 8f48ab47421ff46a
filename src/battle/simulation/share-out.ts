import type { SeriesGame } from './game.ts';

export type Hand = (game: number) => SeriesGame | Promise<SeriesGame>;

/** Each hand plays the next game whenever it is free. After a failure, none starts another. */
export async function shareOut(
  games: number,
  hands: readonly Hand[],
  onGame: (game: number, played: SeriesGame) => void,
): Promise<void> {
  let next = 0;
  async function playWhileAnyAreLeft(hand: Hand): Promise<void> {
    while (next < games) {
      const game = next++;
      onGame(game, await hand(game));
    }
  }
  try {
    await Promise.all(hands.map(playWhileAnyAreLeft));
  } finally {
    next = games;
  }
}
